"""Scores, titles, achievements and moments, from hands that are played out. People are 1, 2, 3."""

from dataclasses import replace

import pytest

from engine import Action, Kind, parse_cards
from engine.computer import Level
from engine.evening.achievements import earned_in
from engine.evening.finished import Finished
from engine.evening.moments import Moment, is_spaced, moment_of
from engine.evening.scores import Score, Scores
from engine.evening.titles import awards
from engine.table import dealing, seating
from tests.engine.table.evening import TRIPS, deal, play, table_of, win

SPECIAL, STRAIGHT_FLUSH, FLUSH, PAIR = "2s 3c 5d", "4c 5c 6c", "Ah Th 2h", "4s 4h 2c"
BIG_POT = ("1 raise 95", "2 call", "1 call", "2 call", "1 call")
BLUFF = ("1 look", "1 call")


class Night:
    """A table, and the scores of its hands so far."""

    def __init__(self, table=None):
        self.table, self.scores = table or table_of(5000, 5000), Scores()

    def hand(self, *cards, moves=(), winner=1):
        """Play a hand. After `moves`, whoever is left folds to `winner`."""
        table = play(deal(self.table, *cards), *moves)
        outcome = table.running.hand.outcome
        self.table = win(table, table.running.players[outcome.winner] if outcome else winner)
        self.scores = self.scores.after(self.last)
        return self

    def show(self, player):
        shown = replace(self.table.last, hand=self.table.last.hand.show(player - 1))
        self.table = replace(self.table, last=shown)
        self.scores = self.scores.after_showing(self.last, player - 1)
        return self

    @property
    def last(self):
        return Finished.of(self.table.last)

    @property
    def titles(self):
        return {title: (player, figure) for title, player, figure in awards(self.scores)}

    @property
    def earned(self):
        return earned_in(self.last, self.scores)

    @property
    def moment(self):
        return moment_of(self.last, self.scores)


def test_scores_follow_the_tables_gains_and_keep_the_first_biggest_pot():
    night = Night(table_of(1000, 1000, 1000)).hand(winner=3).hand(TRIPS).hand(winner=2)
    assert {player: score.net for player, score in night.scores.players.items()} == {
        1: 100,
        2: -50,
        3: -50,
    }
    assert [night.scores.place(player) for player in (1, 2, 3)] == [1, 2, 2]
    assert night.scores.standings == [1, 2, 3]
    assert (night.scores.hands, night.scores.biggest_pot) == (3, (3, 1, 30))


def test_a_win_by_folds_for_the_ante_alone_is_no_blind_win_and_the_winner_stands_first():
    scores = Night().hand(winner=2).scores
    assert scores.players == {1: Score(1, -10), 2: Score(1, 10, streak=1, longest_streak=1)}
    assert scores.players[1] == (1, -10, 0, 0, 0, 0, 0, 0)
    assert scores.standings == [2, 1]


def test_the_first_of_two_equal_hands_stays_the_best():
    night = Night().hand(moves=["1 compare 1"]).hand(moves=["1 compare 1"])
    assert night.scores.best_hand.hand == 1


def test_the_best_hand_is_the_best_that_was_public_and_a_losers_counts_once_shown():
    night = Night().hand(TRIPS)
    assert night.scores.best_hand is None
    night.hand(SPECIAL, "Ks Kh Kd", moves=["1 compare 1"])
    assert night.scores.best_hand == (1, 2, parse_cards(SPECIAL), Kind.SPECIAL)
    assert night.show(2).scores.best_hand == (2, 2, parse_cards("Ks Kh Kd"), Kind.TRIPS)


def test_the_best_hand_follows_the_tables_order():
    table = table_of(5000, 5000)
    rules = replace(table.setup.rules, straight_over_flush=True)
    night = Night(replace(table, setup=replace(table.setup, rules=rules)))
    for cards in ("4s 5h 6d", FLUSH):
        night.hand(cards, moves=["1 compare 1"])
    assert night.scores.best_hand.kind is Kind.STRAIGHT


def test_showing_later_counts_as_showing_before_the_count_would():
    night = Night().hand(moves=BLUFF).show(1)
    assert night.scores == Scores().after(night.last)


def test_a_loser_who_shows_shares_neither_the_winners_bluff_nor_the_kind_of_hand():
    night = Night().hand(moves=[*BLUFF, "2 look"]).show(1).show(2)
    assert [score.bluffs for score in night.scores.players.values()] == [1, 0]
    assert Night().hand(TRIPS).last.kind(1) is None


@pytest.mark.parametrize(
    ("enough", "too_little", "title"),
    [
        (Score(net=1), Score(), "big_winner"),
        (Score(bluffs=1), Score(), "bluff_king"),
        (Score(longest_streak=3), Score(longest_streak=2), "streak_king"),
        (Score(net=1, deepest=50), Score(deepest=50), "comeback_king"),
    ],
)
def test_a_title_needs_a_figure_worth_telling(enough, too_little, title):
    assert title in [award.title for award in awards(Scores(1, {1: enough}))]
    assert awards(Scores(1, {1: too_little})) == awards(Scores()) == []


def test_titles_go_to_those_who_lead_alone_by_enough():
    night = Night().hand(moves=["1 compare 1"])
    assert night.titles == {"big_winner": (1, 10)}
    night.hand(moves=["1 call", "2 compare 0"]).hand(moves=BLUFF).show(1)
    assert night.titles == {
        "big_winner": (1, 40),
        "blind_king": (1, 2),
        "compare_king": (1, 2),
        "bluff_king": (1, 1),
        "streak_king": (1, 3),
    }


def test_an_even_night_has_no_titles():
    night = Night()
    for winner in (1, 1, 1, 2, 2, 2):
        night.hand(winner=winner)
    assert night.titles == {}


def test_a_comeback_is_from_fifty_antes_down_to_ahead():
    night = Night().hand(moves=["1 raise 95", *["2 call", "1 call"] * 4], winner=2)
    night.hand(moves=["1 raise 95", *["2 call", "1 call"] * 5])
    assert (night.scores.players[1].net, night.scores.players[1].comeback) == (0, 0)
    assert (1, "comeback") not in night.earned
    assert night.hand().titles["comeback_king"] == (1, 510)
    assert night.earned == [(1, "comeback")]


@pytest.mark.parametrize(("step", "deepest"), [(93, 500), (92, 0)])
def test_far_behind_begins_at_fifty_antes(step, deepest):
    moves = [f"1 raise {step}", *["2 call", "1 call"] * 4]
    assert Night().hand(moves=moves, winner=2).scores.players[1].deepest == deepest


def test_a_comeback_earns_nothing_in_an_evening_that_had_a_computer_player():
    players = {1: Score(net=1, deepest=500), -1: Score()}
    assert earned_in(Night().hand().last, Scores(9, players)) == []


@pytest.mark.parametrize(
    ("cards", "moves", "names"),
    [
        ([], [], []),
        ([], ["1 compare 1"], []),
        ([], BIG_POT, ["blind_pot"]),
        ([], ["1 raise 75", *["2 call", "1 call"] * 2, "2 call"], ["blind_pot"]),
        ([], ["1 raise 74", *["2 call", "1 call"] * 2, "2 call"], []),
        ([], [*BIG_POT, "1 look"], []),
        ([], ["2 look", "1 compare 1"], ["blind_compare"]),
        ([], ["1 look", "2 look", "1 compare 1"], []),
        ([SPECIAL], [], ["special"]),
        ([TRIPS], [], ["trips"]),
        ([STRAIGHT_FLUSH], ["1 compare 1"], ["straight_flush"]),
    ],
)
def test_what_a_winner_earns(cards, moves, names):
    assert Night().hand(*cards, moves=moves).earned == [(1, name) for name in names]


def test_a_kind_that_neither_cards_nor_a_bonus_told_earns_nothing_until_it_is_shown():
    night = Night(table_of(1000, 1000, bonus=0)).hand(TRIPS)
    assert (night.earned, night.moment) == ([], None)
    assert (night.show(1).earned, night.moment) == ([(1, "trips")], Moment.RARE_HAND)


@pytest.mark.parametrize(
    ("cards", "moves", "is_bluff"),
    [
        ([], BLUFF, True),
        ([], ["1 look", "1 raise 5"], True),
        ([PAIR], BLUFF, False),
        ([], ["1 call", "1 look"], False),
        ([], ["1 call"], False),
    ],
)
def test_a_bluff_is_a_bet_on_a_high_card_after_looking(cards, moves, is_bluff):
    night = Night().hand(*cards, moves=moves)
    assert night.earned == []
    assert night.show(1).earned == [(1, "bluff")] * is_bluff


def test_a_bad_beat_counts_once_it_is_shown():
    night = Night().hand("As Ks 9s", FLUSH, moves=["1 compare 1"])
    assert night.earned == []
    assert night.show(2).earned == [(2, "bad_beat")]
    assert Night().hand("As Ks 9s", FLUSH).earned == []


@pytest.mark.parametrize(
    ("cards", "is_bad_beat"), [(TRIPS, True), (STRAIGHT_FLUSH, True), (PAIR, False)]
)
def test_a_bad_beat_takes_a_flush_or_better(cards, is_bad_beat):
    night = Night().hand("Ks Kh Kd", cards, moves=["1 compare 1"]).show(2)
    assert ((2, "bad_beat") in night.earned) == is_bad_beat


@pytest.mark.parametrize("is_above_a_flush", [False, True])
def test_a_straight_is_a_bad_beat_where_it_is_better_than_a_flush(is_above_a_flush):
    night = Night(table_of(5000, 5000, straight_over_flush=is_above_a_flush))
    night.hand("Ks Kh Kd", "9c 8d 7h", moves=["1 compare 1"]).show(2)
    assert ((2, "bad_beat") in night.earned) == is_above_a_flush


def test_a_blind_compare_is_the_winners_own():
    moves = ["1 call", "3 look", "2 compare 2"]
    assert Night(table_of(*[1000] * 3)).hand(moves=moves).earned == []


def test_only_who_went_all_in_earns_by_it():
    moves = ["1 look", "1 raise 40", "2 raise 50", "1 allin"]
    assert Night(table_of(100, 1000)).hand(moves=moves).earned == [(1, "all_in")]
    assert Night(table_of(1000, 100)).hand(moves=["1 raise 95", "2 allin"]).earned == []
    assert Night(table_of(100, 1000)).hand(moves=["1 call", "2 raise 95", "1 allin"]).earned
    assert Night(table_of(100, 1000)).hand("7s 4d 2c", moves=moves).earned == []


def test_three_compares_in_a_hand_count_for_the_challenged_too():
    moves = ["1 compare 1", "3 compare 0", "4 compare 0"]
    assert Night(table_of(*[1000] * 4)).hand(moves=moves).earned == [(1, "compares")]
    assert Night(table_of(*[1000] * 4)).hand(moves=moves[:2]).earned == []


def test_the_fifth_win_in_a_row_is_a_streak():
    night = Night()
    winners = (1, 1, 1, 1, 2, 1, 1, 1, 1, 1)
    assert [night.hand(winner=w).earned for w in winners] == [[]] * 9 + [[(1, "streak")]]


def test_a_computer_player_rules_out_its_hands_and_the_streaks_that_they_began():
    night = Night(seating.add_computer(table_of(1000, 1000), Level.EASY))
    assert [night.hand(TRIPS).earned for _ in range(4)] == [[]] * 4
    night.table = seating.dismiss(night.table, -1)
    assert night.hand(TRIPS).earned == [(1, "trips")]


def test_a_record_pot_is_a_moment_at_a_compare_if_it_is_big_or_the_evening_is_under_way():
    assert Night().hand(moves=[*BIG_POT, "2 compare 0"]).moment is Moment.BIGGEST_POT
    assert Night().hand(moves=BIG_POT).moment is None
    assert Night().hand(moves=["1 raise 65", "2 call", "1 compare 1"]).moment is Moment.BIGGEST_POT
    assert Night().hand(moves=["1 raise 64", "2 call", "1 compare 1"]).moment is None
    night = Night()
    for _ in range(4):
        night.hand()
    assert night.hand(moves=["1 compare 1"]).moment is None
    assert night.hand(moves=["1 call", "2 compare 0"]).moment is Moment.BIGGEST_POT
    assert night.hand(moves=["1 call", "2 compare 0"]).moment is None


@pytest.mark.parametrize("cards", [STRAIGHT_FLUSH, TRIPS, SPECIAL])
def test_each_rare_hand_is_a_moment_once_it_is_public(cards):
    night = Night().hand(cards)
    assert (night.moment, night.show(1).moment) == (None, Moment.RARE_HAND)


def test_pictures_are_five_hands_apart():
    assert [is_spaced(number, 3) for number in (3, 7, 8)] == [False, False, True]
    assert is_spaced(1, None)


def test_a_hand_that_is_running_or_unpaid_cannot_be_counted():
    table = deal(table_of(1000, 1000))
    with pytest.raises(ValueError, match="not settled"):
        Finished.of(dealing.play(table, 1, Action.LOOK).running)
    with pytest.raises(ValueError, match="not settled"):
        Finished.of(dealing.play(table, 1, Action.FOLD).running)


def test_a_time_out_is_no_fold_to_a_bluff():
    night = Night().hand("Ks 9d 2c", moves=BLUFF).show(1)
    assert night.last.is_shown_bluff
    assert earned_in(replace(night.last, timed_out=frozenset({1})), night.scores) == []


def test_titles_are_for_people():
    scores = Scores(9, {-1: Score(9, 90, 9, 9, 9, 9, 9), 1: Score(9, 10), 2: Score(9, -100)})
    assert awards(scores) == [("big_winner", 1, 10)]
