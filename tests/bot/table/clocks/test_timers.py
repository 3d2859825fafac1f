"""Which timers a table needs, with no bot around them."""

from bot.table.actions import timed
from bot.table.clocks.timers import Counting, timers_for
from bot.table.shown import LEAST_RESULT_SECONDS, ResultShown, Shown, TurnShown
from engine.computer import Level
from engine.table import dealing, pacing, seating
from tests.engine.table.evening import deal, play, table_of, win

NEXT_HAND_SECONDS = 10
PLAYING = deal(table_of(1000, 1000))
TURN = PLAYING.running.turn
RESTING = win(PLAYING, 1)


def timers(table, next_hand_seconds=NEXT_HAND_SECONDS, **shown):
    """The timers by their actions, but for the idle one, which every open table has."""
    wanted = timers_for(table, Shown(**shown), next_hand_seconds)
    return {timer.action: timer for timer in wanted if timer.action is not timed.close_idle}


def due(timer):
    return timer.since + timer.seconds


def test_a_turn_is_timed_from_when_it_is_shown():
    assert timers(PLAYING) == {}
    running = timers(PLAYING, turn=TurnShown(TURN, since=100))
    assert {action: due(timer) for action, timer in running.items()} == {
        timed.nudge: 115,
        timed.call_time: 145,
    }


def test_a_turn_that_is_still_on_show_does_not_time_the_next():
    assert timers(play(PLAYING, "1 call"), turn=TurnShown(TURN, 100, overdue=True)) == {}


def test_only_an_overdue_turn_ends_and_only_after_the_waiting_updates():
    time_out = timers(PLAYING, turn=TurnShown(TURN, 100, overdue=True))[timed.time_out]
    assert (time_out.arguments, time_out.counting) == ((TURN, 45, 100), Counting.CAUGHT_UP)


def test_a_look_or_auto_call_leaves_the_turns_timer_as_it_is():
    shown = TurnShown(TURN, 100)
    for table in (play(PLAYING, "1 look"), dealing.toggle_auto_call(PLAYING, 1)):
        before, after = (timers(each, turn=shown)[timed.call_time] for each in (PLAYING, table))
        assert before == after


def test_a_computer_player_needs_no_message_and_has_no_clock():
    table = play(deal(seating.add_computer(table_of(1000), Level.EASY)), "1 call")
    for shown in (None, TurnShown(table.running.turn, 100)):
        assert list(timers(table, turn=shown)) == [timed.play_itself]


def test_the_next_hand_waits_for_the_result_to_be_shown():
    assert timers(RESTING) == timers(RESTING, result=ResultShown(1, 100)) == {}
    assert due(timers(RESTING, result=ResultShown(1, 100, 130))[timed.deal_next]) == 140


def test_asking_for_a_deal_leaves_the_result_its_least_time():
    table, result = dealing.ask_for_deal(RESTING), ResultShown(1, 100, 100)
    assert timers(table) == {}
    assert due(timers(table, result=result)[timed.deal_next]) == 100 + LEAST_RESULT_SECONDS
    assert due(timers(table, 1, result=result)[timed.deal_next]) == 101


def test_a_table_that_cannot_be_shown_stands_still_until_it_is_idle():
    table = deal(seating.set_away(table_of(1000, 1000, 1000), 3, True))
    assert timed.give_up_seat in timers(table)
    shown = Shown(TurnShown(TURN, 100, overdue=True), failing=True)
    assert [timer.action for timer in timers_for(table, shown, 10)] == [timed.close_idle]


def test_a_pause_leaves_only_its_own_end():
    table = pacing.pause(seating.set_away(deal(table_of(1000, 1000, 50)), 3, True), 1, now=100)
    (only,) = timers_for(table, Shown(TurnShown(TURN, 100, overdue=True), pause_ends_at=7300), 10)
    assert (only.action, due(only), only.counting) == (timed.end_pause, 7300, Counting.ALWAYS)


def test_added_time_moves_the_end_of_the_turn():
    table = pacing.add_time(PLAYING, 1, TURN)
    assert due(timers(table, turn=TurnShown(TURN, 100))[timed.call_time]) == 190


def test_a_table_whose_chat_is_gone_is_abandoned_and_cleared_away_once_all_is_shown():
    assert list(timers(PLAYING, failing=True, chat_gone=True)) == [timed.abandon]
    closed = dealing.abandon(PLAYING)
    assert list(timers_for(closed, Shown(), 10)) == []
    assert list(timers(closed, finished=True)) == [timed.clear_away]
