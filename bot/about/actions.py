"""Forgetting a person."""

from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.context import Context
from bot.core.persons import read_names
from bot.core.room_index import RoomIndex
from engine.table import dealing, host_role
from storage import upkeep
from storage.core import people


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
    upkeep.forget_person(tx, person.id, context.now)
    read_names(context, user_id)


def check_away_from_tables(rooms: RoomIndex, user_id: int) -> None:
    """Someone with chips at a table cannot be forgotten yet."""
    seats = [room.table.find(room.player_of(user_id)) for room in rooms.seating(user_id)]
    if seats:
        has_left = all(seat and seat.leaving for seat in seats)
        raise Declined("forget-after-hand" if has_left else "forget-seated")
