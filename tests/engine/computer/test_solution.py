from itertools import pairwise
from random import Random

import pytest

from engine import DECK, Action, Hand, Move, Rules, view
from engine.computer.bands import WIDTHS
from engine.computer.crowd import network
from engine.computer.decision import Decision
from engine.computer.solution import book
from engine.computer.solution.duel import Duel, Terms
from engine.computer.solution.grid import POINTS, neighbours
from engine.computer.solution.play import solved_moves
from engine.computer.strong import solved_chances, strong
from tests.random_play import random_hand


def after(moves, stacks=None, **rules):
    """The decision after `moves`. Seat 0 deals, so seat 1 moves first."""
    hand = Hand.deal(Rules(**rules), 0, stacks or [1000] * 2, DECK)
    for move in filter(None, moves.split(",")):
        hand = hand.play(Move.parse(move))
    return Decision.of(view(hand, hand.betting.turn))


def solved(moves, **table):
    return solved_moves(book.shipped(), after(moves, **table))


def test_all_that_is_shipped_fits_in_two_megabytes():
    networks = sum(len(network.file_for(dealt).read_bytes()) for dealt in (3, 4))
    assert len(book.shipped().data) + networks < 1_990_000


def test_a_duel_is_the_mean_of_its_neighbours():
    corners = neighbours(Duel(Terms.of(Rules()), 130, 27, 640, 650, 20))
    assert len(corners) == 4
    assert sum(weight for _, weight in corners) == pytest.approx(1)
    assert sum(w * POINTS[point].stake_in_pots for point, w in corners) == pytest.approx(27 / 130)


def test_a_duel_has_the_engines_prices():
    rng, checked = Random(1), 0
    for hand in (hand for _ in range(150) for hand in random_hand(rng)[:-1]):
        betting = hand.betting
        if len(betting.live) != 2:
            continue
        seat, rules = betting.turn, betting.rules
        mover, other = (betting.players[each] for each in (seat, *betting.opponents(seat)))
        left = max(rules.bet_limit - mover.turns, 0)
        duel = Duel(Terms.of(rules), betting.pot, betting.stake, mover.stack, other.stack, left)
        duel = duel._replace(seen=mover.seen)
        prices = {move.action: price for move, price in betting.legal_moves(seat).items()}
        assert duel.can_bet == (Action.CALL in prices)
        assert duel.showdown_price == prices.get(Action.COMPARE, prices.get(Action.ALL_IN))
        assert duel.stay_price == betting.price(Decision(betting, seat, None).stay())
        checked += 1
    assert checked > 100


def test_it_has_a_move_wherever_its_own_play_leads_at_any_table_for_two():
    rng = Random(2)
    for _ in range(500):
        ante, rounds = rng.choice([1, 10, 1000]), rng.choice([1, 2, 4, 10, 30])
        rules = Rules(
            ante=ante,
            cap=ante * rng.choice([2, 20, 1000]),
            bet_limit=rounds,
            blind_rounds=rng.choice([0, 0, rng.randint(0, rounds)]),
            compare_fee=rng.choice([1, 2]),
        )
        stacks = [ante * rng.randint(1, rng.choice([10, 100, 5000])) for _ in range(2)]
        hand = Hand.deal(rules, rng.randrange(2), stacks, rng.sample(DECK, 6))
        while (seat := hand.betting.turn) is not None:
            decision = Decision.of(view(hand, seat))
            if seat == 0:
                assert solved_chances(decision)
                hand = hand.play(strong(decision, rng))
            else:  # One who raises by any amount, and never lets the hand end.
                stake = round(hand.betting.stake * rng.uniform(0.5, 2.5))
                raised = decision.raise_to(stake) if stake > hand.betting.stake else None
                look = decision.look() if rng.random() < 0.3 else None
                hand = hand.play(look or raised or decision.stay())


def test_a_look_out_of_turn_changes_nothing_until_its_player_bets():
    assert solved("1 call,1 look") == solved("1 call")
    assert solved("0 look,1 look,1 call,0 call") == solved("1 look,1 call,0 look,0 call")


def test_the_same_duel_in_larger_chips_is_played_alike():
    small = solved("1 look,1 raise 500,0 look", ante=1000, stacks=[10**5] * 2)
    large = solved("1 look,1 raise 50000,0 look", ante=10**5, stacks=[10**7] * 2)
    assert small[Move(0, Action.FOLD)] == pytest.approx(large[Move(0, Action.FOLD)])


def test_a_deep_stack_counts_on_no_cheap_all_in_because_the_other_is_short():
    moves, fold = "1 call,0 raise 20,1 look", Move(1, Action.FOLD)
    against_short, even, short = (
        solved(moves, stacks=stacks)[fold] for stacks in ([250, 1500], [1500, 1500], [250, 250])
    )
    assert against_short == even != short


@pytest.mark.parametrize(
    ("moves", "rules", "move"),
    [
        ("", {"blind_rounds": 3}, "1 call"),
        ("1 raise 95", {"blind_rounds": 1}, "0 call"),
        ("1 raise 45", {"blind_rounds": 3}, "0 fold"),
        ("1 raise 5,0 raise 9,1 call,0 raise 19", {"cap": 1000}, "1 look"),
    ],
)
def test_blind_play_minds_how_long_it_is_forced_and_how_high_the_cap_is(moves, rules, move):
    assert list(solved(moves, **rules)) == [Move.parse(move)]


def test_a_larger_raise_makes_more_hands_fold_with_no_jump_between_sizes():
    def folds(step):
        moves = solved(f"1 look,1 raise {step},0 look")
        wholes = [sum(weights) for weights in zip(*moves.values(), strict=True)]
        folding = moves[Move(0, Action.FOLD)]
        return sum(w * fold / whole for w, fold, whole in zip(WIDTHS, folding, wholes, strict=True))

    shares = [folds(step) for step in range(25, 96, 5)]
    assert shares == sorted(shares)
    assert max(b - a for a, b in pairwise(shares)) < 0.06
