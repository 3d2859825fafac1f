from random import Random

import pytest

from engine import Action, Hand, Move, Rules, parse_cards, view
from engine.computer.coach import review
from tests.random_play import random_hand

TRIPS, PAIR, JUNK = "As Ah Ad", "9s 9h 4d", "8c 4h 2c"


def lessons(cards, moves):
    """The review for seat 0, which deals."""
    hand = Hand.start(Rules(), 0, [1000] * len(cards), [*map(parse_cards, cards)])
    for move in moves.split(","):
        hand = hand.play(Move.parse(move))
    return review(view(hand, 0))


def test_it_gives_the_price_the_chance_and_the_strong_players_move():
    look, compare = lessons([JUNK, PAIR], "1 look,1 raise 95,0 look,0 compare 1")
    assert (look.seen, look.pot, look.price) == (False, 220, 100)
    assert (compare.seen, compare.pot, compare.price, compare.played.price) == (True, 220, 200, 400)
    assert compare.chance < look.chance < 0.5
    assert compare.advice == ((Action.FOLD, 0, 1),)
    assert compare.agreement == 0


def test_a_blind_decision_is_judged_without_the_cards_that_were_seen_later():
    moves = "1 call,0 call,1 call,0 look,0 fold"
    good, bad = (lessons([cards, PAIR], moves) for cards in (TRIPS, JUNK))
    assert good[:2] == bad[:2]
    assert good[0].chance == pytest.approx(0.5)
    assert good[2].chance > 0.99 > 0.2 > bad[2].chance


def test_the_cards_that_a_compare_showed_change_nothing():
    moves = "1 call,0 look,0 compare 1"
    assert lessons([PAIR, JUNK], moves) == lessons([PAIR, "Ks Qh 2d"], moves)


def test_a_move_out_of_turn_is_no_decision():
    assert lessons([JUNK, PAIR], "0 look,0 fold") == []


def test_every_decision_in_any_hand_gets_advice_that_adds_up():
    rng, count = Random(1), 0
    for _ in range(80):
        hand = random_hand(rng)[-1]
        for lesson in review(view(hand, rng.randrange(len(hand.cards)))):
            assert sum(advice.share for advice in lesson.advice) == pytest.approx(1)
            assert 0 <= lesson.chance <= 1
            count += 1
    assert count > 80
