"""What a finished hand leaves behind: shown cards, and achievements."""

from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.context import Context
from engine.evening.achievements import earned_in
from engine.evening.finished import Finished
from engine.refusal import Reason, Refusal
from engine.table import dealing
from engine.table.state import Table
from storage.club import achievements
from storage.history import backlog, evenings, hands
from storage.tables.rooms import Room


def show(context: Context, room_id: int, actor: Actor, number: int) -> Room:
    """亮牌: open one's cards to everyone, if hand `number` is still the last that was finished.

    A table that has closed is kept for a minute, for this.
    """
    room = context.rooms.get(room_id)
    if room and room.table.running and room.table.running.number == number:
        raise Refusal(Reason.HAND_RUNNING)
    last = room.table.last if room else None
    if room is None or last is None or last.number != number or not last.settlement:
        raise Declined("show-too-late", number=number)
    seat = last.seat_of(room.player_of(actor.profile.user_id))
    if seat is None:
        raise Declined("show-not-yours", number=number)
    if seat in Finished.of(last).cards:
        raise Declined("show-public", number=number)
    table = dealing.show(room.table, seat)
    assert table.last
    hands.add_shown(context.tx, room, table.last, seat)
    return context.save(room, celebrate(context, room, table))


def celebrate(context: Context, room: Room, table: Table) -> Table:
    """Grant and announce what the last hand has earned, by what is now public."""
    evening = evenings.get(context.tx, room.id)
    if table.last is None or evening is None or backlog.is_behind(context.tx, room.id):
        return table
    hands.mark_judged(context.tx, room.id, table.last.number)
    earned = earned_in(Finished.of(table.last), evening.scores)
    forgotten = {person.id for person in room.people.values() if person.user_id is None}
    new = achievements.grant(
        context.tx, room.group.id, (each for each in earned if each.player not in forgotten)
    )
    return table.announce(new) if new else table
