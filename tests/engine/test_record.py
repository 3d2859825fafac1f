import json
from pathlib import Path

import pytest

from engine import IllegalMove, InvalidRecord, Record, Rules

CASES = [
    json.loads(line)
    for line in Path(__file__).with_name("rule-cases.jsonl").read_text("utf-8").splitlines()
]
SEATS = [{"stack": 1000, "cards": "As Kd Tc"}, {"stack": 1000, "cards": "9h 9s 2d"}]


def record(**changes):
    return Record.from_json({"dealer": 1, "seats": SEATS, "moves": [], **changes})


def first_seat(**changes):
    return {"seats": [SEATS[0] | changes, SEATS[1]]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_worked_hand(case):
    result = Record.from_json(case).result()
    result.pop("reason", None)
    assert result == case["expect"]


def test_what_is_left_out_takes_its_default():
    assert record().to_json()["rules"] == {
        "ante": 10,
        "cap": 200,
        "bet_limit": 10,
        "compare_from": 1,
        "blind_rounds": 0,
        "a23": False,
        "bonus": True,
    }
    assert record().wallets == (0, 0)
    assert record(rules={"ante": 7}).start.betting.rules.cap == 140


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("0 raise 0", "raise_too_small"),
        ("0 raise 96", "over_cap"),
        ("2 call", "no_such_seat"),
        ("0 compare 2", "bad_opponent"),
        ("0 compare 0", "bad_opponent"),
        ("1 call", "not_your_turn"),
        ("0 allin", "can_still_pay"),
    ],
)
def test_a_well_formed_move_against_the_rules_is_illegal(move, reason):
    assert record(moves=[move]).result() == {"illegal": 0, "reason": reason}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rules": {"ante": 0}}, "ante must be a whole number from 1 to 1,000,000"),
        ({"rules": {"ante": 1_000_001}}, "ante must"),
        ({"rules": {"ante": True}}, "ante must"),
        ({"rules": {"ante": 10.5}}, "ante must"),
        ({"rules": {"cap": 19}}, "cap must be a whole number from 20 to 10,000"),
        ({"rules": {"cap": 10_001}}, "cap must"),
        ({"rules": {"cap": None}}, "cap must not be null"),
        ({"rules": {"bet_limit": 0}}, "bet_limit must be a whole number from 1 to 50"),
        ({"rules": {"compare_from": 11}}, "compare_from must be a whole number from 1 to 10"),
        ({"rules": {"blind_rounds": -1}}, "blind_rounds must be a whole number from 0 to 10"),
        ({"rules": {"a23": 1}}, "a23 must be true or false"),
        ({"rules": {"bonus": "no"}}, "bonus must be true or false"),
        ({"rules": {"ante": "10"}}, "ante must"),
        ({"rules": {"ante": {}}}, "ante must"),
        ({"rules": {"seats": 1}}, "seats must be a whole number from 2 to 12"),
        ({"rules": {"seats": 13}}, "seats must"),
        ({"rules": {"seats": 2}, "seats": SEATS * 2}, "2 to 2 seats"),
        ({"rules": {"a23_high": 1}}, "a23_high must be true or false"),
        ({"rules": {"straight_over_flush": "yes"}}, "straight_over_flush must"),
        ({"rules": {"suit_ties": 0}}, "suit_ties must"),
        ({"rules": {"special": "Aces"}}, "special must be one of trips, aces, off"),
        ({"rules": {"special": False}}, "special must"),
        ({"rules": {"special": ["off"]}}, "special must"),
        ({"rules": {"compare_fee": 3}}, "compare_fee must be a whole number from 1 to 2"),
        ({"rules": {"compare_fee": True}}, "compare_fee must"),
        ({"rules": {"antes": 5}}, "'antes' is no rule"),
        ({"rules": {"x" * 99: 5}}, "^'x{20}' is no rule"),
        ({"rules": []}, "rules must be an object"),
        ({"dealer": 2}, "dealer must be a seat from 0 to 1"),
        ({"dealer": -1}, "dealer must"),
        ({"seats": SEATS[:1]}, "2 to 6 seats"),
        ({"seats": SEATS * 4}, "2 to 6 seats"),
        ({"seats": [{}, {}]}, "stack is missing"),
        ({"seats": [1, 2]}, "a seat must be an object"),
        (first_seat(stack=9), "seat 0 is below the ante"),
        (first_seat(wallet="5"), "^wallet must be a whole number"),
        (first_seat(wallet=-1), "wallet must not be negative"),
        (first_seat(cards="As Kd"), "seat 0 must hold 3 cards"),
        (first_seat(cards="As Kd 9h"), "dealt twice"),
        (first_seat(cards="As Kd 1x"), "'1x' is no card"),
        ({"moves": "0 call"}, "moves must be a list"),
        ({"moves": [0]}, "a move must be a string"),
        *(
            ({"moves": [move]}, "is no move")
            for move in ["0 check", "0 raise", "0 raise -5", "0 call 5", "call", "-1 call"]
        ),
    ],
)
def test_an_invalid_record_names_its_fault(changes, cause):
    with pytest.raises(InvalidRecord, match=cause):
        record(**changes)


def test_the_ends_of_each_range_are_allowed():
    low = Rules(ante=1, cap=2, bet_limit=1)
    high = Rules(ante=10**6, cap=10**9, bet_limit=50, compare_from=50, blind_rounds=50)
    assert (low.min_bet, low.max_stake, high.max_stake) == (1, 1, 500_000_000)
    assert record(**first_seat(stack=10)).start.betting.players[0].stack == 0


def test_a_record_is_an_object():
    with pytest.raises(InvalidRecord, match=r"^a record must be an object"):
        Record.from_json([])


def test_a_record_keeps_its_wallets_and_has_empty_ones_by_default():
    start = record().start
    assert Record.from_json(Record.of(start, [7, 9]).to_json()).wallets == (7, 9)
    assert Record.of(start).wallets == (0, 0)


def test_an_illegal_move_comes_with_the_hand_as_it_stood():
    with pytest.raises(IllegalMove, match=r"^move 1 is illegal: not_your_turn$") as caught:
        record(moves=["0 call", "0 call"]).replay()
    assert caught.value.hand == record(moves=["0 call"]).replay()
