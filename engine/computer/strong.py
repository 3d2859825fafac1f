"""The strong player: it plays the solution where that applies, and by the odds elsewhere."""

from random import Random

from engine.computer import styles
from engine.computer.bands import band_of
from engine.computer.crowd import crowd_chances
from engine.computer.decision import Chances, Decision, draw
from engine.computer.solution import book
from engine.computer.solution.play import solved_moves
from engine.computer.spot import Spot
from engine.moves import Move


def strong(decision: Decision, rng: Random) -> Move:
    return draw(strong_chances(decision), rng)


def strong_chances(decision: Decision) -> Chances:
    """How often the strong player makes each move."""
    return solved_chances(decision) or crowd_chances(Spot.of(decision), styles.shipped())


def solved_chances(decision: Decision) -> Chances:
    """The same by the solution: nothing if it does not apply, or never gets here with this hand."""
    moves, held = solved_moves(book.shipped(), decision), decision.held
    band = 0 if held is None else band_of(held, decision.betting.rules)
    whole = sum(weights[band] for weights in moves.values())
    return {move: weights[band] / whole for move, weights in moves.items() if weights[band]}
