from dataclasses import replace
from random import Random

from engine import Action, Move, Reason, view
from engine.computer import Level
from engine.table import dealing, seating
from engine.table.money import HOUSE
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
    waiting,
    win,
)


def play_itself(table):
    return dealing.play_itself(table, table.running.turn, Random(0))


def with_computers(table, count):
    for _ in range(count):
        table = seating.add_computer(table, Level.EASY)
    return table


def auto_calling(*stacks, **choices):
    """A hand in which person 2 has switched auto-call on, and person 1 is to act."""
    return dealing.toggle_auto_call(deal(table_of(*stacks, **choices)), 2)


def test_auto_call_calls_on_each_of_the_players_turns():
    table = auto_calling(1000, 1000)
    for stack in (985, 980):
        assert not dealing.plays_itself(table.running)
        table = play_itself(play(table, "1 call"))
        assert table.seat(2).stack == stack


def test_auto_call_stops_at_its_players_look_but_not_at_anothers():
    assert play(auto_calling(1000, 1000), "1 look").running.auto_callers == {2}
    running = play(auto_calling(1000, 1000), "2 look").running
    assert (running.auto_callers, running.auto_call_stops) == (set(), {2: "looked"})


def test_why_an_auto_call_stopped_is_kept_until_its_player_has_taken_a_turn():
    table = play(auto_calling(1000, 1000), "1 raise 5", "2 look")
    assert table.running.auto_call_stops == {2: "raised"}
    assert play(table, "2 call").running.auto_call_stops == {}


def test_a_second_tap_switches_only_ones_own_auto_call_off():
    table = dealing.toggle_auto_call(auto_calling(1000, 1000), 1)
    table = dealing.toggle_auto_call(table, 2)
    assert table.running.auto_callers == {1}
    with refused(Reason.OUT_OF_DATE):
        play_itself(play_itself(table))


def test_auto_call_stops_when_the_stake_changes():
    assert not play(auto_calling(1000, 1000), "1 raise 5").running.auto_callers


def test_auto_call_stops_at_the_last_round():
    table = play_itself(play(auto_calling(1000, 1000, bet_limit=1), "1 call"))
    assert not table.running.auto_callers
    with refused(Reason.CANNOT_AUTO_CALL):
        dealing.toggle_auto_call(table, 2)


def test_auto_call_never_goes_all_in():
    table = dealing.toggle_auto_call(play(deal(table_of(1000, 100)), "1 raise 45"), 2)
    assert not play_itself(table).running.auto_callers


def test_auto_call_ends_with_the_players_part_in_the_hand():
    table = auto_calling(1000, 1000, 1000)
    assert not play(table, "1 compare 1").running.auto_callers
    assert not win(table, 2).last.auto_callers


def test_a_turn_that_plays_itself_cannot_time_out():
    for table in (auto_calling(1000, 1000), deal(with_computers(table_of(1000), 1))):
        table = play(table, "1 call")
        with refused(Reason.OUT_OF_DATE):
            dealing.time_out(table, table.running.turn)


def test_the_house_stakes_a_computer_player_and_takes_its_stack_back():
    table = with_computers(table_of(1000), 2)
    assert (stacks(table), flows(table)[HOUSE]) == ({1: 1000, -1: 1000, -2: 1000}, -2000)
    table = seating.dismiss(table, -1)
    assert flows(table)[HOUSE] == -1000
    assert seated(with_computers(table, 1)) == [1, -2, -1]


def test_a_computer_player_needs_a_free_seat_at_an_open_table():
    with refused(Reason.TABLE_FULL, seats=6):
        with_computers(full_table(), 1)
    with refused(Reason.TABLE_CLOSING):
        with_computers(seating.close(table_of()), 1)


def test_a_computer_player_below_20_antes_is_staked_anew_at_the_deal():
    table = with_computers(table_of(10_000, ante=2), 1)
    for ante, stack in ((10, 200), (11, 1100), (50, 5000)):
        raised = table.setup.with_stakes(ante, None)
        assert dealing.line_up(replace(table, setup=raised))[0].seat(-1).stack == stack


def test_computer_players_never_play_without_a_person():
    table = with_computers(table_of(1000), 2)
    assert dealing.can_deal(table)
    with refused(Reason.TOO_FEW_PLAYERS):
        dealing.deal(seating.set_away(table, 1, True), dealing.Shuffle.by(Random(0)))


def test_a_computer_player_gives_up_its_seat_before_a_person_who_sits_out():
    table = seating.set_away(with_computers(table_of(1000, 1000, 1000), 3), 2, True)
    assert seated(seating.join(table, 4, WALLET)) == [1, 2, 3, -1, -2, 4]


def test_a_computer_player_finishes_its_hand_before_giving_up_its_seat():
    table = seating.join(deal(with_computers(table_of(1000), 5)), 2, WALLET)
    assert waiting(table) == [2]
    assert seated(win(table, 1)) == [1, -1, -2, -3, -4, 2]


def test_a_computer_player_has_no_wallet_for_the_bonus():
    table = with_computers(table_of(10_000, cap=100), 1)
    table = play(deal(table, TRIPS), "1 raise 480")
    table = dealing.play(dealing.play(table, -1, Action.CALL), 1, Action.CALL)
    table = win(dealing.play(table, -1, Action.CALL), 1)
    assert (table.last.settlement.bonus, flows(table)[HOUSE]) == ((0, 20), -1000)
    assert not table.sits_out(table.seat(-1))


def test_a_computer_player_gets_only_its_own_view_and_moves_on_after_a_look(monkeypatch):
    asked, rng = [], Random(0)

    def decide(level, known, chance):
        asked.append((level, known, chance))
        return Move(1, Action.RAISE, 20) if known.own_cards else Move(1, Action.LOOK)

    monkeypatch.setattr(dealing, "decide", decide)
    table = play(deal(seating.add_computer(table_of(1000), Level.STRONG)), "1 look", "1 call")
    blind = table.running.hand
    seen = blind.play(Move(1, Action.LOOK))
    table = dealing.play_itself(table, table.running.turn, rng)
    assert asked == [(Level.STRONG, view(blind, 1), rng), (Level.STRONG, view(seen, 1), rng)]
    assert (table.running.to_act, table.seat(-1).stack) == (1, 940)


def test_a_strong_computer_player_now_and_then_shows_the_bluff_that_it_won_with():
    table = deal(seating.add_computer(table_of(1000), Level.STRONG), TRIPS, "8c 4h 2c")
    computer = table.running.players[1]
    table = dealing.play(play(table, "1 call"), computer, Action.LOOK)
    table = play(dealing.play(table, computer, Action.RAISE, 10), "1 fold")
    paid = (dealing.pay_out(dealing.let_winner_show(table, Random(n)), {}) for n in range(20))
    assert {view(each.last.hand).cards[1] is None for each in paid} == {True, False}
