"""What blind play takes off the solved worths.

A real duel lies between solved ones, and an opponent can steer it to wherever the book is most
wrong. These margins keep us from building a large pot for a small edge. They were chosen by
running the best response.
"""

from engine.computer.solution.duel import Duel
from tools.solver.games import ANTE, TOP

ENDGAME_BETS = 4
"""With no more bets left than this, the book errs little."""

SURE_POT = 8 * ANTE
LOOK_DOUBT, ENDGAME_LOOK_DOUBT = 0.05, 0.02
"""Of the pot above `SURE_POT`."""

SURE_STAKE = ANTE
TURN_DOUBT = 0.15
"""Of the stake above `SURE_STAKE`."""

SHORT_STACK = 4.5 * TOP
SHORT_STACK_DOUBT = 0.05
"""Of a pot as large as the stack. Such a hand turns on who runs out first, which the grid blurs."""


def look_doubt(duel: Duel) -> float:
    """The chips by which a first look may go worse for us than it was solved."""
    share = LOOK_DOUBT if duel.bets_left > ENDGAME_BETS else ENDGAME_LOOK_DOUBT
    return share * max(duel.pot - SURE_POT, 0)


def turn_doubt(duel: Duel) -> float:
    """The chips by which an opponent's blind turn may go better for them than it was solved."""
    doubt = 0.0
    if duel.bets_left > ENDGAME_BETS:
        doubt += TURN_DOUBT * max(duel.stake - SURE_STAKE, 0)
    if duel.stack <= SHORT_STACK:
        doubt += SHORT_STACK_DOUBT * min(duel.pot / duel.stack, 1) * duel.pot
    return doubt
