"""Choosing a hand for a picture."""

from bot.core.commits import TABLE
from bot.core.context import Context, Due
from engine.evening.finished import Finished
from engine.evening.moments import is_spaced, moment_of
from engine.table.events import Settled, Showed
from storage.history import evenings

PICTURE = Due("moment", TABLE, late_seconds=24 * 3600)
"""Its key is the hand's number."""


def consider(context: Context, table_id: int, event: Settled | Showed) -> None:
    """Go by what is now public. Cards that are shown later join a picture that has been chosen."""
    room, evening = context.rooms.get(table_id), evenings.get(context.tx, table_id)
    if room is None or room.table.last is None or evening is None:
        return
    number, moment = event.hand, moment_of(Finished.of(room.table.last), evening.scores)
    if evening.pictured == number:
        context.redraw(PICTURE, table_id, number)
    elif moment and room.table.setup.pictures and is_spaced(number, evening.pictured):
        evenings.mark_pictured(context.tx, table_id, number)
        context.schedule(
            PICTURE, table_id, room.group.id, key=number, topic=room.topic, moment=moment
        )
