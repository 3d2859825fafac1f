import pytest

from engine import (
    Action,
    Hand,
    Kind,
    Move,
    Played,
    Reason,
    Rules,
    Status,
    parse_cards,
    settle,
    view,
)
from tests.engine.table.evening import PLAIN_HANDS, TRIPS, refused


def hand_of(*moves, cards=PLAIN_HANDS[:3], stack=1000, **rules):
    """A hand in which seat 0 has `stack` and acts first."""
    stacks = [stack] + [1000] * (len(cards) - 1)
    hand = Hand.start(Rules(**rules), len(cards) - 1, stacks, list(map(parse_cards, cards)))
    for move in moves:
        hand = hand.play(Move.parse(move))
    return hand


def menu(hand):
    return {str(move): price for move, price in hand.betting.legal_moves(hand.betting.turn).items()}


def test_the_first_call_or_raise_opens_the_betting():
    assert not hand_of("0 look", "0 compare 1").betting.opened
    assert hand_of("0 call").betting.opened
    assert hand_of("0 raise 5").betting.opened


def test_the_listed_raises_are_the_smallest_and_the_largest():
    assert menu(hand_of()) == {
        "0 look": 0,
        "0 call": 5,
        "0 raise 5": 10,
        "0 raise 95": 100,
        "0 compare 1": 10,
        "0 compare 2": 10,
        "0 fold": 0,
    }


def test_a_raise_is_bounded_by_the_cap_and_by_the_stack():
    assert hand_of(cap=101).betting.raise_steps(0) == range(5, 46)
    assert hand_of(stack=51).betting.raise_steps(0) == range(5, 37)
    assert hand_of("0 look", stack=51).betting.raise_steps(0) == range(5, 16)


@pytest.mark.parametrize(
    ("moves", "rules", "reason", "figures"),
    [
        (["0 call", "0 look"], {"blind_rounds": 3}, Reason.MUST_STAY_BLIND, {"turns": 2}),
        (["0 raise 3"], {"ante": 7}, Reason.RAISE_TOO_SMALL, {"least": 4}),
        (["0 raise 46"], {"cap": 101}, Reason.OVER_CAP, {"cap": 101}),
        (["0 compare 1"], {"compare_from": 3}, Reason.COMPARE_TOO_EARLY, {"round": 3}),
    ],
)
def test_a_refusal_gives_the_figures_that_explain_it(moves, rules, reason, figures):
    hand = hand_of(*moves[:-1], **rules)
    with refused(reason, **figures):
        hand.play(Move.parse(moves[-1]))


def test_no_all_in_while_the_final_call_can_be_paid():
    assert menu(hand_of(stack=15, bet_limit=1)) == {"0 look": 0, "0 call": 5, "0 fold": 0}


@pytest.mark.parametrize(("stack", "all_in"), [(25, None), (24, 9), (15, 0)])
def test_all_in_in_the_last_round_is_for_whoever_cannot_pay_the_compare(stack, all_in):
    hand = hand_of("0 call", "1 call", "2 call", stack=stack, bet_limit=1)
    assert menu(hand).get("0 allin") == all_in


def test_a_failed_all_in_meets_only_the_first_in_playing_order_whom_it_did_not_beat():
    best, second, third, worst = PLAIN_HANDS[:4]
    hand = hand_of("0 allin", "1 fold", "2 fold", cards=(third, worst, second, best), stack=10)
    assert [seat for seat, cards in enumerate(view(hand, 0).cards) if cards] == [0, 2]


def test_the_history_says_what_each_move_cost_and_whom_it_beat():
    betting = hand_of("0 raise 10", "1 compare 0", "2 fold").betting
    assert betting.history == (
        Played(Move(0, Action.RAISE, 10), price=15, stake=15, beaten=()),
        Played(Move(1, Action.COMPARE, 0), price=30, stake=15, beaten=(1,)),
        Played(Move(2, Action.FOLD), price=0, stake=15, beaten=()),
    )
    assert [p.status for p in betting.players] == [Status.LIVE, Status.BEATEN, Status.FOLDED]


@pytest.mark.parametrize(("a23", "winner"), [(False, 2), (True, 0)])
def test_the_forced_showdown_ranks_by_the_tables_rules_and_leaves_one_live(a23, winner):
    cards = ("Ah 2d 3c", "Js 9h 7d", "Ks Kh 4c", "Ts 8d 6c")
    calls = [f"{seat} call" for seat in range(4)]
    hand = hand_of(*calls, "0 compare 1", "2 compare 3", cards=cards, bet_limit=1, a23=a23)
    assert (hand.outcome.winner, hand.betting.live) == (winner, (winner,))


@pytest.mark.parametrize(
    ("cards", "bonus", "kind"),
    [(TRIPS, True, Kind.TRIPS), (TRIPS, False, None), ("As Ah Kd", True, None)],
)
def test_a_win_by_folds_tells_the_kind_of_hand_only_if_it_earned_a_bonus(cards, bonus, kind):
    hand = hand_of("1 fold", cards=(cards, PLAIN_HANDS[1]), bonus=bonus)
    assert settle(hand, [0, 0]).bonus_kind is kind


def test_each_stack_needs_its_cards():
    with pytest.raises(ValueError, match="shorter"):
        Hand.start(Rules(), 0, [100] * 3, list(map(parse_cards, PLAIN_HANDS[:2])))


def test_printing_a_hand_does_not_tell_whom_a_failed_all_in_met():
    best, middle, worst = PLAIN_HANDS[:3]
    deals = ((middle, best, worst), (middle, worst, best))
    first, second = (hand_of("0 allin", cards=cards, stack=10) for cards in deals)
    assert repr(first) == repr(second)
