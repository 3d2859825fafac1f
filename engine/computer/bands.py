"""All 22,100 hands in one line from the worst to the best, cut into bands of strength."""

from bisect import bisect
from functools import cache
from itertools import pairwise
from math import comb

from engine.cards import DECK
from engine.hand import CARDS_EACH
from engine.ranking import Kind, Ranking, Strength
from engine.rules import Rules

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


def percentile(held: Strength, ranking: Ranking) -> float:
    """The share of all hands that rank below `held`, equal hands counting half."""
    return _percentiles(ranking)[held]


def locate(place: float) -> tuple[int, float]:
    """The band of a percentile, and the share of that band that lies below it."""
    band = bisect(EDGES, place) - 1
    return band, (place - EDGES[band]) / WIDTHS[band]


def band_of(held: Strength, rules: Rules) -> int:
    """The band that `held` is played as. Without its bonus, the special is just a bad hand."""
    band, _ = locate(percentile(held, rules.ranking))
    return band if rules.bonus else max(band, 1)


@cache
def _percentiles(ranking: Ranking) -> dict[Strength, float]:
    counts = ranking.census()
    places, below = {}, 0
    for held in sorted(counts, key=ranking.key):
        place = (below + counts[held] / 2) / HANDS
        # Where 235 is a plain high card, it stays out of the special's band.
        places[held] = place if held.kind is Kind.SPECIAL else max(place, EDGES[1])
        below += counts[held]
    return places
