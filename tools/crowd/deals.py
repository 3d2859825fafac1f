"""Many hands about to begin, as arrays with a row for each."""

from functools import cache
from itertools import combinations, permutations
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from engine.cards import DECK
from engine.computer import STACK_ANTES
from engine.computer.bands import percentile
from engine.hand import CARDS_EACH, Hand
from engine.rules import MAX_SEATS, Rules
from engine.settlement import BONUS_ANTES

Array: TypeAlias = NDArray[Any]

RULES = Rules()
"""Every hand has this ante and this order of hands."""


class Deals(NamedTuple):
    """Seat 0 moves first. The seats from `dealt` on are empty."""

    dealt: Array
    max_stake: Array
    bet_limit: Array
    compare_from: Array
    blind_rounds: Array
    compare_fee: Array
    stacks: Array
    cards: Array
    """Places in `DECK`, by hand, seat and card."""

    def hand(self, row: int) -> Hand:
        """The same deal in the engine."""
        dealt = int(self.dealt[row])
        rules = Rules(
            cap=2 * int(self.max_stake[row]),
            bet_limit=int(self.bet_limit[row]),
            compare_from=int(self.compare_from[row]),
            blind_rounds=int(self.blind_rounds[row]),
            compare_fee=int(self.compare_fee[row]),
            seats=MAX_SEATS,
        )
        cards = [tuple(DECK[card] for card in held) for held in self.cards[row, :dealt]]
        return Hand.start(rules, dealt - 1, self.stacks[row, :dealt].tolist(), cards)

    def strengths(self) -> tuple[Array, Array]:
        """Each seat's percentile, and the bonus in antes that its hand earns."""
        found = _strengths()[self.cards[..., 0], self.cards[..., 1], self.cards[..., 2]]
        return found[..., 0], found[..., 1].astype(int)


def plain(dealt: Array, rng: Generator, rules: Rules = RULES, stack: int = STACK_ANTES) -> Deals:
    """Hands under one set of rules, for so many players each, with stacks of so many antes."""
    count, width = len(dealt), dealt.max()
    decks = rng.permuted(np.tile(np.arange(len(DECK)), (count, 1)), axis=1)
    return Deals(
        dealt,
        *(np.full(count, getattr(rules, name)) for name in Deals._fields[1:-2]),
        stacks=np.full((count, width), stack * RULES.ante),
        cards=decks[:, : width * CARDS_EACH].reshape(count, width, CARDS_EACH),
    )


def varied(dealt: Array, rng: Generator) -> Deals:
    """Hands at the tables that people set up: most rules are the default, and stacks drift."""
    deals, count = plain(dealt, rng), len(dealt)

    def vary(usual: Array, share: float, others: tuple[int, ...]) -> Array:
        return np.where(rng.random(count) < share, rng.choice(others, count), usual)

    bet_limit = vary(deals.bet_limit, 0.15, (1, 2, 3, 4, 5, 8, 15, 20))
    depth = vary(np.full(count, STACK_ANTES), 0.2, (20, 30, 50, 200, 400))[:, None]
    drift = np.exp(rng.normal(size=deals.stacks.shape) * rng.choice((0, 0.3, 0.8), (count, 1)))
    return deals._replace(
        max_stake=vary(deals.max_stake, 0.15, (10, 25, 50, 250, 500, 2_500)),
        bet_limit=bet_limit,
        compare_from=np.minimum(vary(deals.compare_from, 0.2, (2, 3, 3, 4, 5, 10)), bet_limit),
        blind_rounds=np.minimum(vary(deals.blind_rounds, 0.2, (1, 1, 2, 3, 3, 5)), bet_limit),
        compare_fee=vary(deals.compare_fee, 0.08, (1,)),
        stacks=(RULES.ante * np.maximum(depth * drift, 5)).astype(int),
    )


@cache
def _strengths() -> Array:
    table = np.zeros((len(DECK),) * CARDS_EACH + (2,))
    hands = np.array(list(combinations(range(len(DECK)), CARDS_EACH)))
    ranking = RULES.ranking
    strengths = (ranking.strength(tuple(DECK[card] for card in held)) for held in hands.tolist())
    found = np.array([(percentile(s, ranking), BONUS_ANTES.get(s.kind, 0)) for s in strengths])
    for order in permutations(hands.T):
        table[order] = found
    return table
