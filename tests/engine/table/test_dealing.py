from random import Random

import pytest

from engine import DECK, Action, Move, Reason
from engine.table import dealing, seating
from engine.table.money import POT, Cause, Transfer, stack_of, wallet_of
from engine.table.state import Turn
from tests.engine.table.evening import (
    TRIPS,
    WALLET,
    deal,
    flows,
    full_table,
    play,
    refused,
    seated,
    stacks,
    table_of,
    to_wallet,
    win,
)


def dealers(table):
    """Everyone whom chance makes the dealer of the next hand."""
    deals = (dealing.deal(table, dealing.Shuffle.by(Random(seed))).running for seed in range(40))
    return {running.players[running.hand.betting.dealer] for running in deals}


def test_a_deal_needs_two_players_and_no_running_hand():
    with refused(Reason.TOO_FEW_PLAYERS):
        dealing.deal(table_of(1000), dealing.Shuffle.by(Random(0)))
    with refused(Reason.HAND_RUNNING):
        dealing.deal(deal(table_of(1000, 1000)), dealing.Shuffle.by(Random(0)))


def test_the_generator_alone_decides_the_cards_and_any_card_can_come():
    hands = [
        dealing.deal(full_table(), dealing.Shuffle.by(Random(seed))).running.hand
        for seed in range(20)
    ]
    assert hands[0] == dealing.deal(full_table(), dealing.Shuffle.by(Random(0))).running.hand
    assert {card for hand in hands for held in hand.cards for card in held} == set(DECK)


def test_hands_are_numbered_from_1():
    table = table_of(1000, 1000)
    assert (table.hands_dealt, table.progress) == (0, None)
    table = play(deal(win(deal(table), 1)), "1 call")
    assert (table.last.number, table.hands_dealt, table.progress) == (1, 2, Turn(2, 1))


def test_the_first_dealer_is_random():
    assert dealers(table_of(1000, 1000, 1000)) == {1, 2, 3}


def test_the_last_winner_deals():
    assert dealers(win(deal(table_of(1000, 1000, 1000)), 2)) == {2}


def test_the_last_winner_still_deals_when_someone_else_has_left():
    assert dealers(dealing.leave(win(deal(table_of(1000, 1000, 1000)), 2), 1)) == {2}


def test_the_dealer_is_random_again_if_the_winner_has_left_even_to_come_back():
    table = dealing.leave(win(deal(table_of(1000, 1000, 1000)), 2), 2)
    assert dealers(table) == {1, 3}
    assert dealers(seating.join(table, 2, WALLET)) == {1, 2, 3}


def test_the_dealer_is_random_again_if_the_winner_is_not_dealt_in():
    table = win(deal(table_of(1000, 1000, 1000)), 2)
    assert dealers(seating.set_away(table, 2, True)) == {1, 3}


def test_every_payment_of_a_hand_is_in_the_journal_with_its_cause_and_number():
    table = play(deal(table_of(1000, 100), TRIPS), "1 raise 65", "2 call", "1 look")
    one, two = stack_of(1), stack_of(2)
    assert dealing.leave(win(table, 1), 1).journal == (
        Transfer(one, POT, 10, Cause.BET, 1),
        Transfer(two, POT, 10, Cause.BET, 1),
        Transfer(one, POT, 70, Cause.BET, 1),
        Transfer(two, POT, 70, Cause.BET, 1),
        Transfer(POT, one, 160, Cause.POT, 1),
        Transfer(two, one, 20, Cause.BONUS, 1),
        Transfer(wallet_of(2), one, 30, Cause.BONUS, 1),
        Transfer(one, wallet_of(1), 1130, Cause.CASH_OUT),
    )


def test_gains_add_up_over_hands_and_outlast_a_seat():
    table = win(deal(win(deal(table_of(1000, 1000, 1000), TRIPS), 1)), 2)
    assert dealing.leave(table, 3).gains == {1: 110, 2: -40, 3: -70}


def test_a_players_chips_include_bets_that_they_may_still_win():
    table = play(deal(table_of(1000, 800, 600)), "1 call", "2 fold")
    assert [table.chips_of(player) for player in (1, 2, 3, 4)] == [1000, 790, 600, 0]
    assert win(table, 3).chips_of(1) == 985


def test_an_action_for_another_hand_is_out_of_date():
    table = deal(table_of(1000, 1000))
    assert dealing.in_hand(table, 1) == table.running
    for later in (win(table, 1), deal(win(table, 1))):
        with refused(Reason.OUT_OF_DATE):
            dealing.in_hand(later, 1)


def test_a_time_out_for_a_turn_that_is_over_does_nothing():
    table = deal(table_of(1000, 1000, 1000))
    for later in (play(table, "1 call"), win(table, 1), deal(win(table, 1))):
        with refused(Reason.OUT_OF_DATE):
            dealing.time_out(later, table.running.turn)


def test_a_look_or_a_fold_out_of_turn_does_not_end_the_turn():
    table = deal(table_of(1000, 1000, 1000))
    later = play(table, "1 look", "2 look", "3 fold")
    assert dealing.on_turn(later, table.running.turn).to_act == 1


def test_a_move_is_recorded_under_the_players_seat_in_the_hand():
    table = dealing.play(deal(table_of(50, 1000, 1000)), 2, Action.CALL)
    assert table.running.hand.betting.history[-1].move == Move(0, Action.CALL)


def test_nobody_moves_between_hands():
    assert win(deal(table_of(1000, 1000)), 1).last.to_act is None
    with refused(Reason.NOT_DEALT_IN):
        play(table_of(1000, 1000), "1 call")


def test_leaving_between_hands_returns_the_stack_at_once():
    table = dealing.leave(table_of(1000, 700), 2)
    assert (seated(table), to_wallet(table, 2)) == ([1], 700)
    with refused(Reason.NOT_SEATED):
        dealing.leave(table, 2)


def test_leaving_in_a_hand_is_a_fold_and_the_stack_follows_the_payout():
    table = dealing.leave(deal(table_of(1000, 1000, 1000)), 2)
    assert (table.running.is_live(2), seated(table), to_wallet(table, 2)) == (False, [1, 2, 3], 0)
    table = win(table, 1)
    assert (stacks(table), to_wallet(table, 2)) == ({1: 1020, 3: 990}, 990)


def test_an_onlooker_leaves_without_waiting_for_the_hand():
    table = dealing.leave(deal(table_of(1000, 1000, 50)), 3)
    assert (seated(table), to_wallet(table, 3)) == ([1, 2], 50)


def test_a_kicked_player_plays_the_hand_out_and_keeps_what_they_win():
    table = seating.dismiss(deal(table_of(1000, 1000)), 1)
    table = dealing.pay_out(play(table, "1 compare 1"), {1: 0, 2: 0})
    assert (seated(table), to_wallet(table, 1)) == ([2], 1010)


@pytest.mark.parametrize(("cards", "bonus"), [("3s 4s 5s", 30), (TRIPS, 50), ("2s 3h 5d", 100)])
def test_leaving_dodges_no_bonus(cards, bonus):
    table = play(deal(table_of(1000, 1000, 1000, 1000), cards), "2 fold")
    table = win(dealing.leave(dealing.leave(table, 2), 3), 1)
    assert stacks(table) == {1: 1030 + 3 * bonus, 4: 990 - bonus}
    assert to_wallet(table, 2) == to_wallet(table, 3) == 990 - bonus


@pytest.mark.parametrize(("wallet", "taken"), [(WALLET, 30), (30, 30), (7, 7), (0, 0)])
def test_the_bonus_takes_the_stack_then_the_wallet_and_stops_at_zero(wallet, taken):
    table = play(deal(table_of(1000, 100), TRIPS), "1 raise 65", "2 call")
    table = dealing.pay_out(dealing.leave(table, 2), {1: 5, 2: wallet})
    assert (stacks(table), to_wallet(table, 2)) == ({1: 1100 + taken}, -taken)
    assert (table.last.wallets, table.last.settlement.bonus) == ((5, wallet), (0, 20 + taken))


def test_only_those_dealt_in_pay_the_bonus():
    table = seating.join(deal(table_of(1000, 1000, 99), TRIPS), 4, WALLET)
    assert stacks(win(table, 1)) == {1: 1060, 2: 940, 3: 99, 4: 1000}


def test_closing_returns_every_stack():
    table = seating.close(full_table(waiting=1))
    assert (table.closed, table.everyone) == (True, ())
    assert [to_wallet(table, player) for player in range(1, 8)] == [1000] * 6 + [0]


def test_closing_waits_for_the_running_hand():
    table = seating.close(deal(table_of(1000, 1000)))
    assert (table.closed, seated(table)) == (False, [1, 2])
    table = win(play(table, "1 call"), 2)
    assert (table.closed, to_wallet(table, 1), to_wallet(table, 2)) == (True, 985, 1015)


def test_a_closing_table_starts_nothing_new():
    table = seating.close(deal(table_of(1000, 1000)))
    for action in (
        lambda: seating.join(table, 3, WALLET),
        lambda: seating.rebuy(table, 1, WALLET),
        lambda: seating.close(table),
        lambda: dealing.deal(win(table, 1), dealing.Shuffle.by(Random(0))),
    ):
        with refused(Reason.TABLE_CLOSING):
            action()


def test_a_void_hand_returns_every_bet_even_to_those_who_are_out():
    table = play(deal(table_of(1000, 900, 800, 700), TRIPS), "1 raise 20", "2 compare 0", "3 call")
    table = dealing.abandon(seating.rebuy(dealing.leave(table, 3), 4, WALLET))
    assert [to_wallet(table, player) for player in (1, 2, 3, 4)] == [1000, 900, 800, 700]
    assert (table.closed, flows(table)[POT], table.gains) == (True, 0, {})
    assert (table.last.number, table.last.settlement) == (1, None)
    assert Transfer(POT, stack_of(2), 60, Cause.REFUND, 1) in table.journal


def test_abandoning_a_table_between_hands_undoes_nothing():
    played = win(deal(table_of(1000, 1000)), 1)
    table = dealing.abandon(played)
    assert (table.closed, table.last, to_wallet(table, 1)) == (True, played.last, 1010)


def test_an_idle_table_closes_unless_play_has_gone_on():
    fresh = table_of(1000, 1000)
    table = deal(fresh)
    assert dealing.close_idle(fresh, None).closed
    assert dealing.close_idle(table, table.progress).closed
    for later, progress in ((table, None), (play(table, "1 call"), table.progress)):
        with refused(Reason.OUT_OF_DATE):
            dealing.close_idle(later, progress)
