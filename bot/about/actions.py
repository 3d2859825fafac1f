"""A person's own settings, and forgetting them."""

from dataclasses import replace

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.context import Context
from bot.core.persons import read_again
from bot.core.room_index import RoomIndex
from engine.table import dealing, host_role
from storage import upkeep
from storage.core import people
from storage.core.people import Buzz


def choose_buzz(context: Context, actor: Actor, buzz: Buzz) -> None:
    people.choose(context.tx, people.meet(context.tx, actor.profile).id, buzz=buzz)
    read_again(context, actor.profile.user_id)


def choose_language(context: Context, chat: Chat, actor: Actor, language: str) -> None:
    """In a private chat, the choice is the person's own, and holds in their groups too."""
    chats.set_language(context, chat, actor, language)
    if chat.id > 0:
        people.choose(context.tx, people.meet(context.tx, actor.profile).id, language=language)
        read_again(context, actor.profile.user_id)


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
        if room.table.closed:
            continue
        table = host_role.step_down(room.table, person.id, for_good=True)
        if person.id in table.barred:  # Being forgotten is no way round a kick.
            table = replace(table, marks={**table.marks, person.id: room.mark_of(user_id)})
        context.save(room, table)
    upkeep.forget_person(tx, person.id, context.now)
    read_again(context, user_id)


def check_away_from_tables(rooms: RoomIndex, user_id: int) -> None:
    """Someone with chips at a table cannot be forgotten yet."""
    seats = [room.table.find(room.player_of(user_id)) for room in rooms.seating(user_id)]
    if seats:
        has_left = all(seat and seat.leaving for seat in seats)
        raise Declined("forget-after-hand" if has_left else "forget-seated")
