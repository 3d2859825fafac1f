from dataclasses import FrozenInstanceError, replace

import pytest

from engine import Rules
from engine.settings import RuleOutOfRange
from engine.table.setup import CHOICES, PRESETS, Setup
from tests.engine.table.evening import SETUP, deal, play, table_of, win

ODD = Setup(
    Rules(
        ante=7,
        cap=100,
        bet_limit=6,
        compare_from=2,
        blind_rounds=3,
        a23=True,
        bonus=False,
        straight_over_flush=True,
        special="aces",
        suit_ties=True,
        compare_fee=1,
    ),
    turn_seconds=20,
    rotate_every=4,
)


def test_choosing_nothing_changes_nothing():
    assert ODD.choose({}) == ODD


def test_the_choices_say_all_that_there_is_to_a_setup():
    assert SETUP.choose(ODD.choices) == ODD
    assert ODD.choose(SETUP.choices) == SETUP


def test_the_house_game_is_one_blind_round_compare_from_round_3_and_a23():
    assert SETUP.choose(PRESETS["house"]).rules == Rules(blind_rounds=1, compare_from=3, a23=True)


def test_waits_are_cut_to_fit_a_lower_bet_limit():
    rules = ODD.choose({"bet_limit": 1}).rules
    assert (rules.compare_from, rules.blind_rounds) == (1, 1)


@pytest.mark.parametrize(
    ("ante", "cap", "rules"),
    [
        (None, None, Rules()),
        (50, None, Rules(ante=50, cap=1000)),
        (None, 25, Rules(ante=10, cap=25)),
        (3, 3000, Rules(ante=3, cap=3000)),
    ],
)
def test_the_cap_follows_the_ante_unless_it_is_given(ante, cap, rules):
    assert SETUP.with_stakes(ante, cap) == replace(SETUP, rules=rules)


@pytest.mark.parametrize(
    ("ante", "cap", "fault"),
    [
        (0, None, ("ante", 1, 1_000_000)),
        (10**400, None, ("ante", 1, 1_000_000)),
        (5, 9, ("cap", 10, 5000)),
        (None, 0, ("cap", 20, 10_000)),
    ],
    ids=["no ante", "absurd ante", "low cap", "no cap"],
)
def test_stakes_out_of_range_name_the_rule_and_its_range(ante, cap, fault):
    with pytest.raises(RuleOutOfRange) as caught:
        SETUP.with_stakes(ante, cap)
    assert (caught.value.rule, caught.value.low, caught.value.high) == fault


def test_a_new_setup_applies_from_the_next_hand():
    table = play(replace(deal(table_of(1000, 1000)), setup=ODD), "1 look", "1 call")
    assert (table.running.hand.betting.pot, table.running.turn_seconds) == (30, 45)
    running = deal(win(table, 1)).running
    assert (running.hand.betting.rules, running.turn_seconds) == (ODD.rules, 20)


def test_a_chosen_cap_keeps_its_share_of_a_new_ante():
    assert ODD.with_stakes(14, None).rules.cap == 200


def test_the_sheets_preset_restores_the_default_rules_and_keeps_the_ante_and_the_pace():
    assert ODD.choose(PRESETS["sheet"]) == replace(ODD, rules=Rules(ante=7))


def test_the_sheets_preset_keeps_the_seats():
    assert SETUP.choose({"seats": 9}).choose(PRESETS["sheet"]).rules.seats == 9


@pytest.mark.parametrize("name", ["seats", "compare_fee", "blind_rounds"])
def test_the_steps_run_from_the_lowest_value_to_the_highest(name):
    setting = CHOICES[name]
    highest = 50 if setting.high == "bet_limit" else setting.high
    assert (setting.steps[0], setting.steps[-1]) == (setting.low, highest)


@pytest.mark.parametrize("name", CHOICES)
def test_every_step_of_every_setting_can_be_chosen_and_reads_back(name):
    roomy = SETUP.choose({"bet_limit": 50})
    for step in CHOICES[name].steps:
        assert roomy.choose({name: step}).choices == roomy.choices | {name: step}


@pytest.mark.parametrize(
    ("choice", "rules"),
    [(0, Rules()), (1, Rules(a23=True)), (True, Rules(a23=True)), (2, Rules(a23_high=True))],
)
def test_a23_is_one_choice_of_three(choice, rules):
    assert SETUP.choose({"a23": 2}).choose({"a23": choice}).rules == rules


def test_a_switch_steps_from_off_to_on():
    steps = CHOICES["suit_ties"].steps
    assert [SETUP.choose({"suit_ties": step}).rules.suit_ties for step in steps] == [False, True]


@pytest.mark.parametrize("seconds", [0, "45"])
def test_a_turn_must_last_some_time(seconds):
    with pytest.raises(ValueError, match="turn_seconds must be more than zero"):
        replace(SETUP, turn_seconds=seconds)


def test_rules_are_given_by_name_and_cannot_change_under_a_hand():
    with pytest.raises(TypeError):
        Rules(10, 200)
    with pytest.raises(FrozenInstanceError):
        Rules().ante = 20
