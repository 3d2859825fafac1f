"""The moves among which the network chooses, and how often it makes each."""

from math import exp

from engine.computer.crowd.features import features
from engine.computer.crowd.network import scores
from engine.computer.crowd.situation import Situation, size_up
from engine.computer.decision import Chances, Decision
from engine.moves import Action, Move

RAISE_POTS = (0.08, 0.25, 0.6, 1.5, 4)
"""The steps of its raises. Each is rounded to whole opening bets."""
RAREST = 0.01
"""A move that is less likely than this share of the likeliest is noise, and is never made."""
SPIRIT = 0.05
"""How often it opens with the smallest blind raise, which the network itself finds too bold."""


def crowd_chances(decision: Decision) -> Chances:
    situation, ranked = size_up(decision)
    scored: dict[Move, float] = {}
    options, dealt = _options(decision, ranked), len(decision.betting.players)
    for move, score in zip(options, scores(dealt, features(situation)), strict=True):
        if move:
            scored.setdefault(move, score)  # Of two options that are one move, the first counts.
    best = max(scored.values())
    kept = {move: odds for move in scored if (odds := exp(scored[move] - best)) >= RAREST}
    chances = {move: odds / sum(kept.values()) for move, odds in kept.items()}
    if (smallest := options[-len(RAISE_POTS)]) and is_quiet_start(situation):
        chances = {move: (1 - SPIRIT) * chance for move, chance in chances.items()}
        chances[smallest] = chances.get(smallest, 0) + SPIRIT
    return chances


def is_quiet_start(at: Situation) -> bool:
    """Whether it is blind on its first turn, and nobody has raised or bet seen. Arrays will do."""
    return (at.seen + at.turns + at.rivals_threat == 0) & (2 * at.stake <= at.ante + 1)


def _options(decision: Decision, ranked: list[int]) -> list[Move | None]:
    """A move for each of the network's scores, or None where it is not to be made."""
    betting, look = decision.betting, decision.look()
    unit, stay = betting.rules.min_bet, decision.stay()
    steps = (unit * round(pots * betting.pot / unit) for pots in RAISE_POTS)
    return [
        None if look else decision.fold(),  # A look is free, so it comes before a fold.
        look,
        None if stay.action is Action.COMPARE or (look and stay.action is Action.ALL_IN) else stay,
        decision.compare(ranked[0]),
        decision.compare(ranked[-1]),
        *(decision.raise_to(betting.stake + step) for step in steps),
    ]
