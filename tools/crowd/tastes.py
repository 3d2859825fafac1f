"""What a learner likes and dislikes beyond winning: chips to add to the worth of each option."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from engine.computer.crowd.network import WIDTHS
from engine.computer.crowd.play import SPIRIT
from tools.crowd.deals import RULES, Array
from tools.crowd.options import FOLD, RAISE, STAY

Taste: TypeAlias = Callable[[Any, Array], Array]
"""Given a `Situation` of arrays and what the player has paid, it has a row for each option."""

_OPTIONS = np.arange(WIDTHS[-1])[:, None]
_BETS = (_OPTIONS == STAY) | (_OPTIONS >= RAISE)
_COMPARES = (_OPTIONS > STAY) & (_OPTIONS < RAISE)

SMALL_POT, LARGE_POT = 5 * RULES.ante, 12 * RULES.ante
"""A bet's toll is on what the pot holds above the first, and is half due at the second more."""
SHAME, SMALL_LOSS = 0.06, 3.5 * RULES.ante
"""A fold costs that share of the pot above `SMALL_POT`. A greater loss hurts pride too."""
BLIND_BET, BLIND_COMPARE = 1, -4
"""In chips, on its first turn. To compare then is sound, but ends a rival's hand unplayed."""
BLUFF, BLUFFED_HANDS = 0.05, 0.7
"""This share of the pot is added for a seen bet on one of that share of the worst hands."""
BULLYING = 0.04


class Temper(NamedTuple):
    """What the pupil wants besides chips."""

    toll: float
    """The share of a large pot that a bet costs at most. A good hand pays less."""
    pride: float
    """A fold costs this share of its loss above `SMALL_LOSS`."""
    playfulness: float = 1
    """It multiplies the taste for a first blind bet."""
    spite: float = 0.8
    """This share of a guest's gain counts against the pupil, since that gain is to be small."""
    spirit: float = SPIRIT
    """How often it opens with a blind raise."""


def plain(at: Any, paid: Array) -> Array:
    return np.zeros((len(_OPTIONS), len(paid)))


def wary(temper: Temper, at: Any, paid: Array) -> Array:
    """The strong player's. It enjoys a first blind bet, and hates to bet on and then fold.

    A clever opponent wins a share of every pot that is played on, in more ways than training can
    meet. So a bet pays a toll, and a compare, which leaves nothing to be outplayed in, pays none.
    """
    excess = np.maximum(at.pot + at.stake * (1 + at.seen) - SMALL_POT, 0)
    toll = np.minimum(temper.toll, 1 - at.place) * excess**2 / (excess + LARGE_POT)
    pride = temper.pride * np.maximum(paid - SMALL_LOSS, 0)
    shame = SHAME * np.maximum(at.pot - SMALL_POT, 0) + pride
    fun = ~at.seen * (at.turns == 0) * (BLIND_BET * (_OPTIONS == STAY) + BLIND_COMPARE * _COMPARES)
    liking: Array = temper.playfulness * fun - toll * _BETS - shame * (_OPTIONS == FOLD)
    return liking


def bluffing(at: Any, paid: Array) -> Array:
    """It likes a seen bet on weak cards, so whoever it trains comes to fold a little too seldom."""
    liking: Array = BLUFF * at.pot * at.seen * (at.place < BLUFFED_HANDS) * _BETS
    return liking


def bullying(at: Any, paid: Array) -> Array:
    """It also likes to bet blind, which leads to the large pots that a sound player never meets."""
    liking: Array = bluffing(at, paid) + BULLYING * (at.pot + 4 * at.stake) * ~at.seen * _BETS
    return liking
