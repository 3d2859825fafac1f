"""A scorecard for two players or for many, within Telegram's limits."""

import pytest

from bot.club.evenings.scorecard import (
    score_pop_up,
    scorecard_caption,
    scorecard_picture,
    scorecard_text,
)
from bot.club.evenings.screens import EVENINGS_A_PAGE, history_screen
from bot.club.records.stats_screens import Choice, Statistics, stats_screen
from bot.club.seasons.standings import Placed, Ranking
from bot.layout.screen import MAX_TOAST, length
from bot.locales import LANGUAGES, words
from bot.pictures.palette import LINES
from bot.sandbox.markup import parse_html
from engine import Kind, parse_cards
from engine.evening.scores import BestHand, BiggestPot, Score, Scores
from engine.table.earned import Achievement
from storage.club.records import Rivalry
from storage.club.seasons import Season
from storage.core.groups import Group
from storage.core.people import Person
from storage.history.evenings import Course, Evening
from storage.history.scorecards import Scorecard
from storage.history.tallies import Standing, Totals

FAMILY = "👨‍👩‍👧‍👦"


def scorecard(count, name, unit=100):
    """Player 1 has lost most, and the last player has won most and holds every title."""
    players = {p: Score(9, (2 * p - count - 1) * unit) for p in range(1, count + 1)}
    players[count] = Score(9, players[count].net, 9, 9, 9, 9, 9, 9 * unit)
    best = BestHand(1, 5, parse_cards("Ts Js Qs"), Kind.STRAIGHT_FLUSH)
    evening = Evening(1, 1, 0, 4500, 1, None, Scores(40, players, BiggestPot(1, 5, unit), best))
    people = [Person(player, player, name.format(player), None) for player in players]
    group = Group(1, -1, None, name.format("") * 2, None, {}, False)
    return Scorecard(evening, group, people, dict.fromkeys(players, 10 * unit))


def shown(html):
    return parse_html(html).plain


def test_of_thirty_the_first_eight_are_charted_and_the_middle_is_left_out():
    card = scorecard(30, "P{}")
    caption = shown(scorecard_caption(words("en"), card))
    charted = [line.split(" · ")[0] for line in caption.splitlines() if line[:1] in LINES]
    assert charted == [f"{dot} {place}. P{31 - place}" for place, dot in enumerate(LINES, 1)]
    assert "\n30. P1 · " in caption
    assert f"… and {30 - caption.count('buy-in')} more" in caption
    assert "40 hands · 1 h 15 min" in caption
    assert shown(scorecard_text(words("en"), card)).count("buy-in") == 30


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("count", [2, 30, 200])
@pytest.mark.parametrize("name", ["<b>&{}", "😀" * 64, FAMILY * 9, "e" + "\u0301" * 128])
def test_every_form_fits_whatever_the_names_and_the_amounts(language, count, name):
    card, catalogue = scorecard(count, name, unit=10**9), words(language)
    assert length(shown(scorecard_caption(catalogue, card))) <= 1024
    assert length(shown(scorecard_text(catalogue, card))) <= 4096
    assert length(shown(history_screen(catalogue, [card] * EVENINGS_A_PAGE, 1).html)) <= 4096


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_caption_names_every_line_of_the_chart_under_the_longest_ordinary_names(language):
    caption = scorecard_caption(words(language), scorecard(30, "{} Konstantinopolous", unit=10**4))
    assert all(dot in caption for dot in LINES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_statistics_with_every_achievement_fit_under_their_chart(language):
    card, big = scorecard(2, "😀" * 64), 10**12
    totals = Totals(big, big, big, -big, big, parse_cards("Ts Js Qs"), Kind.STRAIGHT_FLUSH)
    name, names = "😀" * 16, dict.fromkeys((1, 2, 3), "😀" * 16)
    statistics = Statistics(
        Choice(card.group, card.people[0], name, totals),
        big,
        list(Achievement),
        Ranking([Placed(1, name, Standing(1, big, big))], names),
        [Season(1, 1, 24_000, 10, 0, 1)] * 99,
        [Rivalry(2, big, 0), Rivalry(3, 0, big)],
    )
    screen = stats_screen(words(language), statistics)
    assert words(language).text("achievement-name.comeback") in screen.html
    assert length(shown(screen.html)) <= 1024


def test_the_pop_up_has_the_leaders_that_fit_and_the_reader():
    pop_up = score_pop_up(words("en"), scorecard(30, "Player {}"), reader=2)
    assert length(pop_up) <= MAX_TOAST
    assert pop_up.startswith("After 40 hands\n1. Player 30 +2,900\n2. Player 29 +2,700\n")
    assert pop_up.endswith("29. Player 2 −2,700\n… /score lists everyone")


def test_of_ten_with_five_tied_each_line_has_the_tag_of_its_row(monkeypatch):
    monkeypatch.setattr("bot.club.evenings.scorecard.scorecard_chart", lambda hands, lines: lines)
    nets = dict(enumerate([500, 200, 5, -10, -10, -10, -10, -10, -255, -400], 1))
    card = scorecard(10, "P{}")
    scores = Scores(1, {player: Score(1, net) for player, net in nets.items()})
    card = card._replace(evening=card.evening._replace(scores=scores))
    drawn = scorecard_picture(scores, Course([0, 1], {p: [0, net] for p, net in nets.items()}))
    assert [line.tag for line in drawn] == ["1", "2", "3", "4a", "4b", "4c", "4d", "4e"]
    caption = shown(scorecard_caption(words("en"), card))
    for player, (dot, line) in enumerate(zip(LINES, drawn, strict=True), 1):
        assert f"{dot} {line.tag}. P{player} " in caption
        assert line.nets[-1] == nets[player]
