"""What the result and the review say of a finished hand."""

from types import SimpleNamespace

import pytest

from bot.locales import words
from bot.practice.review import review_screen
from bot.table.screens.phrases import bonus
from engine import Hand, Move, Rules, parse_cards, settle, view


def played(moves, stacks=(1000, 1000)):
    """Seat 0 deals, and holds trips."""
    hand = Hand.start(Rules(), 0, stacks, [parse_cards("As Ah Ad"), parse_cards("9s 9h 4d")])
    for move in moves.split(","):
        hand = hand.play(Move.parse(move))
    return hand


def review_of(moves):
    """Seat 1's."""
    hand = played(moves)
    deal = SimpleNamespace(
        number=1, players=(1, 2), hand=view(hand, 1), settlement=settle(hand, [0, 0])
    )
    return review_screen(words("en"), SimpleNamespace(deal=deal, names={1: "Mei", 2: "Bo"})).html


@pytest.mark.parametrize(
    ("stack", "told"),
    [
        (60, "50 from each, 50 in all"),
        (30, "50 from each, or all they had; 20 in all"),
    ],
)
def test_a_bonus_names_its_rate_though_not_all_of_it_was_paid(stack, told):
    hand = played("1 fold", (1000, stack))
    assert bonus(words("en"), settle(hand, [0, 0]), Rules()).endswith(told)


def test_a_bonus_that_nobody_could_pay_is_not_told():
    assert bonus(words("en"), settle(played("1 fold", (1000, 10)), [0, 0]), Rules()) is None


def test_a_review_calls_the_opening_bet_a_bet():
    assert "you bet 10" in review_of("1 look,1 call,0 fold")
    assert "you called 10" in review_of("1 call,0 call,1 look,1 call,0 fold")


def test_a_review_that_tells_only_blind_decisions_still_knows_that_the_player_looked():
    review = review_of("1 raise 95,1 look,0 fold")
    assert "blind: you raised to 100" in review
    assert "9♠" in review


def test_a_review_says_who_had_shown_strength_and_what_a_clear_mistake_cost():
    review = review_of("1 call,0 look,0 raise 95,1 call,0 call,1 look,1 compare 0")
    assert "Mei had looked, and then raised." in review
    review = review_of("1 raise 45,0 call,1 call,0 call,1 call,0 call,1 look,1 fold")
    assert "On average, that loses about 240 chips." in review
