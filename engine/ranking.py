"""Which of two hands is better."""

from collections.abc import Mapping
from enum import IntEnum
from typing import NamedTuple

from engine.cards import ACE, Card, Cards

_A23 = (ACE, 3, 2)
_SPECIAL = (5, 3, 2)


class Kind(IntEnum):
    """The kinds of hand, from low to high. The special is the lowest, yet beats trips."""

    SPECIAL = 0
    HIGH_CARD = 1
    PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    STRAIGHT_FLUSH = 5
    TRIPS = 6


class Strength(NamedTuple):
    """A hand's kind, and the ranks that order hands of that kind, weightiest first."""

    kind: Kind
    ranks: tuple[int, ...]

    def beats(self, other: "Strength") -> bool:
        """Whether this hand wins when the two meet. Equal hands do not beat each other."""
        if {self.kind, other.kind} == {Kind.SPECIAL, Kind.TRIPS}:
            return self.kind is Kind.SPECIAL
        return self > other


def strength(cards: Cards, *, a23: bool = False) -> Strength:
    """Rank three cards, in any order. With `a23`, A23 is the lowest straight."""
    high, middle, low = ranks = tuple(sorted((card.rank for card in cards), reverse=True))
    suited = cards[0].suit == cards[1].suit == cards[2].suit
    if high == low:
        return Strength(Kind.TRIPS, (high,))
    if middle in (high, low):
        return Strength(Kind.PAIR, (middle, low if middle == high else high))
    if high - low == 2 or (a23 and ranks == _A23):
        top = middle if ranks == _A23 else high
        return Strength(Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT, (top,))
    if suited:
        return Strength(Kind.FLUSH, ranks)
    return Strength(Kind.SPECIAL if ranks == _SPECIAL else Kind.HIGH_CARD, ranks)


def showdown_winner(hands: Mapping[int, Cards], *, a23: bool) -> int:
    """The seat that wins the forced showdown among `hands`.

    Special > trips > high card > special is a circle. It is cut here: a special puts all trips
    out, and then counts as the lowest hand.
    """
    strengths = {seat: strength(cards, a23=a23) for seat, cards in hands.items()}
    if any(held.kind is Kind.SPECIAL for held in strengths.values()):
        strengths = {seat: held for seat, held in strengths.items() if held.kind is not Kind.TRIPS}
    return max(strengths, key=lambda seat: (strengths[seat], _highest(hands[seat], a23).suit))


def _highest(cards: Cards, a23: bool) -> Card:
    ordered = sorted(cards, reverse=True)
    ace_is_low = a23 and tuple(card.rank for card in ordered) == _A23
    return ordered[1] if ace_is_low else ordered[0]
