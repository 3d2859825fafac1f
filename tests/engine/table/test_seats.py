from dataclasses import replace

from engine import Reason
from engine.table import dealing, seating
from tests.engine.table.evening import (
    WALLET,
    deal,
    full_table,
    refused,
    seated,
    table_of,
    to_wallet,
    waiting,
    win,
)


def test_a_seventh_person_buys_in_and_waits():
    table = full_table(waiting=2)
    assert (seated(table), waiting(table)) == ([1, 2, 3, 4, 5, 6], [7, 8])
    assert table.seat(7).stack == -to_wallet(table, 7) == 1000
    assert deal(table).running.players == (1, 2, 3, 4, 5, 6)


def test_a_free_seat_goes_to_whoever_has_waited_longest():
    table = dealing.leave(full_table(waiting=2), 3)
    assert (seated(table), waiting(table)) == ([1, 2, 4, 5, 6, 7], [8])


def test_leaving_the_waiting_list_returns_the_buy_in():
    table = dealing.leave(deal(full_table(waiting=2)), 7)
    assert (waiting(table), to_wallet(table, 7)) == ([8], 0)


def test_someone_who_waits_can_neither_join_again_nor_sit_out():
    with refused(Reason.ALREADY_WAITING):
        seating.join(full_table(waiting=1), 7, WALLET)
    with refused(Reason.ALREADY_WAITING):
        seating.set_away(full_table(waiting=1), 7, True)


def test_the_waiting_list_holds_20():
    table = full_table(waiting=20)
    with refused(Reason.WAITING_LIST_FULL, most=20):
        seating.join(table, 99, WALLET)


def test_only_stacks_of_10_antes_are_dealt_in():
    table = deal(table_of(100, 99, 1000))
    assert table.running.players == (1, 3)
    assert [table.sits_out(seat) for seat in table.seats] == [False, True, False]


def test_a_short_stack_plays_again_once_it_rebuys():
    table = table_of(1000, 99)
    assert not dealing.can_deal(table)
    assert dealing.can_deal(seating.rebuy(table, 2, WALLET))


def test_a_short_stack_keeps_its_seat_from_someone_waiting_through_the_next_hand():
    table = win(deal(seating.join(table_of(1000, 100, *[1000] * 4), 7, WALLET)), 1)
    assert deal(seating.rebuy(table, 2, WALLET)).running.players == (1, 2, 3, 4, 5, 6)
    table = deal(table)
    assert (table.running.players, waiting(table)) == ((1, 3, 4, 5, 6), [7])
    table = win(table, 1)
    assert (seated(table), to_wallet(table, 2)) == ([1, 3, 4, 5, 6, 7], 90)


def test_a_time_out_keeps_its_seat_from_someone_waiting_through_the_next_hand():
    table = deal(full_table(waiting=1))
    table = deal(win(dealing.time_out(table, table.running.turn), 2))
    assert waiting(table) == [7]
    assert seated(win(table, 2)) == [2, 3, 4, 5, 6, 7]
    assert seated(win(seating.set_away(table, 1, False), 2)) == [1, 2, 3, 4, 5, 6]


def test_someone_who_sits_out_is_not_dealt_in_until_they_are_back():
    table = deal(seating.set_away(table_of(1000, 1000, 1000), 2, True))
    assert (table.running.players, table.seat(2).stack) == ((1, 3), 1000)
    assert deal(win(seating.set_away(table, 2, False), 1)).running.players == (1, 2, 3)


def test_sitting_out_starts_with_the_next_hand():
    table = seating.set_away(deal(full_table(waiting=1)), 2, True)
    assert table.running.is_live(2)
    assert not table.sits_out(table.seat(2))
    assert seated(win(table, 1)) == [1, 3, 4, 5, 6, 7]


def test_the_newest_seat_that_sits_out_goes_to_a_newcomer():
    table = full_table()
    for player in (2, 3, 5):
        table = seating.set_away(table, player, True)
    table = seating.join(table, 7, WALLET)
    assert (seated(table), to_wallet(table, 5)) == ([1, 2, 3, 4, 6, 7], 1000)


def test_running_out_of_time_is_a_fold_and_sits_the_player_out():
    table = deal(table_of(1000, 1000, 1000))
    table = dealing.time_out(table, table.running.turn)
    assert (table.running.is_live(1), table.running.to_act) == (False, 2)
    assert deal(win(table, 2)).running.players == (2, 3)


def test_a_seat_is_given_up_with_its_stack_unless_the_player_is_back():
    away = seating.set_away(table_of(1000, 700, 99), 2, True)
    table = seating.give_up_seat(seating.give_up_seat(away, 2), 3)
    assert (seated(table), to_wallet(table, 2), to_wallet(table, 3)) == ([1], 700, 99)
    with refused(Reason.OUT_OF_DATE):
        seating.give_up_seat(seating.set_away(away, 2, False), 2)


def test_someone_who_is_leaving_cannot_come_back():
    with refused(Reason.ALREADY_LEAVING):
        seating.set_away(dealing.leave(deal(full_table()), 2), 2, False)


def test_seats_do_not_rotate_by_default():
    table = full_table(waiting=1)
    for _ in range(5):
        table = win(deal(table), 3)
    assert waiting(table) == [7]


def test_rotation_sends_the_longest_seated_to_the_back_of_the_list_every_few_hands():
    table, lists = full_table(waiting=2, rotate_every=3), []
    for _ in range(6):
        table = win(deal(table), 3)
        lists.append(waiting(table))
    assert lists == [[7, 8], [7, 8], [8, 1], [8, 1], [8, 1], [1, 2]]
    assert seated(table) == [3, 4, 5, 6, 7, 8]
    assert (table.seat(1).stack, to_wallet(table, 1)) == (970, 0)


def test_rotation_counts_only_hands_in_a_row_at_whose_end_someone_waited():
    table = win(deal(full_table(waiting=1, rotate_every=2)), 3)
    table = win(deal(dealing.leave(table, 7)), 3)
    table = win(deal(seating.join(table, 8, WALLET)), 3)
    assert waiting(table) == [8]
    assert waiting(win(deal(table), 3)) == [1]


def test_nobody_is_rotated_out_when_a_seat_comes_free_anyway():
    table = win(dealing.leave(deal(full_table(waiting=1, rotate_every=1)), 4), 1)
    assert (seated(table), waiting(table)) == ([1, 2, 3, 5, 6, 7], [])


def test_rotation_waits_for_a_seat_that_is_held():
    table = deal(full_table(waiting=1, rotate_every=1))
    held = replace(table.seat(1), away=True, held_through=2)
    table = win(table.with_seat(held), 2)
    assert table.seats[0].player == 1
    table = win(deal(seating.set_away(table, 1, False)), 2)
    assert table.waiting[0].player == 1


def test_running_out_of_time_in_every_hand_puts_rotation_off_only_once():
    table, lists = full_table(waiting=1, rotate_every=2), []
    for _ in range(3):
        table = deal(seating.set_away(table, 1, False))
        table = win(dealing.time_out(table, table.running.turn), 2)
        lists.append(waiting(table))
    assert lists == [[7], [7], [1]]


def test_the_news_that_someone_waits_goes_when_they_sit_again_or_leave():
    table = win(deal(full_table(waiting=1, rotate_every=1)), 2)
    assert [told.player for told in table.news] == [1]
    for leaver in (1, 3):
        assert not [told for told in dealing.leave(table, leaver).news if told.departure]
