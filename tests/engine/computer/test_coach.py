from collections import Counter
from itertools import chain, islice
from random import Random

import pytest

from engine import Hand, Move, Rules, parse_cards, view
from engine.computer import STRATEGIES
from engine.computer.coach import Sign, Tip, Verdict, Why, review
from engine.computer.coach.beliefs import UNKNOWN, read
from engine.computer.coach.lessons import lessons
from engine.computer.match import play_out
from tests.benchmarks.coach import MISTAKES, deal, planted, strong_moves
from tests.random_play import random_hand

TRIPS, PAIR, JUNK = "As Ah Ad", "9s 9h 4d", "8c 4h 2c"


def played(cards, moves, **rules):
    """The hand as seat 0, which deals, knows it."""
    hand = Hand.start(Rules(**rules), 0, [1000] * len(cards), [*map(parse_cards, cards)])
    for move in moves.split(","):
        hand = hand.play(Move.parse(move))
    return view(hand, 0)


def judged(cards, moves, **rules):
    return list(lessons(played(cards, moves, **rules)))


def test_a_blind_bet_says_nothing_and_a_seen_bet_says_more_the_larger_it_is():
    blind, small, large = (
        read(played([PAIR, JUNK], moves).betting)[1].loses_to(0.8)
        for moves in ("1 raise 95", "1 look,1 call", "1 look,1 raise 95")
    )
    assert UNKNOWN.loses_to(0.8) == blind > small > large > 0


def test_the_winner_of_a_blind_compare_holds_the_better_of_two_hands():
    beliefs = read(played([JUNK, PAIR, TRIPS], "1 compare 0").betting)
    assert list(beliefs) == [1, 2]
    assert beliefs[1].loses_to(0.8) == pytest.approx(0.8**2, abs=0.01)


def test_a_mistake_comes_with_its_numbers_and_its_cost():
    (lesson,) = judged([JUNK, PAIR], "1 look,1 raise 95,0 look,0 compare 1")
    facts = lesson.facts
    assert (facts.prize, facts.price, facts.needed, facts.sign) == (220, 400, 65, Sign.RAISED)
    assert facts.chance < 5
    assert lesson.why is Why.WEAK_COMPARE
    assert 370 <= lesson.cost <= 400


@pytest.mark.parametrize(
    ("cards", "moves"),
    [
        ([JUNK, PAIR], "1 call,0 look,0 compare 1"),  # It is under two antes.
        ([JUNK, PAIR], "1 look,1 raise 95,0 look,0 call"),  # The hand goes on.
        ([JUNK, PAIR, TRIPS], "1 look,1 raise 95,2 call,0 look,0 compare 1"),
    ],
)
def test_a_cost_that_is_not_clear_is_not_given(cards, moves):
    (lesson,) = judged(cards, moves)
    assert (lesson.is_mistake, lesson.cost) == (True, None)


@pytest.mark.parametrize(
    ("own", "moves", "why"),
    [
        (JUNK, "1 look,1 raise 20,0 look,0 fold", Why.GOOD_FOLD),
        (TRIPS, "1 call,0 look,0 call", Why.WORTH_STAYING),
        (TRIPS, "1 call,0 look,0 raise 10", Why.GOOD_RAISE),
        (PAIR, "1 call,0 look,0 compare 1", Why.GOOD_COMPARE),
        (JUNK, "1 call,0 call", Why.CHEAP_BLIND),
        (JUNK, "1 call,0 raise 10", Why.BLIND_GAMBLE),
        ("Kc 7h 2c", "1 call,0 look,0 fold", Why.EITHER_WAY),
        ("Qc Th 2c", "1 call,0 look,0 raise 5", Why.THIN_RAISE),
        (JUNK, "1 call,0 look,0 raise 10", Why.BLUFF),
        (JUNK, "1 look,1 raise 20,0 look,0 raise 50", Why.RASH_BLUFF),
        (JUNK, "1 call,0 fold", Why.FOLDED_BLIND),
        (TRIPS, "0 look,0 fold", Why.TIMID_FOLD),
    ],
)
def test_each_kind_of_move_gets_its_reason(own, moves, why):
    assert [lesson.why for lesson in judged([own, "5d 6d Js"], moves)] == [why]


@pytest.mark.parametrize(
    ("bets", "why"), [(0, Why.HASTY_COMPARE), (1, Why.HASTY_COMPARE), (2, Why.GOOD_COMPARE)]
)
def test_a_compare_with_a_great_hand_is_hasty_only_until_the_player_has_bet_on_it_twice(bets, why):
    moves = "1 call,0 call,1 call,0 look," + "0 call,1 call," * bets + "0 compare 1"
    assert judged([TRIPS, PAIR], moves)[-1].why is why


def test_nobody_is_blamed_for_what_the_rules_left_no_way_round():
    (fold,) = judged([JUNK, PAIR], "1 raise 95,0 fold", blind_rounds=3)
    (compare,) = judged([TRIPS, PAIR], "1 call,0 look,0 compare 1", bet_limit=1)
    assert (fold.is_mistake, compare.why) == (False, Why.GOOD_COMPARE)


def test_a_blind_decision_is_judged_without_the_cards_that_were_seen_later():
    moves = "1 call,0 call,1 call,0 look,0 fold"
    good, bad = (judged([cards, PAIR], moves) for cards in (TRIPS, JUNK))
    assert good[0] == bad[0]
    assert (good[1].why, bad[1].why) == (Why.TIMID_FOLD, Why.GOOD_FOLD)


def test_a_decision_is_judged_and_not_its_luck():
    moves = "1 call,0 look,0 compare 1"
    (won,), (lost,) = (judged([PAIR, other], moves) for other in (JUNK, TRIPS))
    assert (won.facts, won.why) == (lost.facts, lost.why)


def test_the_first_mistake_is_told_before_bigger_ones_and_gives_the_tip():
    moves = (
        "1 call,0 call,1 look,1 raise 20,0 call,1 call,0 look,0 call,1 call,0 call,"
        "1 call,0 raise 25,1 raise 50,0 compare 1"
    )
    told, tip = review(played([JUNK, PAIR], moves))
    assert [lesson.why for lesson in told] == [Why.STAYED_BLIND, Why.WEAK_CALL, Why.RASH_BLUFF]
    assert tip is Tip.LOOK


@pytest.mark.parametrize(
    ("own", "moves", "tip"),
    [
        (JUNK, "1 look,1 raise 95,0 look,0 fold", Tip.FOLD),
        ("Ac 9h 2c", "1 look,1 raise 95,0 look,0 fold", Tip.WEIGH),
        ("2s 2h 3d", "1 look,1 raise 95,0 look,0 fold", Tip.WEIGH),
        (PAIR, "1 call,0 look,0 fold", Tip.STAY),
        ("Ac Kh 9c", "1 call,0 look,0 fold", Tip.WEIGH),
        (TRIPS, "1 call,0 look,0 raise 5", Tip.BUILD),
        (PAIR, "1 call,0 look,0 raise 5", Tip.WEIGH),
        ("Qc Th 2c", "1 call,0 look,0 raise 5", Tip.WEIGH),
    ],
)
def test_the_tip_speaks_of_no_other_cards_than_those_held(own, moves, tip):
    assert review(played([own, "5d 6d Js"], moves)).tip is tip


def test_looks_and_cheap_blind_calls_give_way_to_what_mattered():
    told, _ = review(played([JUNK, PAIR], "1 call,0 call,1 call,0 call,1 call,0 look,0 fold"))
    assert [lesson.why for lesson in told] == [Why.GOOD_FOLD]


def test_no_verdict_in_any_hand_contradicts_its_numbers():
    too_low = {Why.GOOD_FOLD, Why.WEAK_CALL, Why.WEAK_COMPARE, Why.BLUFF, Why.RASH_BLUFF}
    enough = {Why.WORTH_STAYING, Why.GOOD_COMPARE, Why.GOOD_RAISE, Why.TIMID_FOLD}
    rng, met = Random(1), set()
    for _ in range(300):
        start = deal(rng)
        seated = rng.choices([STRATEGIES[name] for name in ("easy", "random")], k=len(start.cards))
        hand = play_out(start, seated, [rng] * len(seated))
        views = (view(hand, seat) for seat in range(len(hand.cards)))
        for _, _, facts, why in chain.from_iterable(map(lessons, views)):
            assert why not in too_low or facts.chance < facts.needed
            assert why not in enough or facts.chance > facts.needed
            met.add(why)
    assert met >= too_low | enough


def test_it_names_nine_in_ten_of_the_clear_mistakes_that_are_planted():
    rng = Random(2)
    named = [lesson.why is why for why in MISTAKES for lesson in islice(planted(why, rng), 40)]
    assert sum(named) >= 180


def test_it_seldom_blames_the_strong_player():
    moves = islice(strong_moves(Random(3)), 1_000)
    assert Counter(lesson.why.verdict for lesson, _ in moves)[Verdict.MISTAKE] <= 30


def test_any_hand_at_any_table_has_a_short_review_with_a_tip():
    rng = Random(4)
    for hand in (random_hand(rng)[-1] for _ in range(100)):
        told, tip = review(view(hand, rng.randrange(len(hand.cards))))
        assert len({lesson.why for lesson in told}) == len(told) <= 3
        assert tip in {Tip.WEIGH, *(lesson.why.tip for lesson in told)}
