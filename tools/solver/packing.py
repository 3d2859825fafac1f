"""Turns a solved game into one player's tree, without what that player never needs."""

from collections import defaultdict

import numpy as np

from engine.computer.bands import WIDTHS
from engine.computer.solution.duel import Step
from engine.computer.solution.tree import CERTAIN, Branch, Node, pack
from tools.solver.deals import Floats
from tools.solver.games import Game

LEAST_STAKE = 0.004
"""The tree ends where our chance of getting there, times the pot, is under so many first pots."""
LEAST_REACH = 0.002
"""A band never makes a move with which it would get somewhere less often than this."""

_WIDTHS = np.array(WIDTHS)


def tree_of(game: Game, chances: Floats, player: int) -> bytes:
    """The packed strategy of `player`, given the chances of all moves."""
    moves_from = defaultdict(list)
    for number, state in enumerate(game[1:], 1):
        moves_from[state.parent].append(number)
    nodes = []
    queue = [(0, np.ones(len(WIDTHS)), b"")]
    for number, reach, made in queue:
        state, moves, waiting = game[number], moves_from[number], len(queue)
        if moves and reach @ _WIDTHS * state.duel.pot >= LEAST_STAKE * game[0].duel.pot:
            if state.player == player:
                rows = zip(moves, _rounded(chances[moves], reach), strict=True)
                *others, (last, rest) = ((move, row) for move, row in rows if row.any())
                for move, row in others:
                    queue.append((move, reach * row / CERTAIN, row.astype(np.uint8).tobytes()))
                queue.append((last, reach * rest / CERTAIN, b""))
            else:
                queue.extend((move, reach, b"") for move in moves if not game[move].end)
        nodes.append(Node(*_branch(game, number), len(queue) - waiting, made))
    return pack(nodes)


def _rounded(chances: Floats, reach: Floats) -> Floats:
    """Whole chances that add up to `CERTAIN` in each band that gets here, and are 0 elsewhere."""
    kept = chances * ((chances * reach >= LEAST_REACH) | (chances == chances.max(axis=0)))
    upto = np.round(CERTAIN * kept.cumsum(axis=0) / kept.sum(axis=0)) * (reach > 0)
    upto[1:] -= upto[:-1].copy()
    return upto


def _branch(game: Game, number: int) -> tuple[Branch, float]:
    step, stake = game[number].choice
    if step is not Step.BET:
        return Branch[step.name], 0
    before = game[game[number].parent].duel
    raised = Branch.TOP_RAISE if stake >= before.ceiling else Branch.RAISE
    return Branch.CALL if stake == before.stake else raised, stake / before.pot
