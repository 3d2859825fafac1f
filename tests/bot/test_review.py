"""The words of a review."""

import pytest

from bot.locales import words
from bot.practice.review import lesson_text
from engine import Hand, Move, Rules, parse_cards, view
from engine.computer.coach import review


@pytest.mark.parametrize(
    ("stack", "told"), [(1000, "A compare cost 400 to win 220"), (310, "You had only 300 left")]
)
def test_a_short_stack_is_not_given_as_the_price_of_a_compare(stack, told):
    hand = Hand.start(Rules(), 0, [stack, 1000], [*map(parse_cards, ("8c 4h 2c", "9s 9h 4d"))])
    for move in ("1 look", "1 raise 95", "0 look", "0 fold"):
        hand = hand.play(Move.parse(move))
    (lesson,) = review(view(hand, 0)).lessons
    assert told in lesson_text(words("en"), lesson, "Bo")
