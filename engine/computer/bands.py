"""All 22,100 hands in one line from the worst to the best, cut into bands of strength."""

from bisect import bisect
from collections import Counter
from itertools import combinations_with_replacement, pairwise
from math import comb, prod

from engine.cards import DECK, Card, Suit
from engine.hand import CARDS_EACH
from engine.ranking import Strength, strength

HANDS = comb(len(DECK), CARDS_EACH)
_SPECIALS = 60
_TRIPS = 52

EDGES = (
    0,
    _SPECIALS / HANDS,
    *(0.12, 0.24, 0.35, 0.45, 0.54, 0.62, 0.69, 0.75, 0.8, 0.85, 0.89, 0.92),
    *(0.945, 0.965, 0.98, 0.99, 0.995),
    1 - _TRIPS / HANDS,
    1,
)
"""Percentiles. The special has the first band to itself, and trips the last.

The bands narrow towards the top, where the large pots are decided.
"""
WIDTHS = tuple(high - low for low, high in pairwise(EDGES))


def percentile(held: Strength, a23: bool) -> float:
    """The share of all hands that rank below `held`, equal hands counting half."""
    return _PERCENTILES[a23][held]


def locate(place: float) -> tuple[int, float]:
    """The band of a percentile, and the share of that band that lies below it."""
    band = bisect(EDGES, place) - 1
    return band, (place - EDGES[band]) / WIDTHS[band]


def _percentiles(a23: bool) -> dict[Strength, float]:
    """Counted by ranks: 741 hands stand for them all, so this is cheap enough for import time."""
    counts: Counter[Strength] = Counter()
    for ranks in combinations_with_replacement({card.rank for card in DECK}, CARDS_EACH):
        distinct = set(ranks)
        ways = prod(comb(len(Suit), ranks.count(rank)) for rank in distinct)
        if len(distinct) == CARDS_EACH:
            counts[strength(tuple(Card(rank, Suit.SPADES) for rank in ranks), a23=a23)] += len(Suit)
            ways -= len(Suit)
        counts[strength(tuple(map(Card, ranks, Suit)), a23=a23)] += ways
    places, below = {}, 0
    for held in sorted(counts):
        places[held] = (below + counts[held] / 2) / HANDS
        below += counts[held]
    return places


_PERCENTILES = {a23: _percentiles(a23) for a23 in (False, True)}
