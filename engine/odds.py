"""How a hand stands against all the others, counted exactly."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations

from engine.cards import DECK, Cards
from engine.ranking import Strength, strength


@cache
def census(a23: bool) -> dict[Cards, Counter[Strength]]:
    """For no card, each card and each pair of cards: the strengths of the hands that hold them."""
    holding: dict[Cards, Counter[Strength]] = {
        part: Counter() for size in range(3) for part in combinations(DECK, size)
    }
    shared: dict[Strength, Strength] = {}  # One object for each strength keeps the census small.
    for cards in combinations(DECK, 3):
        held = strength(cards, a23=a23)
        held = shared.setdefault(held, held)
        for size in range(3):
            for part in combinations(cards, size):
                holding[part][held] += 1
    return holding


def share_beaten(cards: Cards, *, a23: bool = False) -> Fraction:
    """The share that `cards` beat of the 18,424 hands that the other 49 cards can make."""
    own = strength(cards, a23=a23)
    beaten, total = 0, -1  # The one hand that holds all three cards is a tie.
    for size in range(3):
        sign = (-1) ** size  # Inclusion and exclusion removes the hands that share a card.
        for part in combinations(sorted(cards), size):
            hands = census(a23)[part]
            total += sign * hands.total()
            beaten += sign * sum(count for other, count in hands.items() if own.beats(other))
    return Fraction(beaten, total)
