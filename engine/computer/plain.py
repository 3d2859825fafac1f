"""Four plain strategies, as yardsticks for the computer players."""

from random import Random

from engine.computer.decision import Decision, Strategy
from engine.moves import Action, Move
from engine.ranking import Kind


def at_random(decision: Decision, rng: Random) -> Move:
    """Make any legal move. The raises count as one move, whose step is drawn next."""
    steps = decision.betting.raise_steps(decision.seat)
    legal = decision.betting.legal_moves(decision.seat, steps[:1])
    move = rng.choice(list(legal))
    return move._replace(operand=rng.choice(steps)) if move.action is Action.RAISE else move


def caller(decision: Decision, rng: Random) -> Move:
    """Stay blind and call."""
    return decision.stay()


def maniac(decision: Decision, rng: Random) -> Move:
    """Stay blind and raise the most."""
    return decision.raise_to(decision.betting.rules.max_stake) or decision.stay()


def tight(decision: Decision, rng: Random) -> Move:
    """Look, and play on only with a pair or better."""
    held = decision.held
    if held is None:
        return decision.look() or decision.stay()
    return decision.stay() if held.kind >= Kind.PAIR else decision.fold()


PLAIN: dict[str, Strategy] = {
    "random": at_random,
    "caller": caller,
    "maniac": maniac,
    "tight": tight,
}
