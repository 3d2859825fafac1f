"""Worked hands for each house rule."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, permutations

import pytest

from engine import DECK, Hand, Kind, Move, Reason, Record, Refusal, Rules, parse_cards, view

SPECIAL, ACES, KINGS, JUNK = "2s 3h 5d", "As Ah Ad", "Ks Kh Kd", "9c 7d 4h"


def record(cards, moves, *, stack=1000, showed=(), **rules):
    """A hand in which seat 0 acts first, with `stack` chips."""
    seats = [{"stack": 1000, "cards": held} for held in cards]
    seats[0]["stack"] = stack
    for seat, value in dict(showed).items():
        seats[seat]["showed"] = value
    data = {"rules": rules, "dealer": len(cards) - 1, "seats": seats, "moves": moves}
    return Record.from_json(data)


def compare(challenger, opponent, **rules):
    return record([challenger, opponent], ["0 compare 1"], **rules).result()


def showdown(*cards, **rules):
    """The hand that wins a forced showdown, in whatever order they sit."""
    ranking = Rules(**rules).ranking
    (winner,) = {
        order[ranking.showdown_winner(dict(enumerate(map(parse_cards, order))))]
        for order in permutations(cards)
    }
    return winner


@pytest.mark.parametrize(
    ("rules", "counts"),
    [
        ({"a23_high": True}, [60, 16_380, 3_744, 720, 1_096, 48, 52]),
        ({"straight_over_flush": True}, [60, 16_440, 3_744, 660, 1_100, 44, 52]),
        ({"special": "aces", "suit_ties": True}, [60, 16_440, 3_744, 660, 1_100, 44, 52]),
        ({"special": "off"}, [0, 16_500, 3_744, 660, 1_100, 44, 52]),
        ({"special": "off", "a23": True}, [0, 16_440, 3_744, 720, 1_096, 48, 52]),
    ],
)
def test_the_counts_of_each_kind_among_all_hands(rules, counts):
    ranking = Rules(**rules).ranking
    census = Counter(map(ranking.strength, combinations(DECK, 3)))
    assert [sum(n for held, n in census.items() if held.kind is kind) for kind in Kind] == counts
    assert ranking.census() == census
    assert ranking.kinds == tuple(dict.fromkeys(h.kind for h in sorted(census, key=ranking.key)))


@pytest.mark.parametrize(
    ("rules", "ladder"),
    [
        ({"a23_high": True}, ["Jc Qc Kd", "As 2h 3d", "Qs Kh Ad", "2c 4c 7c"]),
        ({"a23_high": True, "a23": True}, ["Jc Qc Kc", "Ah 2h 3h", "Qs Ks As", "2c 2d 2s"]),
        (
            {"straight_over_flush": True},
            ["Ah Ad Kc", "2d 3d 5d", "As Ks Js", "2c 3h 4d", "Qs Kh Ad", "2s 3s 4s"],
        ),
        ({"straight_over_flush": True, "a23": True}, ["As Ks Js", "Ad 2h 3d", "2c 3h 4d"]),
        ({"special": "trips"}, [KINGS, SPECIAL, JUNK]),
        ({"special": "aces"}, [KINGS, ACES, SPECIAL, KINGS]),
        ({"special": "off"}, [SPECIAL, ACES]),
        ({"special": "off"}, [SPECIAL, "2c 4h 5c"]),
    ],
)
def test_each_hand_beats_the_one_before_it_whoever_asks(rules, ladder):
    for lower, higher in pairwise(ladder):
        assert compare(higher, lower, **rules)["winner"] == 0
        assert compare(lower, higher, **rules)["winner"] == 1


@pytest.mark.parametrize(
    ("cards", "rules", "bonus"),
    [
        (SPECIAL, {"special": "aces"}, 100),
        (SPECIAL, {"special": "off"}, 0),
        ("As 2s 3s", {"a23_high": True}, 30),
        ("As 2s 3s", {}, 0),
        ("4s 5s 6s", {"straight_over_flush": True}, 30),
    ],
)
def test_the_bonus_follows_the_tables_ranking(cards, rules, bonus):
    assert record([JUNK, cards], ["0 fold"], **rules).result()["bonus"] == [bonus, 0]


@pytest.mark.parametrize(
    ("special", "cards", "winner"),
    [
        ("trips", [SPECIAL, ACES, KINGS, JUNK], JUNK),
        ("trips", [SPECIAL, ACES, KINGS], SPECIAL),
        ("aces", [SPECIAL, ACES, KINGS, JUNK], KINGS),
        ("aces", [SPECIAL, ACES, JUNK], JUNK),
        ("aces", [SPECIAL, ACES], SPECIAL),
        ("aces", [SPECIAL, KINGS], KINGS),
        ("aces", [ACES, KINGS, JUNK], ACES),
        ("off", [SPECIAL, ACES, KINGS, JUNK], ACES),
    ],
)
def test_the_forced_showdowns_circle(special, cards, winner):
    assert showdown(*cards, special=special) == winner


@pytest.mark.parametrize(("special", "winner"), [("trips", 4), ("aces", 4), ("off", 2)])
def test_a_hand_is_played_to_the_circle(special, winner):
    """Seat 0's special gets there by the suit of its 5, against another special."""
    cards = ["2s 3h 5s", "2c 3c 5d", ACES, "8d 6c 2d", JUNK, "8h 6s 2h"]
    moves = [*(f"{seat} call" for seat in range(6)), "0 compare 1", "2 compare 3", "4 compare 5"]
    hand = record(cards, moves, bet_limit=1, special=special, suit_ties=True).replay()
    assert hand.outcome == (winner, "showdown")


@pytest.mark.parametrize(
    ("better", "worse", "rules"),
    [
        ("As Kd 9d", "Ah Ks 9s", {}),
        ("Kh 9d 9c", "Kc 9s 9h", {}),
        ("Ks Kd 9d", "Kh Kc 9s", {}),
        ("2d 3d 5c", "2s 3s 5d", {}),
        ("Ad 3s 2d", "As 3d 2s", {"a23": True}),
        ("As 3d 2s", "Ad 3s 2d", {"a23": True, "a23_high": True}),
    ],
)
def test_with_suit_ties_the_highest_cards_suit_settles_a_compare(better, worse, rules):
    assert compare(better, worse, **rules)["winner"] == 1
    assert compare(better, worse, suit_ties=True, **rules)["winner"] == 0
    assert compare(worse, better, suit_ties=True, **rules)["winner"] == 1
    assert showdown(better, worse, **rules) == better


def test_with_suit_ties_no_hand_beats_itself():
    cards = parse_cards(JUNK)
    assert not Rules(suit_ties=True).ranking.wins(cards, cards)


def test_with_suit_ties_an_all_in_meets_the_first_better_suit():
    cards, moves = ["Ah Kd 9d", "Ac Ks 9s", "As Kh 9h"], ["0 allin", "1 fold"]
    assert record(cards, moves, stack=10).result()["sees"][0] == [0, 1]
    assert record(cards, moves, stack=10, suit_ties=True).result()["sees"][0] == [0, 2]
    assert record(cards[:2], moves[:1], stack=10, suit_ties=True).result()["winner"] == 0


@pytest.mark.parametrize(("fee", "blind", "seen"), [(1, 5, 10), (2, 10, 20)])
def test_a_compare_costs_as_many_calls_as_the_fee_says(fee, blind, seen):
    assert compare(ACES, JUNK, compare_fee=fee)["pot"] == 20 + blind
    assert (
        record([ACES, JUNK], ["0 look", "0 compare 1"], compare_fee=fee).result()["pot"]
        == 20 + seen
    )


@pytest.mark.parametrize(
    ("fee", "left", "is_legal"), [(1, 4, True), (1, 5, False), (2, 9, True), (2, 10, False)]
)
def test_in_the_last_round_all_in_is_for_who_cannot_pay_the_fee(fee, left, is_legal):
    moves = ["0 call", "1 call", "0 allin"]
    result = record([ACES, JUNK], moves, stack=15 + left, bet_limit=1, compare_fee=fee).result()
    assert ("winner" in result) == is_legal


def test_twelve_play_where_there_are_twelve_seats():
    hand = Hand.deal(Rules(seats=12), 11, [100] * 12, DECK)
    for seat in range(11):
        hand = hand.play(Move.parse(f"{seat} fold"))
    assert (hand.outcome.winner, hand.betting.pot) == (11, 120)
    with pytest.raises(ValueError, match="2 to 11 seats"):
        Hand.deal(Rules(seats=11), 0, [100] * 12, DECK)


@pytest.mark.parametrize(
    ("showed", "sees"),
    [
        ({}, [[], [1], [2]]),
        ({0: True}, [[], [1], [2]]),
        ({1: True}, [[1], [1], [1, 2]]),
        ({2: True}, [[2], [1, 2], [2]]),
        ({1: 1, 2: "true"}, [[], [1], [2]]),
    ],
    ids=["nobody", "a blind folder", "a seen folder", "a blind winner", "other values"],
)
def test_cards_that_are_shown_are_seen_by_all(showed, sees):
    result = record([ACES, KINGS, JUNK], ["0 fold", "1 look", "1 fold"], showed=showed).result()
    assert (result["sees"], result["shown"]) == (sees, False)


def test_a_record_is_written_with_who_showed_and_the_house_rules_that_differ():
    played = record([ACES, JUNK], ["0 fold"], showed={1: True}, special="off", compare_fee=2)
    written = Record.of(played.replay()).to_json()
    assert [seat.get("showed") for seat in written["seats"]] == [None, True]
    assert (written["rules"]["special"], "compare_fee" in written["rules"]) == ("off", False)


def test_cards_are_shown_only_after_the_end_and_never_after_a_blind_fold():
    running = record([ACES, JUNK], ["1 look"], showed={1: True}).replay()
    over = running.play(Move.parse("0 fold"))
    assert view(running).cards == view(over).cards == (None, None)
    assert view(over.show(1)).cards == (None, over.cards[1])
    for hand, seat, reason in (
        (running, 1, Reason.HAND_RUNNING),
        (over, 0, Reason.FOLDED_BLIND),
        (over, -1, Reason.NO_SUCH_SEAT),
        (over, 2, Reason.NO_SUCH_SEAT),
    ):
        with pytest.raises(Refusal, match=reason):
            hand.show(seat)


@pytest.mark.parametrize("text", [SPECIAL, KINGS, "As 2h 3d", "Ks 9h 9d", "4h 9h Jh"])
@pytest.mark.parametrize(
    "rules",
    [
        Rules(a23_high=True, special="aces", suit_ties=True),
        Rules(straight_over_flush=True, special="off"),
    ],
)
def test_the_odds_are_the_share_of_compares_that_a_hand_would_win(text, rules):
    cards, ranking = parse_cards(text), rules.ranking
    others = combinations([card for card in DECK if card not in cards], 3)
    won = sum(ranking.wins(cards, other) for other in others)
    assert ranking.share_beaten(cards) == Fraction(won, 18_424)


@pytest.mark.parametrize(
    ("moves", "stack", "laid_open"),
    [
        (["0 compare 1", "2 fold", "3 compare 0"], 1000, [0, 3]),
        (["0 compare 1", "2 fold", "3 fold"], 1000, []),
        (["0 allin", "1 fold", "2 fold"], 10, []),
        (["1 fold", "2 fold", "0 allin"], 10, [0, 3]),
        ([f"{seat} call" for seat in range(4)] + ["0 compare 1", "2 compare 3"], 1000, [0, 2]),
    ],
    ids=["compare", "fold", "failed all in, then folds", "failed all in", "showdown"],
)
def test_an_open_showdown_shows_all_the_last_comparison_and_nothing_else(moves, stack, laid_open):
    cards = ["Qs Qh 6d", JUNK, ACES, KINGS]
    closed, opened = (
        record(cards, moves, stack=stack, bet_limit=1, open_showdown=rule) for rule in (False, True)
    )
    sees = [sorted({*seen, *laid_open}) for seen in closed.result()["sees"]]
    assert opened.result() == closed.result() | {"sees": sees}
    assert [seat for seat, held in enumerate(view(opened.replay()).cards) if held] == laid_open
    assert Record.from_json(opened.to_json()) == opened


def test_an_all_in_that_wins_an_open_showdown_shows_every_live_hand():
    played = record([ACES, KINGS, JUNK], ["0 allin"], stack=10, open_showdown=True)
    assert played.result()["sees"] == [[0, 1, 2]] * 3
