"""Which of two hands is better."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import IntEnum, StrEnum, auto
from fractions import Fraction
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.cards import ACE, DECK, Cards, Suit
from engine.odds import patterns

_A23 = (ACE, 3, 2)
_SPECIAL = (5, 3, 2)
_ABOVE_JQK = (ACE - 1, ACE)
"""The ranks of a high A23, which sort between a king-high straight's and an ace-high one's."""


class Kind(IntEnum):
    """The kinds of hand, in the standard order. The special is the lowest, yet beats trips."""

    SPECIAL = 0
    HIGH_CARD = 1
    PAIR = 2
    STRAIGHT = 3
    FLUSH = 4
    STRAIGHT_FLUSH = 5
    TRIPS = 6


_SWAPPED = {Kind.STRAIGHT: Kind.FLUSH, Kind.FLUSH: Kind.STRAIGHT}


class A23(StrEnum):
    """Which straight A23 is: none, the lowest, or the one just below QKA."""

    OFF = auto()
    LOW = auto()
    HIGH = auto()


class Special(StrEnum):
    """What 235 beats: any trips, AAA alone, or nothing, as a plain high card."""

    TRIPS = auto()
    ACES = auto()
    OFF = auto()


class Strength(NamedTuple):
    """A hand's kind, and the ranks that order hands of that kind, weightiest first."""

    kind: Kind
    ranks: tuple[int, ...]

    def beats(self, other: "Strength") -> bool:
        """Whether this hand wins by the standard rules. `Ranking.beats` knows a table's own."""
        return Ranking().beats(self, other)


@dataclass(frozen=True, slots=True)
class Ranking:
    """The order of hands under one table's rules. The defaults are the standard ones."""

    a23: A23 = A23.OFF
    straight_over_flush: bool = False
    special: Special = Special.TRIPS
    suit_ties: bool = False

    @property
    def kinds(self) -> tuple[Kind, ...]:
        """The kinds that can be dealt, from low to high."""
        dealt = (kind for kind in Kind if kind is not Kind.SPECIAL or self.special != Special.OFF)
        return tuple(sorted(dealt, key=self._place))

    def strength(self, cards: Cards) -> Strength:
        """Rank three cards, in any order."""
        high, middle, low = ranks = _ranks(cards)
        suited = cards[0].suit == cards[1].suit == cards[2].suit
        if high == low:
            return Strength(Kind.TRIPS, (high,))
        if middle in (high, low):
            return Strength(Kind.PAIR, (middle, low if middle == high else high))
        straight = Kind.STRAIGHT_FLUSH if suited else Kind.STRAIGHT
        if high - low == 2:
            return Strength(straight, (high,))
        if ranks == _A23 and self.a23 != A23.OFF:
            return Strength(straight, (middle,) if self.a23 == A23.LOW else _ABOVE_JQK)
        if suited:
            return Strength(Kind.FLUSH, ranks)
        special = ranks == _SPECIAL and self.special != Special.OFF
        return Strength(Kind.SPECIAL if special else Kind.HIGH_CARD, ranks)

    def key(self, held: Strength) -> tuple[int, tuple[int, ...]]:
        """Sorts strengths from low to high, with the special as the lowest."""
        return self._place(held.kind), held.ranks

    def beats(self, one: Strength, other: Strength) -> bool:
        """Whether `one` is the better when the two meet. Equal strengths do not beat each other."""
        if self._upsets(other, one):
            return False
        return self._upsets(one, other) or self.key(one) > self.key(other)

    def wins(self, challenger: Cards, opponent: Cards) -> bool:
        """Whether a compare goes to the challenger, who loses a tie unless suits settle it."""
        one, other = self.strength(challenger), self.strength(opponent)
        if one == other and self.suit_ties:
            return self._suit(challenger) > self._suit(opponent)
        return self.beats(one, other)

    def showdown_winner(self, hands: Mapping[int, Cards]) -> int:
        """The seat that wins the forced showdown among `hands`.

        Special > trips > high card > special is a circle. It is cut here: a special puts out the
        trips that it beats, and then counts as the lowest hand.
        """
        held = {seat: self.strength(cards) for seat, cards in hands.items()}
        left = [
            seat for seat in held if not any(self._upsets(one, held[seat]) for one in held.values())
        ]
        return max(left, key=lambda seat: (self.key(held[seat]), self._suit(hands[seat])))

    def census(self, without: Cards = ()) -> Counter[Strength]:
        """How many hands of each strength the deck can deal, less the cards `without`."""
        counts: Counter[Strength] = Counter()
        for held, (_, count) in zip(_pattern_strengths(self), patterns(without), strict=True):
            counts[held] = count
        return counts

    def share_beaten(self, cards: Cards) -> Fraction:
        """The share that `cards` beat of the 18,424 hands that the other 49 cards can make."""
        own, others = self.strength(cards), self.census(without=cards)
        beaten = sum(count for other, count in others.items() if self.beats(own, other))
        if self.suit_ties:
            alike = [card for card in DECK if card.rank in _ranks(cards) and card not in cards]
            ties = (other for other in combinations(alike, 3) if self.strength(other) == own)
            beaten += sum(self.wins(cards, other) for other in ties)
        return Fraction(beaten, others.total())

    def _place(self, kind: Kind) -> int:
        return _SWAPPED.get(kind, kind) if self.straight_over_flush else kind

    def _upsets(self, one: Strength, other: Strength) -> bool:
        """Whether `one` is the special, and `other` trips that it beats."""
        if one.kind != Kind.SPECIAL or other.kind != Kind.TRIPS:
            return False
        return self.special == Special.TRIPS or other.ranks == (ACE,)

    def _suit(self, cards: Cards) -> Suit:
        """The suit that settles a tie: the highest card's, which in a low A23 is the 3."""
        highest, second, _ = sorted(cards, reverse=True)
        return (second if self.a23 == A23.LOW and _ranks(cards) == _A23 else highest).suit


def strength(cards: Cards, *, a23: bool = False) -> Strength:
    """Rank three cards by the standard rules. With `a23`, A23 is the lowest straight."""
    return Ranking(A23.LOW if a23 else A23.OFF).strength(cards)


def share_beaten(cards: Cards, *, a23: bool = False) -> Fraction:
    """`Ranking.share_beaten` by the standard rules. With `a23`, A23 is the lowest straight."""
    return Ranking(A23.LOW if a23 else A23.OFF).share_beaten(cards)


def _ranks(cards: Cards) -> tuple[int, ...]:
    return tuple(sorted([card.rank for card in cards], reverse=True))


@cache
def _pattern_strengths(ranking: Ranking) -> tuple[Strength, ...]:
    return tuple(ranking.strength(cards) for cards, _ in patterns())
