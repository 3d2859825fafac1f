"""Which hands are worth a picture in the chat."""

from enum import StrEnum, auto

from engine.betting import Ending
from engine.evening.finished import Finished
from engine.evening.scores import Scores
from engine.ranking import Kind

HANDS_APART = 5
BIG_POT_ANTES = 30
RARE_KINDS = (Kind.STRAIGHT_FLUSH, Kind.TRIPS, Kind.SPECIAL)
"""Together, 156 of the 22,100 hands."""


class Moment(StrEnum):
    """Why a hand is worth a picture."""

    RARE_HAND = auto()
    BIGGEST_POT = auto()


def moment_of(hand: Finished, scores: Scores) -> Moment | None:
    """What is special about a hand, given the scores that count it."""
    if any(hand.kind(seat) in RARE_KINDS for seat in hand.cards):
        return Moment.RARE_HAND
    is_record = scores.biggest_pot is not None and scores.biggest_pot.hand == hand.number
    # Any pot is a record early in the evening.
    is_worthy = hand.pot_in_antes >= BIG_POT_ANTES or scores.hands > HANDS_APART
    if is_record and is_worthy and hand.ending is not Ending.FOLD:
        return Moment.BIGGEST_POT
    return None


def is_spaced(number: int, last_pictured: int | None) -> bool:
    """Whether a picture of hand `number` keeps them to one in any `HANDS_APART` hands."""
    return last_pictured is None or number - last_pictured >= HANDS_APART
