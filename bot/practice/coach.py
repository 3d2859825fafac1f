"""The coach, after a practice hand."""

from contextlib import suppress

from bot.core.requests.request import Tap
from bot.practice import actions
from bot.practice.review import review_screen
from bot.table.screens.scene import PastHand, past_of
from engine.refusal import Reason, Refusal
from storage.core import people
from storage.db.database import Transaction
from storage.history import hands


async def review_hand(tap: Tap) -> None:
    """Only finished hands are stored, so the coach cannot advise in one that is being played."""
    hand = await tap.services.database.read(lambda tx: _own_hand(tx, tap))
    if hand is None:
        raise Refusal(Reason.OUT_OF_DATE)
    held = None
    if tap.table_room and not tap.room.is_turn_of(tap.asker):  # A practice turn waits anyway.
        with suppress(Refusal):  # The table has closed since the tap, or its owner is leaving.
            held = (await tap.run(actions.hold_for_reading, tap.room.id, tap.actor)).id
    tap.show(review_screen(tap.words, hand, held))


def _own_hand(tx: Transaction, tap: Tap) -> PastHand | None:
    """The hand that the button names, if it was played in this chat. Its table may be closed."""
    number, reader = tap.number(1), people.find(tx, tap.asker)
    for hand in hands.latest_at_table(tx, tap.number(0), number, 1):
        is_here = tap.group and (hand.group_id, hand.number) == (tap.group.id, number)
        if is_here and reader and reader.id in hand.players:
            return past_of(hand, {reader.id: reader}, tap.words, reader.id)
    return None
