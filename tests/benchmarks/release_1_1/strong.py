"""It plays the solution where two are left of whom nothing is known, and by the odds elsewhere."""

from random import Random

from engine.betting import Betting
from engine.computer.decision import Decision, draw
from engine.computer.strong import solved_chances
from engine.moves import Action, Move
from tests.benchmarks.release_1_1 import styles
from tests.benchmarks.release_1_1.crowd import crowd_chances
from tests.benchmarks.release_1_1.spot import Spot


def strong(decision: Decision, rng: Random) -> Move:
    solved = solved_chances(decision) if _is_duel(decision.betting) else None
    return draw(solved or crowd_chances(Spot.of(decision), styles.shipped()), rng)


def _is_duel(betting: Betting) -> bool:
    """Whether two are left, neither has won a compare, and the rest left before their seen bets."""
    live, has_seen_bet = betting.live, False
    for (seat, action, operand), price, stake, beaten in betting.history:
        if beaten and (seat in live or (action is Action.COMPARE and operand in live)):
            return False
        if seat not in live and has_seen_bet:
            return False
        has_seen_bet |= seat in live and price > stake
    return len(live) == 2
