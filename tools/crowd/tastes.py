"""What a learner likes and dislikes beyond winning: chips to add to the worth of each option."""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np

from engine.computer.crowd.network import WIDTHS
from tools.crowd.deals import RULES, Array
from tools.crowd.options import FOLD, RAISE, STAY

Taste: TypeAlias = Callable[[Any, Array], Array]
"""Given a `Situation` of arrays and what the player has paid, it has a row for each option."""

_OPTIONS = np.arange(WIDTHS[-1])[:, None]
_BETS = (_OPTIONS == STAY) | (_OPTIONS >= RAISE)
_SMALL_RAISES = (_OPTIONS == RAISE) | (_OPTIONS == RAISE + 1)
_FAIR_RAISES = (_OPTIONS == RAISE + 1) | (_OPTIONS == RAISE + 2)

SMALL_POT, LARGE_POT = 5 * RULES.ante, 12 * RULES.ante
"""A bet's toll is on what the pot holds above the first, and is half due at the second more."""
TOLL = 0.25
"""The share of it that a bet costs at most. On a good hand it is the share of better hands."""
SHAME, PRIDE, SMALL_LOSS = 0.06, 0.6, 3.5 * RULES.ante
"""A fold costs these shares of the pot above `SMALL_POT`, and of its loss above `SMALL_LOSS`."""
BLIND_BET, BLIND_RAISE = 1, 1.5
"""In chips, on its first turn."""
BLUFF, BLUFFED_HANDS = 0.06, 0.7
"""This share of the pot is added for a seen bet on one of that share of the worst hands."""
BULLYING = 0.04
RECKLESSNESS = 1.5 * RULES.ante


def plain(at: Any, paid: Array) -> Array:
    return np.zeros((len(_OPTIONS), len(paid)))


def wary(at: Any, paid: Array) -> Array:
    """The strong player's. It enjoys a first blind bet, and hates to bet on and then fold.

    A clever opponent wins a share of every pot that is played on, in more ways than training can
    meet. So a bet pays a toll, and a compare, which leaves nothing to be outplayed in, pays none.
    """
    excess = np.maximum(at.pot + at.stake * (1 + at.seen) - SMALL_POT, 0)
    toll = np.minimum(TOLL, 1 - at.place) * excess**2 / (excess + LARGE_POT)
    shame = SHAME * np.maximum(at.pot - SMALL_POT, 0) + PRIDE * np.maximum(paid - SMALL_LOSS, 0)
    spirit = ~at.seen * (at.turns == 0)
    fun = BLIND_BET * (_OPTIONS == STAY) + BLIND_RAISE * _SMALL_RAISES * (at.stake == RULES.min_bet)
    liking: Array = spirit * fun - toll * _BETS - shame * (_OPTIONS == FOLD)
    return liking


def bluffing(at: Any, paid: Array) -> Array:
    """It likes a seen bet on weak cards, so whoever it trains comes to fold a little too seldom."""
    liking: Array = BLUFF * at.pot * at.seen * (at.place < BLUFFED_HANDS) * _BETS
    return liking


def bullying(at: Any, paid: Array) -> Array:
    """It also likes to bet blind, which leads to the large pots that a sound player never meets."""
    liking: Array = bluffing(at, paid) + BULLYING * (at.pot + 4 * at.stake) * ~at.seen * _BETS
    return liking


def reckless(at: Any, paid: Array) -> Array:
    """It loves a blind raise. A searcher who begins so comes to know the large pots."""
    liking: Array = RECKLESSNESS * ~at.seen * (paid < 10 * RULES.ante) * _FAIR_RAISES
    return liking
