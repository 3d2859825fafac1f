"""Looks for a way to win, alone, from a table of one kind of player. It finds lower bounds."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.random import Generator

from engine.computer.decision import Strategy
from engine.computer.match import Score
from tools.crowd.arena import Arena, Player
from tools.crowd.deals import RULES, Array, Deals
from tools.crowd.learner import CURIOSITY, Learner
from tools.crowd.network import Network, by_network, chances_as_strong
from tools.crowd.refereed import Refereed
from tools.crowd.rules_of_thumb import Rule, by_rules, draw_rules

Rivals: TypeAlias = Callable[[Deals, Generator], tuple[Arena, Player]]
"""Gives an arena for some deals, and the player of every seat but the searcher's."""

CHUNK = 4_000
"""The most hands that are played at once."""
GENERATIONS, HEATS = 4, 5
MUTATION = 0.25
RATE, TEMPERATURE = 1.5e-3, 0.09
"""The learner's, at the start. Both fall to nothing."""


def network_rivals(network: Network) -> Rivals:
    return lambda deals, rng: (Arena(deals), by_network(network, rng, chances_as_strong))


def engine_rivals(strategy: Strategy) -> Rivals:
    def seat(deals: Deals, rng: Generator) -> tuple[Arena, Player]:
        arena = Refereed(deals)
        return arena, partial(arena.ask, strategy, Random(rng.random()))

    return seat


class Search(NamedTuple):
    rivals: Rivals
    deal: Callable[[int], Deals]
    """Gives so many fresh deals."""
    rng: Generator

    def best_rule(self, rules: int, hands: int) -> Rule:
        """The winner of a contest among so many rules a generation, over about so many hands.

        Each heat drops the worse half. The last few breed the next generation.
        """
        field = draw_rules(rules, self.rng)
        for _ in range(GENERATIONS):
            won = np.zeros(len(field))
            for _ in range(HEATS):
                each = max(hands // (GENERATIONS * HEATS * len(field)), 1)
                won += self._rule_gains(field.repeat(each, 0)).reshape(-1, each).sum(1)
                better = np.argsort(-won)[: (len(field) + 1) // 2]
                field, won = field[better], won[better]
            children = field[self.rng.integers(len(field), size=rules - len(field))]
            mutated = self.rng.random(children.shape) < MUTATION
            children[mutated] = draw_rules(len(children), self.rng)[mutated]
            field = np.concatenate([field, children])
        return Rule(*field[0].tolist())

    def best_network(self, start: Network, hands: int) -> Network:
        """`start`, once it has learnt from so many hands."""
        learner, rounds = Learner(start, self.rng), hands // CHUNK
        for number in range(rounds):
            arena, rivals, seating = self._seat(CHUNK)
            learner.look_back(arena.play_out([partial(learner.play, arena), rivals], seating))
            left = 1 - number / rounds
            learner.learn(RATE * left, TEMPERATURE * left, CURIOSITY * left)
        return learner.actor

    def score_rule(self, rule: Rule, hands: int) -> Score:
        return _score(self._rule_gains(np.tile(rule, (hands, 1))))

    def score_network(self, network: Network, hands: int) -> Score:
        player = by_network(network, self.rng)
        sizes = (min(CHUNK, hands - done) for done in range(0, hands, CHUNK))
        return _score(np.concatenate([self._gains(player, size) for size in sizes]))

    def _rule_gains(self, rules: Array) -> Array:
        """The antes won in one hand by each row of `rules`."""
        chunks = np.split(rules, range(CHUNK, len(rules), CHUNK))
        return np.concatenate([self._gains(by_rules(each, self.rng), len(each)) for each in chunks])

    def _gains(self, searcher: Player, hands: int) -> Array:
        arena, rivals, seating = self._seat(hands)
        gains: Array = arena.play_out([searcher, rivals], seating)[~seating] / RULES.ante
        return gains

    def _seat(self, hands: int) -> tuple[Arena, Player, Array]:
        """Fresh hands, with the searcher in any seat."""
        deals = self.deal(hands)
        seating = np.arange(deals.dealt.max()) != self.rng.integers(deals.dealt)[:, None]
        return *self.rivals(deals, self.rng), seating


def _score(gains: Array) -> Score:
    return Score(float(gains.mean()), float(1.96 * gains.std() / np.sqrt(len(gains))))
