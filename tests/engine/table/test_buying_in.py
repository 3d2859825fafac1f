import pytest

from engine import Reason
from engine.table import dealing, seating
from engine.table.money import Account, Cause, Holder, Transfer
from tests.engine.table.evening import (
    TRIPS,
    WALLET,
    deal,
    full_table,
    play,
    refused,
    stacks,
    table_of,
    to_wallet,
    win,
)


def test_sitting_down_changes_coins_into_chips():
    table = seating.join(table_of(), 1, WALLET, 300)
    assert stacks(table) == {1: 300}
    wallet, stack = Account(Holder.WALLET, 1), Account(Holder.STACK, 1)
    assert table.journal == (Transfer(wallet, stack, 300, Cause.BUY_IN),)


@pytest.mark.parametrize(
    ("ante", "wallet", "stack"),
    [(10, WALLET, 1000), (3, WALLET, 300), (10, 640, 640), (10, 200, 200)],
)
def test_the_usual_buy_in_is_100_antes_or_the_whole_wallet(ante, wallet, stack):
    assert stacks(seating.join(table_of(ante=ante), 1, wallet)) == {1: stack}


def test_a_buy_in_is_at_least_20_antes():
    assert stacks(seating.join(table_of(), 1, WALLET, 200)) == {1: 200}
    for amount in (199, 0, -200):
        with refused(Reason.BUY_IN_TOO_SMALL, least=200):
            seating.join(table_of(), 1, WALLET, amount)


def test_a_buy_in_is_at_most_the_wallet():
    assert stacks(seating.join(table_of(), 1, 5000, 5000)) == {1: 5000}
    with refused(Reason.WALLET_TOO_SMALL, wallet=5000):
        seating.join(table_of(), 1, 5000, 5001)


@pytest.mark.parametrize("amount", [None, 199, 200])
def test_a_wallet_below_the_smallest_buy_in_is_broke(amount):
    with refused(Reason.BROKE, least=200, wallet=199):
        seating.join(table_of(), 1, 199, amount)


def test_nobody_sits_twice():
    with refused(Reason.ALREADY_SEATED):
        seating.join(table_of(1000), 1, WALLET)


def test_whoever_sits_down_during_a_hand_plays_from_the_next():
    table = seating.join(deal(table_of(1000, 1000)), 3, WALLET)
    with refused(Reason.NOT_DEALT_IN):
        play(table, "3 look")
    assert deal(win(table, 1)).running.players == (1, 2, 3)


def test_a_rebuy_between_hands_reaches_the_stack_at_once():
    table = seating.rebuy(table_of(40), 1, WALLET)
    assert (stacks(table), to_wallet(table, 1)) == ({1: 1040}, -1000)


def test_a_rebuy_brings_the_stack_to_20_antes_at_least():
    assert stacks(seating.rebuy(table_of(40), 1, 160, 160)) == {1: 200}
    with refused(Reason.BUY_IN_TOO_SMALL, least=160):
        seating.rebuy(table_of(40), 1, WALLET, 159)
    with refused(Reason.BROKE, least=160, wallet=159):
        seating.rebuy(table_of(40), 1, 159)


def test_a_stack_of_20_antes_may_add_any_amount():
    assert stacks(seating.rebuy(table_of(200), 1, WALLET, 1)) == {1: 201}
    with refused(Reason.BUY_IN_TOO_SMALL, least=1):
        seating.rebuy(table_of(200), 1, WALLET, 0)
    with refused(Reason.WALLET_TOO_SMALL, wallet=0):
        seating.rebuy(table_of(200), 1, 0)


def test_only_someone_at_the_table_or_waiting_can_rebuy():
    assert seating.rebuy(full_table(waiting=1), 7, WALLET, 50).seat(7).stack == 1050
    with refused(Reason.NOT_SEATED):
        seating.rebuy(table_of(1000), 2, WALLET)


def test_a_rebuy_during_a_hand_reaches_the_stack_after_it():
    table = seating.rebuy(deal(table_of(1000, 1000)), 2, WALLET, 500)
    assert (table.seat(2).stack, to_wallet(table, 2)) == (990, 0)
    table = win(table, 1)
    assert (table.seat(2).stack, to_wallet(table, 2)) == (1490, -500)
    assert win(deal(table), 1).seat(2).stack == 1480


def test_a_rebuy_cannot_pay_for_a_bet_in_the_running_hand():
    table = seating.rebuy(deal(table_of(1000, 100)), 2, WALLET)
    with refused(Reason.CANNOT_PAY, price=100, stack=90):
        play(table, "1 raise 95", "2 call")


def test_an_onlookers_rebuy_need_not_wait_for_the_hand():
    table = seating.rebuy(deal(table_of(1000, 1000, 50)), 3, WALLET, 150)
    assert table.seat(3).stack == 200


def test_rebuys_in_one_hand_add_up_and_spend_no_coin_twice():
    table = seating.rebuy(deal(table_of(1000, 100)), 2, 500, 300)
    with refused(Reason.WALLET_TOO_SMALL, wallet=200):
        seating.rebuy(table, 2, 500, 201)
    with refused(Reason.WALLET_TOO_SMALL, wallet=0):
        seating.rebuy(table, 2, 250)
    assert win(seating.rebuy(table, 2, 500, 1), 1).seat(2).stack == 391


def test_the_bonus_is_paid_before_a_rebuy_gets_what_is_left():
    table = play(deal(table_of(1000, 100), TRIPS), "1 raise 65", "2 call")
    table = win(seating.rebuy(table, 2, 200, 200), 1, {1: 0, 2: 200})
    assert (table.seat(2).stack, to_wallet(table, 2)) == (170, -200)


def test_a_rebuy_shrinks_to_a_wallet_that_was_spent_elsewhere():
    table = seating.rebuy(deal(table_of(1000, 1000)), 2, WALLET, 500)
    assert win(table, 1, {1: 0, 2: 30}).seat(2).stack == 1020


def test_someone_who_is_leaving_cannot_buy_in():
    table = dealing.leave(deal(table_of(1000, 1000, 1000)), 2)
    for buy in (seating.join, seating.rebuy):
        with refused(Reason.ALREADY_LEAVING):
            buy(table, 2, WALLET)


def test_a_rebuy_that_is_on_its_way_ends_the_shortness():
    table = deal(table_of(1000, 100))
    assert table.is_short(table.seat(2))
    assert not table.is_short(seating.rebuy(table, 2, WALLET).seat(2))
