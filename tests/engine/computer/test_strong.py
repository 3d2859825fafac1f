from collections import Counter
from itertools import combinations
from random import Random

import pytest

from engine import DECK, Action, Hand, Kind, Move, Rules, parse_cards, strength, view
from engine.computer import STRATEGIES, Level, decide, play_deals, scores, shows
from engine.computer.bands import HANDS, WIDTHS, locate, percentile
from engine.computer.coach.beliefs import UNKNOWN
from engine.computer.match import play_out

TRIPS, PAIR, JUNK, SPECIAL = "As Ah Ad", "9s 9h 4d", "8c 4h 2c", "2s 3h 5d"


def played(cards, moves, stack=1000, **rules):
    """The hand after `moves`. Seat 0 deals, so seat 1 moves first."""
    hand = Hand.start(Rules(**rules), 0, [stack] * len(cards), [*map(parse_cards, cards)])
    for move in filter(None, moves.split(",")):
        hand = hand.play(Move.parse(move))
    return hand


def choices(hand):
    seen = view(hand, hand.betting.turn)
    return [decide(Level.STRONG, seen, Random(seed)) for seed in range(200)]


def actions(hand):
    return Counter(move.action for move in choices(hand))


def place(cards):
    return percentile(strength(parse_cards(cards)), Rules().ranking)


@pytest.mark.parametrize("rules", [Rules(), Rules(a23_high=True, straight_over_flush=True)])
def test_percentiles_agree_with_a_count_of_every_hand(rules):
    ranking = rules.ranking
    counts, below = Counter(map(ranking.strength, combinations(DECK, 3))), 0
    for held in sorted(counts, key=ranking.key):
        assert percentile(held, ranking) == pytest.approx((below + counts[held] / 2) / HANDS)
        below += counts[held]


def test_the_special_and_trips_have_bands_of_their_own_and_the_special_beats_trips():
    hands = [SPECIAL, "2s 4h 5d", "As Ks Qs", "2s 2h 2d"]
    assert [locate(place(cards))[0] for cards in hands] == [0, 1, len(WIDTHS) - 2, len(WIDTHS) - 1]
    assert UNKNOWN.loses_to(place(SPECIAL)) > 52 / HANDS
    assert UNKNOWN.loses_to(place(TRIPS)) < 1 - 60 / HANDS


def test_a_plain_235_stays_out_of_the_band_that_beats_trips():
    ranking = Rules(special="off").ranking
    assert locate(percentile(ranking.strength(parse_cards(SPECIAL)), ranking))[0] == 1


def test_it_keeps_trips_and_folds_junk_against_a_large_seen_raise():
    moves = "1 look,1 raise 95,0 look"
    assert Action.FOLD not in actions(played([TRIPS, PAIR], moves))
    assert list(actions(played([JUNK, PAIR], moves))) == [Action.FOLD]


@pytest.mark.parametrize("seats", [3, 6])
def test_the_last_of_a_crowd_keeps_a_pair_against_a_raise_of_most_of_the_pot(seats):
    others = ["3c 7d Jh", "4c 7h Qd", "3d 6c Tc", "2d 6h Kc", "3s 8d Qc"][: seats - 1]
    folds = "".join(f"{seat} fold," for seat in range(2, seats))
    moves = f"1 look,1 raise {4 * seats - 5},{folds}0 look"
    good, bad = (actions(played([cards, *others], moves))[Action.FOLD] for cards in (PAIR, JUNK))
    assert good < 40 < 160 < bad


@pytest.mark.parametrize("ante", [1, 3, 10])
def test_in_a_crowd_it_may_open_with_a_blind_raise_at_any_ante(ante):
    assert actions(played([JUNK, PAIR, TRIPS], "", 100 * ante, ante=ante))[Action.RAISE]


def test_in_a_crowd_it_raises_blind_and_bluffs_now_and_then():
    rng, raises = Random(1), Counter()
    for _ in range(300):
        start = Hand.deal(Rules(), 0, [1000] * 3, rng.sample(DECK, 9))
        hand = play_out(start, [STRATEGIES["strong"]] * 3, [rng] * 3)
        for (seat, action, _), price, stake, _ in hand.betting.history:
            is_weak = hand.strength(seat).kind is Kind.HIGH_CARD
            if action is Action.RAISE:
                raises["blind" if price == stake else "bluff" if is_weak else "value"] += 1
    assert min(raises[kind] for kind in ("blind", "bluff", "value")) >= 10


@pytest.mark.parametrize(
    ("level", "cards", "moves", "is_shown"),
    [
        (Level.STRONG, JUNK, "1 look,1 raise 10,0 fold", True),
        (Level.EASY, JUNK, "1 look,1 raise 10,0 fold", False),
        (Level.STRONG, PAIR, "1 look,1 raise 10,0 fold", False),
        (Level.STRONG, JUNK, "1 raise 10,1 look,0 fold", False),
        (Level.STRONG, JUNK, "1 look,1 raise 10,0 call,1 fold", False),
    ],
)
def test_it_shows_some_of_the_bluffs_that_win_and_no_other_cards(level, cards, moves, is_shown):
    seen = view(played([TRIPS, cards], moves), 1)
    shown = sum(shows(level, seen, Random(seed)) for seed in range(200))
    assert 40 < shown < 80 if is_shown else shown == 0


def test_it_compares_rather_than_give_away_the_last_bet_and_raises_when_it_has_that_bet():
    opening = "1 call,0 call"
    assert list(actions(played([JUNK, PAIR], opening, bet_limit=2))) == [Action.COMPARE]
    assert list(actions(played([JUNK, PAIR], f"{opening},1 call", bet_limit=2))) == [Action.RAISE]


def test_its_blind_last_bet_stops_where_a_short_opponent_would_go_all_in():
    hand = played([JUNK, PAIR], "1 call,0 call,1 call", stack=50, bet_limit=2)
    # At a stake of 10, a seen compare already costs more than the 30 that they have left.
    assert set(choices(hand)) == {Move(0, Action.RAISE, 5)}


def test_it_looks_before_going_all_in():
    assert list(actions(played([JUNK, PAIR], "", stack=12))) == [Action.LOOK]


@pytest.mark.parametrize(
    ("rival", "deals"),
    [("random", 400), ("caller", 300), ("maniac", 800), ("tight", 800), ("easy", 1500)],
)
def test_it_beats_each_rival_heads_up(rival, deals):
    ours, _ = scores(play_deals([STRATEGIES["strong"], STRATEGIES[rival]], deals, seed=5))
    assert ours.antes_per_hand > ours.ci95
