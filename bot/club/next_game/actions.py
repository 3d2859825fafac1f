"""/nextgame: asking to be called to a group's next table, and who is called."""

from bot.club.calls.actions import Call, call
from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.commits import TABLE, MemberLeft
from bot.core.context import Context
from engine.table.events import Seated
from engine.table.money import is_computer
from storage.club import reminders
from storage.core import due, groups, people, roster
from storage.money import ledger

MAX_IN_GROUP = 200
CALL = Call.named("next_game_call", TABLE, late_seconds=24 * 3600)


def ask(context: Context, chat: Chat, actor: Actor, message_id: int | None) -> None:
    person, group = people.meet(context.tx, actor.profile), chats.meet(context, chat, actor)
    if len(reminders.asked(context.tx, group.id).keys() - {person.id}) >= MAX_IN_GROUP:
        raise Declined("next-game-full", most=MAX_IN_GROUP)
    roster.mark_back(context.tx, group.id, person.id)
    reminders.add(context.tx, group.id, person.id, message_id)


def withdraw(context: Context, chat_id: int, user_id: int) -> None:
    group, person = groups.find(context.tx, chat_id), people.find(context.tx, user_id)
    if group and person:
        reminders.remove(context.tx, group.id, person.id)


def drop_leaver(context: Context, group_id: int, left: MemberLeft) -> None:
    reminders.remove(context.tx, group_id, left.person_id)


def call_if_first(context: Context, table_id: int, seated: Seated) -> None:
    """When the first person sits down at a table, call those who asked.

    Anyone who is playing at another of the group's tables keeps their request for a later one.
    """
    tx, room = context.tx, context.rooms.get(table_id)
    seat = room.table.find(seated.player) if room else None
    if not (room and seat and (asked := reminders.asked(tx, room.group.id))):
        return
    bought = {p: chips for p, chips in ledger.buy_ins(tx, table_id).items() if not is_computer(p)}
    if bought != {seat.player: seat.stack}:
        return
    reminders.remove(tx, room.group.id, seat.player)
    for kind in CALL:
        due.cancel(tx, kind.name, group_id=room.group.id)
    tables = [other.table for other in context.rooms.in_chat(room.chat_id)]
    whom = [person for person in sorted(asked) if not any(table.find(person) for table in tables)]
    call(context, CALL, table_id, room.group.id, room.topic, whom)


def use_up(context: Context, group_id: int, person_id: int) -> None:
    reminders.remove(context.tx, group_id, person_id)
