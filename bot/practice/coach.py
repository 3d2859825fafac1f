"""The coach, after a practice hand."""

from contextlib import suppress

from bot.core.requests.request import Tap
from bot.practice.review import review_screen
from bot.table.actions import tables
from bot.table.screens.scene import past_of
from engine.refusal import Reason, Refusal
from storage.history import hands

READING_SECONDS = 10 * 60


async def review_hand(tap: Tap) -> None:
    """Only finished hands are stored, so the coach cannot advise in one that is being played."""
    room, number = tap.room, tap.number(0)
    found = await tap.services.database.read(
        lambda tx: hands.latest_at_table(tx, room.id, number, 1)
    )
    if not (room.group.is_private and found and found[0].number == number):
        raise Refusal(Reason.OUT_OF_DATE)
    if not room.table.running:  # The next deal would push the review off the screen.
        with suppress(Refusal):
            room = await tap.run(tables.pause, room.id, tap.actor, READING_SECONDS)
    hand = past_of(found[0], room.people, tap.words, tap.player)
    tap.show(review_screen(tap.words, hand, is_paused=room.table.pause is not None))
