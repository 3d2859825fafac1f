"""Pauses, added time and the last hand."""

from dataclasses import replace

import pytest

from engine import Reason
from engine.table import pacing, seating
from engine.table.events import Paused, Resumed, TimeAdded
from tests.engine.table.evening import deal, play, refused, table_of, win


@pytest.fixture
def table():
    return deal(table_of(1000, 1000))


@pytest.mark.parametrize(("asked", "until"), [((), 7300), ((60,), 160), ((7201,), 7300)])
def test_a_pause_lasts_as_long_as_asked_and_at_most_two_hours(table, asked, until):
    paused = pacing.pause(table, 2, 100, *asked)
    assert (paused.pause.by, paused.pause.until, paused.events[-1]) == (2, until, Paused())


def test_only_the_seated_pause_and_each_once_a_hand(table):
    with refused(Reason.NOT_SEATED):
        pacing.pause(table, 3, 0)
    for player in (1, 2):
        table = pacing.resume(pacing.pause(table, player, 0))
    assert (table.pause, table.events[-1]) == (None, Resumed())
    for player in (1, 2):
        with refused(Reason.ALREADY_PAUSED_ONCE):
            pacing.pause(table, player, 0)
    assert pacing.pause(deal(win(table, 1)), 1, 0).pause


def test_a_paused_table_takes_no_second_pause_and_no_time_and_only_it_resumes(table):
    paused = pacing.pause(table, 1, 0)
    with refused(Reason.PAUSED):
        pacing.pause(paused, 2, 0)
    with refused(Reason.PAUSED):
        pacing.add_time(paused, 1, table.running.turn)
    with refused(Reason.NOT_PAUSED):
        pacing.resume(table)


def test_time_is_added_to_ones_own_turn_while_it_lasts(table):
    turn = table.running.turn
    with refused(Reason.NOT_YOUR_TURN):
        pacing.add_time(table, 2, turn)
    for later in (play(table, "1 call", "2 call"), win(table, 1)):
        with refused(Reason.OUT_OF_DATE):
            pacing.add_time(later, 1, turn)


def test_each_player_adds_time_once_a_hand(table):
    for player in (1, 2):
        table = pacing.add_time(table, player, table.running.turn)
        assert table.events[-1] == TimeAdded(player)
        table = play(table, f"{player} call")
    assert table.running.time_added == {1: 0, 2: 1}
    with refused(Reason.TIME_ALREADY_ADDED):
        pacing.add_time(table, 1, table.running.turn)


def test_the_last_hands_count_a_running_one_and_can_be_taken_back(table):
    ending = pacing.end_after(deal(win(table, 1)), 3)
    assert ending.last_hand == 4
    assert pacing.end_after(ending, None).last_hand is None


def test_a_new_setup_leaves_the_last_hand_alone(table):
    ending = pacing.end_after(table, 3)
    assert seating.set_up(ending, replace(table.setup, match_hands=10)).last_hand == 3


def test_a_closing_table_takes_no_more_hands(table):
    with refused(Reason.TABLE_CLOSING):
        pacing.end_after(seating.close(table), 3)
