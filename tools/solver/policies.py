"""The strong player as a best response needs it: all hands at once, and chances for draws."""

from collections.abc import Hashable

import numpy as np

from engine.betting import Betting
from engine.computer.bands import band_of, locate, percentile
from engine.computer.decision import Decision
from engine.computer.solution.book import Book
from engine.computer.solution.play import solved_moves
from engine.moves import Move
from engine.ranking import Strength
from engine.rules import Rules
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
        assert betting.turn is not None
        moves = solved_moves(book, Decision(betting, betting.turn, None))
        weights = np.array(list(moves.values()), float)
        chances = weights / np.maximum(weights.sum(axis=0), np.finfo(float).tiny)
        return dict(zip(moves, chances[:, bands], strict=True))

    return policy
