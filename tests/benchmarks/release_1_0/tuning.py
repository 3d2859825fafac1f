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


class Tell(NamedTuple):
    """Which hands are taken to make a seen bet: those above the bar, and some of the rest."""

    bar: Bar
    first_bluff_rate: float
    later_bluff_rate: float
    """Higher, because whoever has bluffed once tends to go on."""


class Reading(NamedTuple):
    """How opponents are taken to bet once they have looked."""

    tells: dict[Action, Tell]
    crowd_power: float
    """The bars are multiplied by the number of the bettor's opponents to this power."""
    unopposed_ease: float
    """What is left of the bars while none of those has made a seen bet."""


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


SQUEEZE_STANDING = 0.78
"""A squeeze is a raise with the last bet of the hand, which only a compare can answer.

Blind, it needs this much of an even share of the wins.
"""
SQUEEZE_EASE = 0.46
"""Seen, it needs this much of the odds for another raise."""
BLIND_SQUEEZE_POTS = 0.98
SEEN_SQUEEZE_POTS = 0.56
DODGE_POT_STAKES = 2.54
"""With a larger pot than this, a blind compare is cheaper than waiting to be squeezed."""
LAST_COMPARE_MARGIN = 1.02
"""With no call left, the odds must be this many times those that break even."""
SPECIAL_BLUFF_RETURN = 2.09
"""The special bluffs while its bonus is this many times what the bluff costs."""

READING = Reading(
    tells={
        Action.CALL: Tell(Bar(2.05, 0.63), 0.32, 0.48),
        Action.RAISE: Tell(Bar(1.25, 0.49), 0.11, 0.31),
        Action.COMPARE: Tell(Bar(1.25, 0.98), 0.32, 0.48),
    },
    crowd_power=0.41,
    unopposed_ease=0.37,
)

BLIND = {
    Company.ONE_BLIND: BlindStyle(
        look_above=0.8,
        nerves=2.05,
        curiosity=0.01,
        deep_pot_stakes=17.5,
        deep_curiosity=0.03,
        raise_rate=0.011,
        raise_pots=0.22,
        compare_rate=0.002,
    ),
    Company.ONE_SEEN: BlindStyle(
        look_above=0.49,
        nerves=1.89,
        curiosity=0.73,
        deep_pot_stakes=6.41,
        deep_curiosity=0.55,
        raise_rate=0.098,
        raise_pots=0.22,
        compare_rate=0.013,
    ),
    Company.CROWD_BLIND: BlindStyle(
        look_above=0.38,
        nerves=1.9,
        curiosity=0.18,
        deep_pot_stakes=4.48,
        deep_curiosity=0.9,
        raise_rate=0.094,
        raise_pots=0.23,
        compare_rate=0.01,
    ),
    Company.CROWD_SEEN: BlindStyle(
        look_above=0.12,
        nerves=2.17,
        curiosity=0.2,
        deep_pot_stakes=6.31,
        deep_curiosity=0.71,
        raise_rate=0.07,
        raise_pots=0.18,
        compare_rate=0.025,
    ),
}

SEEN = {
    Company.ONE_BLIND: SeenStyle(
        raise_bar=Bar(16.1, 0.39),
        value_bar=Bar(1.87, 0.22),
        compare_bar=Bar(0.99, 0.89),
        call_bar=Bar(1.37, 0.41),
        crowd_ease=0.43,
        raise_rate=0.9,
        compare_rate=0.69,
        raise_pots=0.43,
        raise_growth=0.24,
        first_bluff_rate=0.37,
        later_bluff_rate=0.35,
        bluff_raise_rate=0.8,
        bluff_risk=2.22,
    ),
    Company.ONE_SEEN: SeenStyle(
        raise_bar=Bar(15, -0.13),
        value_bar=Bar(5.37, 0.98),
        compare_bar=Bar(1.49, 0.92),
        call_bar=Bar(1.32, 1.36),
        crowd_ease=0.28,
        raise_rate=0.25,
        compare_rate=0.84,
        raise_pots=0.63,
        raise_growth=0.21,
        first_bluff_rate=0.14,
        later_bluff_rate=0.18,
        bluff_raise_rate=0.16,
        bluff_risk=1.45,
    ),
    Company.CROWD_BLIND: SeenStyle(
        raise_bar=Bar(6.23, -0.022),
        value_bar=Bar(0.98, 0.45),
        compare_bar=Bar(2.03, 1.42),
        call_bar=Bar(1.57, 0.6),
        crowd_ease=0.45,
        raise_rate=0.95,
        compare_rate=0.83,
        raise_pots=0.78,
        raise_growth=0.65,
        first_bluff_rate=0.01,
        later_bluff_rate=0.03,
        bluff_raise_rate=0.46,
        bluff_risk=2.75,
    ),
    Company.CROWD_SEEN: SeenStyle(
        raise_bar=Bar(7.65, 0.59),
        value_bar=Bar(3.35, 1.13),
        compare_bar=Bar(2.37, 1.73),
        call_bar=Bar(2.19, 1.08),
        crowd_ease=0.95,
        raise_rate=0.92,
        compare_rate=0.62,
        raise_pots=0.36,
        raise_growth=0.54,
        first_bluff_rate=0.025,
        later_bluff_rate=0.018,
        bluff_raise_rate=0.35,
        bluff_risk=0.93,
    ),
}
