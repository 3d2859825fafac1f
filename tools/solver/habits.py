"""Two common ways to play badly, which the solution leans against: the timid and the stubborn.

An equilibrium gains little from mistakes. So the solver takes the opponent to be perfect at most
odds, and one of these otherwise. That wins more from them, and costs a little against the best.
"""

from collections.abc import Callable

import numpy as np

from engine.computer.bands import EDGES
from engine.computer.solution.duel import FOLD, LOOK, Choice, Duel
from tools.solver.deals import Floats
from tools.solver.games import ANTE, Game

TIMID_ODDS = 0.7
"""In the opening pot. They fall as it grows: the timid do not stay blind for long."""
TIMID_PLAYS = 0.3
"""The share of hands with which the timid play on."""
TIMID_SHARE = 0.25
"""About the share of the pot that they get by it."""
STUBBORN_ODDS = 0.05
RECKLESS_ODDS = 1.0
"""That one who has bet a whole pot blind is stubborn. They fall steeply for smaller bets."""

_PLACES = (np.array(EDGES[:-1]) + EDGES[1:]) / 2


def timid_odds(duel: Duel) -> float:
    """The odds that the opponent, whose blind turn it is, is about to look and play timidly."""
    return TIMID_ODDS * _earliness(duel) ** 2


def stubborn_turn(duel: Duel) -> dict[Choice, float]:
    """They stay blind unless that is dear, and compare sooner than give away the last bet."""
    if duel.bets_left == 2:
        return {duel.show_down(): 1}
    dear = (duel.stake / duel.pot) ** 2
    return {LOOK: dear, duel.stay(): 1 - dear}


def timid(game: Game) -> Floats:
    """Player 0 has looked early, folds bad hands, calls with good ones, and never bluffs."""
    plays = _PLACES > 1 - TIMID_PLAYS

    def makes(choice: Choice, duel: Duel) -> Floats:
        return np.array(~plays if choice == FOLD else plays & (choice == duel.stay()), float)

    return _reach(game, 0, TIMID_ODDS * _earliness(game[0].duel), makes)


def stubborn(game: Game) -> Floats:
    """Player 1 never looks, and calls to the end."""
    odds = RECKLESS_ODDS * (game[0].duel.stake / game[0].duel.pot) ** 4
    return _reach(game, 1, odds, lambda choice, duel: choice == duel.stay())


def _earliness(duel: Duel) -> float:
    return min(2 * ANTE / duel.pot, 1) ** 2


def _reach(
    game: Game, player: int, odds: float, makes: Callable[[Choice, Duel], Floats | bool]
) -> Floats:
    """For each state and band: the odds that `player` has a habit and makes the moves to there."""
    reach = np.full((len(game), len(_PLACES)), odds)
    for number, state in enumerate(game[1:], 1):
        before = game[state.parent]
        reach[number] = reach[state.parent]
        if before.player == player:
            reach[number] *= makes(state.choice, before.duel)
    return reach
