"""The duels that were solved, and how any other duel is made up from its neighbours among them.

Only proportions matter, so one grid serves every ante, cap and stack. They are measured against
the top stake, which is the highest that the cap and the shorter stack allow a seen player.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import product
from math import log
from typing import NamedTuple

from engine.computer.solution.duel import Duel

STAKES_IN_POTS = (0.03, 0.06, 0.1, 0.16, 0.25, 0.36, 0.5, 0.67, 0.85)
STAKES_IN_TOPS = (0.05, 0.1, 0.2, 0.35, 0.6, 1)
STACKS_IN_TOPS = (2, 3, 4.5, 7, 10.5, 16)
"""The last pays for every bet of the longest duel."""

LONG = 12
"""The bets left in the longest duel that is solved from the first look on."""
_SOLVED_AS = {True: (1, 2, 3, 4, LONG, 6, LONG, 6), False: (1, 2, 3, 4, 5, LONG, 5, LONG)}
BLIND_HORIZON = 20
"""The most bets that are solved for while both players are blind."""


class Point(NamedTuple):
    """The proportions of a solved duel."""

    stake_in_pots: float
    stake_in_tops: float
    stack_in_tops: float


POINTS = tuple(Point(*point) for point in product(STAKES_IN_POTS, STAKES_IN_TOPS, STACKS_IN_TOPS))
_STRIDES = (len(STAKES_IN_TOPS) * len(STACKS_IN_TOPS), len(STACKS_IN_TOPS), 1)
_LOG_STAKES = tuple(map(log, STAKES_IN_TOPS))
_LOG_STACKS = tuple(map(log, STACKS_IN_TOPS))


def solved_length(bets_left: int, ours: bool) -> int:
    """The bets left in the solved duel that stands for a real one, after a look, `ours` or not.

    Whoever has the last bet makes the other pay for the compare. So a stand-in may deny us a last
    bet that we really have, but never promises one.
    """
    lengths = _SOLVED_AS[ours]
    return lengths[bets_left - 1] if bets_left <= len(lengths) else LONG


def neighbours(duel: Duel) -> list[tuple[int, float]]:
    """Up to four indexes into `POINTS`, with the weights that make `duel` their mean.

    They are the corners of the simplex around it, which are half as many as those of its cell.
    """
    stack, top = _scale(duel)
    places = (
        _between(STAKES_IN_POTS, duel.stake / duel.pot),
        _between(_LOG_STAKES, log(duel.stake / top)),
        _between(_LOG_STACKS, log(stack / top)),
    )
    corner = sum(below * stride for (below, _), stride in zip(places, _STRIDES, strict=True))
    ways = sorted(zip((way for _, way in places), _STRIDES, strict=True), reverse=True)
    corners, left = [], 1.0
    for way, stride in (*ways, (0.0, 0)):
        if left - way > 1e-9:
            corners.append((corner, left - way))
        corner, left = corner + stride, way
    return corners


def is_below_grid(duel: Duel) -> bool:
    """Whether the stake is a smaller share of the top stake than in any solved duel."""
    _, top = _scale(duel)
    return duel.stake / top < STAKES_IN_TOPS[0]


def _scale(duel: Duel) -> tuple[int, float]:
    """The shorter stack, and the top stake."""
    # In a solved duel the stacks were equal until the other player made the last bet.
    stack = max(min(duel.stack, duel.other_stack + duel.stake), 2 * duel.stake)
    return stack, min(duel.terms.max_stake, stack / 2)


def _between(axis: Sequence[float], value: float) -> tuple[int, float]:
    """The mark below `value`, and how far it is on the way to the next. The ends hold it in."""
    below = min(max(bisect(axis, value) - 1, 0), len(axis) - 2)
    return below, min(max((value - axis[below]) / (axis[below + 1] - axis[below]), 0), 1)
