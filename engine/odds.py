"""Counting hands by their ranks: 741 patterns stand for all 22,100, so no count is slow."""

from collections.abc import Iterator
from itertools import combinations
from math import comb

from engine.cards import DECK, Card, Cards, Suit

_RANKS = sorted({card.rank for card in DECK})
_ANY = Suit.SPADES
_OTHER = Suit.HEARTS


def patterns(without: Cards = ()) -> Iterator[tuple[Cards, int]]:
    """One hand for each choice of ranks, suited and not, and how many such the deck can deal.

    The cards `without` are left out of the count. The hand that stands for a pattern may hold them.
    """
    suits = {rank: {suit for suit in Suit if (rank, suit) not in without} for rank in _RANKS}
    left = {rank: len(suits[rank]) for rank in _RANKS}
    one = {rank: Card(rank, _ANY) for rank in _RANKS}
    another = {rank: Card(rank, _OTHER) for rank in _RANKS}
    for rank in _RANKS:
        yield (one[rank], another[rank], Card(rank, Suit.CLUBS)), comb(left[rank], 3)
        for odd in _RANKS:
            if odd != rank:
                yield (one[rank], another[rank], one[odd]), comb(left[rank], 2) * left[odd]
    for low, middle, high in combinations(_RANKS, 3):
        suited = len(suits[low] & suits[middle] & suits[high])
        yield (one[low], one[middle], one[high]), suited
        yield (one[low], one[middle], another[high]), left[low] * left[middle] * left[high] - suited
