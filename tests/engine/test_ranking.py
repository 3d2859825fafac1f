from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, permutations

import pytest

from engine import DECK, Kind, Rules, parse_cards, share_beaten, strength


def rank(text, **rules):
    return strength(parse_cards(text), **rules)


@pytest.mark.parametrize(
    ("a23", "counts"),
    [
        (False, [60, 16_440, 3_744, 660, 1_100, 44, 52]),
        (True, [60, 16_380, 3_744, 720, 1_096, 48, 52]),
    ],
)
def test_all_hands_give_the_known_counts_in_any_order(a23, counts):
    kinds = Counter()
    for cards in combinations(DECK, 3):
        (held,) = {strength(order, a23=a23) for order in permutations(cards)}
        kinds[held.kind] += 1
    assert [kinds[kind] for kind in Kind] == counts


def test_the_kinds_keep_the_values_that_are_stored():
    assert list(Kind) == list(range(7))


def test_each_hand_beats_the_one_below_it():
    ladder = [
        "2s 3h 5d", "2s 4h 5d", "2s 3h 6d", "Ks Qh 9d", "Ks Qh Td", "As 2h 3d",
        "As Kh 2d", "As Kh Jd", "2s 2h 3d", "2s 2h Ad", "3s 3h 2d", "As Ah Qd",
        "As Ah Kd", "2s 3h 4d", "3s 4h 5d", "Qs Kh Ad", "2s 3s 5s", "As 2s 3s",
        "As Ks Js", "2s 3s 4s", "Qs Ks As", "2s 2h 2d", "As Ah Ad",
    ]  # fmt: skip
    for lower, higher in pairwise(map(rank, ladder)):
        assert higher.beats(lower)
        assert not lower.beats(higher)


def test_the_special_beats_trips_alone_and_ties_with_itself():
    special = rank("2s 3h 5d")
    assert special.beats(rank("As Ah Ad"))
    assert not rank("As Ah Ad").beats(special)
    assert not special.beats(rank("Qs Ks As"))
    assert not special.beats(rank("2c 3c 5h"))


@pytest.mark.parametrize(
    ("winner", "loser", "a23"),
    [
        ("As Kd 9d", "Ah Ks 9s", False),
        ("Ah Kd 9d", "Ac Ks 9s", False),
        ("Ac Kd 9d", "Ad Ks 9s", False),
        ("Ks Kd 9d", "Kh Kc 9s", False),
        ("2d 3d 5s", "2s 3s 5h", False),
        ("As 3d 2d", "Ad 3s 2s", False),
        ("Ad 3s 2d", "As 3d 2s", True),
        ("As 4d 2d", "Ad 4s 2s", True),
        ("Ad 3s 2d", "Ks Kh 9s", True),
        ("2d 3d 5s", "As Ah Ad", False),
        ("As Ah Ad", "Qc Kc Ac", False),
    ],
)
def test_the_forced_showdown_has_one_winner(winner, loser, a23):
    for order in permutations([winner, loser]):
        hands = dict(enumerate(map(parse_cards, order)))
        assert order[Rules(a23=a23).ranking.showdown_winner(hands)] == winner


@pytest.mark.parametrize("text", ["As Ah Ad", "2s 3h 5d", "9h 9s 2d", "As 2h 3d", "4c 9c Jc"])
@pytest.mark.parametrize("a23", [False, True])
def test_the_share_beaten_is_the_count_over_the_other_49_cards(text, a23):
    cards, own = parse_cards(text), rank(text, a23=a23)
    others = combinations([card for card in DECK if card not in cards], 3)
    beaten = sum(own.beats(strength(other, a23=a23)) for other in others)
    assert share_beaten(cards, a23=a23) == Fraction(beaten, 18_424)


def test_cards_print_as_players_write_them():
    assert [str(card) for card in parse_cards("As Th 3c 2d")] == ["A♠", "10♥", "3♣", "2♦"]


def test_a_straight_is_as_high_as_its_top_card():
    assert (rank("Qs Kh Ad").ranks, rank("As 2h 3d", a23=True).ranks) == ((14,), (3,))


def test_a23_is_no_straight_unless_asked_for():
    cards = parse_cards("As 2h 3d")
    assert share_beaten(cards) == share_beaten(cards, a23=False) < share_beaten(cards, a23=True)


@pytest.mark.parametrize(
    "ladder", [("As Ah Kd", "As 2h 3d", "2s 3h 4d"), ("As Ks Js", "Ah 2h 3h", "2s 3s 4s")]
)
def test_under_the_house_rule_a23_is_the_lowest_straight_and_no_tie_with_234(ladder):
    for lower, higher in pairwise(rank(text, a23=True) for text in ladder):
        assert higher.beats(lower)
