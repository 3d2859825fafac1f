"""Four plain strategies, as yardsticks for the computer players."""

from random import Random

from engine.computer.decision import Decision, Strategy
from engine.moves import Action, Move
from engine.ranking import Kind


def at_random(turn: Decision, rng: Random) -> Move:
    """Make any legal move. The raises count as one move, whose step is drawn next."""
    steps = turn.betting.raise_steps(turn.seat)
    legal = turn.betting.legal_moves(turn.seat, steps[:1])
    move = rng.choice(list(legal))
    return move._replace(operand=rng.choice(steps)) if move.action is Action.RAISE else move


def caller(turn: Decision, rng: Random) -> Move:
    """Stay blind and call."""
    return turn.stay()


def maniac(turn: Decision, rng: Random) -> Move:
    """Stay blind and raise the most."""
    return turn.raise_to(turn.betting.rules.max_stake) or turn.stay()


def tight(turn: Decision, rng: Random) -> Move:
    """Look, and play on only with a pair or better."""
    held = turn.held
    if held is None:
        return turn.look() or turn.stay()
    return turn.stay() if held.kind >= Kind.PAIR else turn.fold()


PLAIN: dict[str, Strategy] = {
    "random": at_random,
    "caller": caller,
    "maniac": maniac,
    "tight": tight,
}
