"""Actions for one person, away from the table."""

from dataclasses import replace
from math import ceil

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.context import Context
from bot.core.room_index import RoomIndex
from engine.table import dealing, host_role
from engine.table.money import Cause
from storage.club import achievements, reminders
from storage.core import groups, people
from storage.core.people import Profile
from storage.money import ledger, wallets


def claim_daily(context: Context, chat: Chat, actor: Actor) -> int:
    """Give the daily coins, and say what the wallet then holds."""
    tx, now = context.tx, context.now
    person, group = people.meet(tx, actor.profile), chats.meet(context, chat, actor)
    if wait := wallets.enrol(tx, group.id, person.id, now).seconds_to_daily(now):
        hours, minutes = divmod(ceil(wait / 60), 60)
        raise Declined("daily-wait", hours=hours, minutes=minutes)
    wallets.give_daily(tx, group.id, person.id, now)
    return ledger.wallet(tx, group.id, person.id)


def rename(context: Context, profile: Profile) -> None:
    """Give a stored person their new name. Whoever had their username has it no longer."""
    tx = context.tx
    if people.find(tx, profile.user_id) is None:
        return
    people.meet(tx, profile)
    for user_id in (profile.user_id, *people.release_username(tx, profile)):
        _read_names(context, user_id)


def forget(context: Context, actor: Actor, person_id: int) -> None:
    """Remove the actor's name and id. Their coins go back to the house."""
    tx, user_id = context.tx, actor.profile.user_id
    person = people.find(tx, user_id)
    if person is None or person.id != person_id:
        raise Declined("not-yours")
    check_away_from_tables(context.rooms, user_id)
    for room in context.rooms.of_chat(user_id):
        context.save(room, dealing.abandon(room.table))
        context.remove(room.id)
    for room in context.rooms.mentioning(user_id):
        if room.table.host == person.id and not room.table.closed:
            context.save(room, host_role.step_down(room.table, person.id, for_good=True))
    if private := groups.find(tx, user_id):
        groups.save(tx, private._replace(chat_id=None))
    for group in groups.of_person(tx, person.id):
        wallets.close(tx, group.id, person.id, Cause.FORGET, context.now)
    for kept in (achievements, reminders, people):
        kept.erase(tx, person.id)
    _read_names(context, user_id)


def _read_names(context: Context, user_id: int) -> None:
    for room in context.rooms.mentioning(user_id):
        context.put(replace(room, people=people.by_id(context.tx, room.people)))


def check_away_from_tables(rooms: RoomIndex, user_id: int) -> None:
    """Someone with chips at a table cannot be forgotten yet."""
    seats = [room.table.find(room.player_of(user_id)) for room in rooms.seating(user_id)]
    if seats:
        has_left = all(seat and seat.leaving for seat in seats)
        raise Declined("forget-after-hand" if has_left else "forget-seated")
