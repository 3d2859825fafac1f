"""Computer players as a best response needs them: all hands at once, and chances for draws."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from random import Random
from typing import cast

import numpy as np

from engine.betting import Betting
from engine.computer.bands import band_of, locate, percentile
from engine.computer.decision import Decision
from engine.computer.solution.book import Book
from engine.computer.solution.play import solved_moves
from engine.moves import Move
from engine.ranking import Strength
from engine.rules import Rules
from tests.benchmarks.release_1_0 import strong as first_strong
from tests.benchmarks.release_1_0.spot import Spot
from tools.solver.deals import Deals, Floats, count_deals
from tools.solver.response import Policy

CLASSES_PER_BAND = 3


def fine_deals(rules: Rules) -> Deals:
    """Classes that split each band, so that a best response knows more than the solution does."""

    def class_of(held: Strength) -> Hashable:
        band, within = locate(percentile(held, rules.ranking))
        return band, int(within * CLASSES_PER_BAND), held.kind

    return count_deals(rules, class_of)


def solved(book: Book, deals: Deals, rules: Rules) -> Policy:
    """The strong player, heads-up."""
    bands = [band_of(rules.ranking.strength(cards), rules) for cards in deals.examples]

    def policy(betting: Betting) -> dict[Move, Floats]:
        moves = solved_moves(book, _decision(betting))
        weights = np.array(list(moves.values()), float)
        chances = weights / np.maximum(weights.sum(axis=0), np.finfo(float).tiny)
        return dict(zip(moves, chances[:, bands], strict=True))

    return policy


def release_1_0(deals: Deals, rules: Rules) -> Policy:
    """The strong player of release 1.0. One hand from each class stands for all of it."""
    strengths = [rules.ranking.strength(cards) for cards in deals.examples]

    def policy(betting: Betting) -> dict[Move, Floats]:
        spot = Spot.of(_decision(betting))
        moves: dict[Move, Floats] = defaultdict(lambda: np.zeros(len(strengths)))
        if spot.decision.player.seen:
            for number, held in enumerate(strengths):
                for move, chance in _outcomes(partial(first_strong.seen, spot, held)):
                    moves[move][number] += chance
        else:
            for move, chance in _outcomes(partial(first_strong.blind, spot)):
                moves[move] += chance
        return moves

    return policy


def _decision(betting: Betting) -> Decision:
    assert betting.turn is not None
    return Decision(betting, betting.turn, None)


class _Draws:
    """Stands in for `Random` in tests like `rng.random() < rate`, and answers as it is told."""

    def __init__(self, answers: tuple[bool, ...]) -> None:
        self.answers = answers
        self.asked = 0
        self.chance = 1.0

    def random(self) -> "_Draws":
        return self

    def __lt__(self, rate: float) -> bool:
        answer = self.asked < len(self.answers) and self.answers[self.asked]
        self.asked += 1
        self.chance *= rate if answer else 1 - rate
        return answer


def _outcomes(choose: Callable[[Random], Move]) -> Iterator[tuple[Move, float]]:
    """The move for each way that the draws of `choose` can fall, with its chance."""
    scripts: list[tuple[bool, ...]] = [()]
    for script in scripts:
        draws = _Draws(script)
        yield choose(cast(Random, draws)), draws.chance
        scripts += [(*script, *[False] * noes, True) for noes in range(draws.asked - len(script))]
