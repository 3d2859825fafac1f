"""The strong player's numbers.

They were tuned together, by self-play and against opponents that kept learning to exploit them.
After changing one, run `python -m tests.benchmarks.exploit`.

Odds are the chance of winning over the chance of losing. Risk is a price over what it can win.
"""

from enum import Enum, auto
from typing import NamedTuple

from engine.moves import Action


class Company(Enum):
    """One live opponent or several, and whether any of them has bet after looking."""

    ONE_BLIND = auto()
    ONE_SEEN = auto()
    CROWD_BLIND = auto()
    CROWD_SEEN = auto()


class Bar(NamedTuple):
    """The odds that a move needs. `Bar(1, 1)` is where a last payment breaks even."""

    odds: float
    """At a risk of 1."""
    steepness: float

    def at(self, risk: float) -> float:
        return float(self.odds * risk**self.steepness)


class Reading(NamedTuple):
    """How opponents are taken to bet once they have looked."""

    bars: dict[Action, Bar]
    crowd_ease: float
    """The bars are divided by the number of the bettor's opponents to this power."""
    unopposed_ease: float
    """What is left of the bars while none of those has made a seen bet."""
    first_bluff_rate: float
    later_bluff_rate: float


class BlindStyle(NamedTuple):
    """How to play before looking."""

    look_above: float
    """The stake, in pots, above which it looks if it has an even share of the wins."""
    nerves: float
    """That stake shrinks with its share of the wins, to this power."""
    curiosity: float
    """The chance of looking at a lower stake."""
    deep_pot_stakes: float
    deep_curiosity: float
    """The same chance, once the pot holds more than `deep_pot_stakes`."""
    raise_rate: float
    raise_pots: float
    compare_rate: float


class SeenStyle(NamedTuple):
    """How to play after looking. The first bar that a hand clears decides what it does."""

    raise_bar: Bar
    value_bar: Bar
    """Call, to keep worse hands paying."""
    compare_bar: Bar
    call_bar: Bar
    """Call, because it is cheap."""
    crowd_ease: float
    """The first two bars are divided by the number of opponents to this power."""
    raise_rate: float
    """Otherwise it calls, so that a call may hide any hand. Likewise `compare_rate`."""
    compare_rate: float
    raise_pots: float
    """The new stake, in pots. It is the same for a bluff."""
    raise_growth: float
    """The share by which each of its earlier seen bets enlarges a raise."""
    first_bluff_rate: float
    later_bluff_rate: float
    bluff_raise_rate: float
    """The share of bluffs that raise rather than call."""
    bluff_risk: float
    """The risk from which it no longer bluffs."""


SQUEEZE_STANDING = 0.77
"""A squeeze is a raise with the last bet of the hand, which only a compare can answer.

Blind, it needs this much of an even share of the wins.
"""
SQUEEZE_EASE = 0.2
"""Seen, it needs this much of the odds for another raise."""
BLIND_SQUEEZE_POTS = 0.71
SEEN_SQUEEZE_POTS = 0.3
DODGE_POT_STAKES = 2.75
"""With a larger pot than this, a blind compare is cheaper than waiting to be squeezed."""
LAST_COMPARE_MARGIN = 1.17
"""With no call left, the odds must be this many times those that break even."""
SPECIAL_BLUFF_RETURN = 0.89
"""The special bluffs while its bonus is this many times what the bluff costs."""

READING = Reading(
    bars={
        Action.CALL: Bar(3.92, 0.35),
        Action.RAISE: Bar(3.31, 0.17),
        Action.COMPARE: Bar(1.04, 1.23),
    },
    crowd_ease=0.23,
    unopposed_ease=0.13,
    first_bluff_rate=0.17,
    later_bluff_rate=0.73,
)

BLIND = {
    Company.ONE_BLIND: BlindStyle(
        look_above=0.71,
        nerves=1.78,
        curiosity=0.027,
        deep_pot_stakes=15,
        deep_curiosity=0.5,
        raise_rate=0.06,
        raise_pots=0.31,
        compare_rate=0.001,
    ),
    Company.ONE_SEEN: BlindStyle(
        look_above=0.52,
        nerves=2.08,
        curiosity=0.78,
        deep_pot_stakes=6.29,
        deep_curiosity=0.51,
        raise_rate=0.043,
        raise_pots=0.2,
        compare_rate=0.036,
    ),
    Company.CROWD_BLIND: BlindStyle(
        look_above=2.25,
        nerves=1.55,
        curiosity=0.26,
        deep_pot_stakes=4.07,
        deep_curiosity=0.95,
        raise_rate=0.042,
        raise_pots=0.24,
        compare_rate=0.04,
    ),
    Company.CROWD_SEEN: BlindStyle(
        look_above=0.14,
        nerves=2.36,
        curiosity=0.084,
        deep_pot_stakes=9.81,
        deep_curiosity=0.85,
        raise_rate=0.064,
        raise_pots=0.44,
        compare_rate=0.13,
    ),
}

SEEN = {
    Company.ONE_BLIND: SeenStyle(
        raise_bar=Bar(19.3, 0.38),
        value_bar=Bar(3.14, 0.2),
        compare_bar=Bar(1.83, 1.19),
        call_bar=Bar(0.93, 0.84),
        crowd_ease=0.56,
        raise_rate=0.88,
        compare_rate=0.92,
        raise_pots=0.59,
        raise_growth=0.38,
        first_bluff_rate=0.35,
        later_bluff_rate=0.35,
        bluff_raise_rate=0.78,
        bluff_risk=1.69,
    ),
    Company.ONE_SEEN: SeenStyle(
        raise_bar=Bar(5.73, 0.061),
        value_bar=Bar(5.82, 0.96),
        compare_bar=Bar(1.55, 0.98),
        call_bar=Bar(1.98, 1.53),
        crowd_ease=0.21,
        raise_rate=0.66,
        compare_rate=0.83,
        raise_pots=0.36,
        raise_growth=0.23,
        first_bluff_rate=0.2,
        later_bluff_rate=0.17,
        bluff_raise_rate=0.54,
        bluff_risk=1.24,
    ),
    Company.CROWD_BLIND: SeenStyle(
        raise_bar=Bar(7.64, 0.38),
        value_bar=Bar(1.51, 0.56),
        compare_bar=Bar(2.24, 1.21),
        call_bar=Bar(0.82, 0.83),
        crowd_ease=0.39,
        raise_rate=0.88,
        compare_rate=0.7,
        raise_pots=0.63,
        raise_growth=0.24,
        first_bluff_rate=0.012,
        later_bluff_rate=0.036,
        bluff_raise_rate=0.46,
        bluff_risk=2.2,
    ),
    Company.CROWD_SEEN: SeenStyle(
        raise_bar=Bar(4.66, 0.37),
        value_bar=Bar(2.45, 1.04),
        compare_bar=Bar(2.6, 1.54),
        call_bar=Bar(7.71, 1.37),
        crowd_ease=0.51,
        raise_rate=0.89,
        compare_rate=0.52,
        raise_pots=0.86,
        raise_growth=0.53,
        first_bluff_rate=0.007,
        later_bluff_rate=0.046,
        bluff_raise_rate=0.2,
        bluff_risk=2.71,
    ),
}
