"""Points: what a hand won or lost, in antes, so that every table weighs the same."""

from fractions import Fraction

from engine.evening.finished import Finished

MAX_POINTS_A_HAND = 100
PARTS = 1000
"""Points are kept as whole numbers, in so many parts to a point."""


def points_in(hand: Finished) -> list[int]:
    """Each seat's points, in parts."""
    most, ante = MAX_POINTS_A_HAND * PARTS, hand.betting.rules.ante
    return [max(-most, min(most, round(Fraction(net * PARTS, ante)))) for net in hand.paid.net]
