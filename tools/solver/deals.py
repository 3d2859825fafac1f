"""How two players' hands fall together, counted exactly: no card can be in both."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from itertools import combinations
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.cards import DECK, Cards
from engine.computer.bands import locate, percentile
from engine.hand import CARDS_EACH
from engine.ranking import Strength
from engine.rules import Rules
from engine.settlement import BONUS_ANTES

Floats: TypeAlias = NDArray[np.floating]


class Deals(NamedTuple):
    """All hands in classes, from low to high. A row is one player's class, a column the other's."""

    examples: list[Cards]
    """A hand from the middle of each class."""
    chances: Floats
    wins: Floats
    """The part of `chances` in which the row's player would win a compare as the challenger."""
    bonus: Floats
    """The mean bonus of each class, in antes."""


def by_band(rules: Rules) -> Deals:
    return count_deals(rules, lambda held: locate(percentile(held, rules.ranking))[0])


def count_deals(rules: Rules, class_of: Callable[[Strength], Hashable]) -> Deals:
    """The deals under `rules`, with the strengths put into classes by `class_of`."""
    ranking = rules.ranking
    hands: dict[Strength, list[Cards]] = defaultdict(list)
    for cards in combinations(DECK, CARDS_EACH):
        hands[ranking.strength(cards)].append(cards)
    strengths = sorted(hands, key=ranking.key)
    pairs = _disjoint_pairs([hands[held] for held in strengths])
    beats = np.array([[ranking.beats(one, other) for other in strengths] for one in strengths])
    wins = beats + np.eye(len(strengths)) * (0.5 if rules.suit_ties else 0)

    classes: dict[Hashable, list[int]] = defaultdict(list)
    for number, held in enumerate(strengths):
        classes[class_of(held)].append(number)
    member = np.zeros((len(classes), len(strengths)))
    examples = []
    for row, numbers in zip(member, classes.values(), strict=True):
        row[numbers] = 1
        examples.append(hands[strengths[numbers[len(numbers) // 2]]][0])
    bonus = np.array([BONUS_ANTES.get(held.kind, 0) * rules.bonus for held in strengths])
    chances = pairs / pairs.sum()
    alone = chances.sum(axis=1)
    return Deals(
        examples,
        member @ chances @ member.T,
        member @ (chances * wins) @ member.T,
        member @ (alone * bonus) / (member @ alone),
    )


def _disjoint_pairs(groups: list[list[Cards]]) -> Floats:
    """How many pairs of hands from each two groups share no card, by inclusion and exclusion."""
    pairs = -np.diag([float(len(hands)) for hands in groups])
    for size in range(CARDS_EACH):
        parts = {part: number for number, part in enumerate(combinations(DECK, size))}
        holding = np.zeros((len(groups), len(parts)))
        for row, hands in zip(holding, groups, strict=True):
            np.add.at(row, [parts[part] for held in hands for part in combinations(held, size)], 1)
        pairs += (-1) ** size * holding @ holding.T
    return pairs
