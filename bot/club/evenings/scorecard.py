"""An evening's standings: so far, and on the scorecard that stays in the chat."""

from collections.abc import Mapping
from itertools import chain

from markupsafe import Markup
from telegram.constants import MessageLimit

from bot.club.dates import when
from bot.club.evenings.buttons import EveningVerb
from bot.club.medals import place_mark, tags_for
from bot.club.next_game.buttons import NextGameVerb
from bot.layout.buttons import button
from bot.layout.names import Names, names_of, title_of
from bot.layout.screen import (
    MAX_TOAST,
    Row,
    bold,
    dotted,
    length,
    lines,
    paragraphs,
    visible_length,
)
from bot.locales import Words
from bot.pictures import scorecard_chart
from bot.pictures.palette import LINES
from bot.pictures.scorecard import Line
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb
from bot.table.screens.phrases import signed, with_kind
from engine.evening.scores import Scores
from engine.evening.titles import awards
from engine.table.money import PlayerId
from storage.history.evenings import Course, Evening
from storage.history.scorecards import Scorecard

MAX_STANDINGS = 60
"""In any one message."""


def scorecard_text(
    words: Words, card: Scorecard, season: Markup | None = None, *, is_open: bool = False
) -> Markup:
    """The scorecard without its chart. Titles are given only once the table has closed."""
    scores = card.evening.scores
    marks = {player: place_mark(scores.place(player)) for player in scores.players}
    return _fitted(words, card, marks, season, is_open, MessageLimit.MAX_TEXT_LENGTH)


def scorecard_caption(
    words: Words, card: Scorecard, season: Markup | None = None, *, is_open: bool = False
) -> Markup:
    """The scorecard under its chart, with as many players as fit, the charted ones first."""
    scores = card.evening.scores
    marks = {player: f"{scores.place(player)}." for player in scores.players}
    for (player, tag), dot in zip(_charted(scores).items(), LINES, strict=False):
        marks[player] = f"{dot} {tag}."
    return _fitted(words, card, marks, season, is_open, MessageLimit.CAPTION_LENGTH)


def scorecard_picture(scores: Scores, course: Course) -> bytes:
    charted = [Line(tag, course.nets[player]) for player, tag in _charted(scores).items()]
    return scorecard_chart(course.hands, charted)


def scorecard_rows(words: Words, card: Scorecard) -> list[Row]:
    hands = button(words, EveningVerb.HANDS, card.evening.id)
    if card.group.is_private:
        return [[hands], [button(words, PracticeVerb.PRACTICE)]]
    return [[hands, button(words, Verb.NEW)], [button(words, NextGameVerb.NEXTGAME)]]


def score_pop_up(words: Words, card: Scorecard, reader: PlayerId | None) -> str:
    """The leaders, as many as fit, and always the reader."""
    scores, names = card.evening.scores, names_of(card.people, words)

    def draft(leaders: int) -> str:
        shown = [p for i, p in enumerate(scores.standings) if i < leaders or p == reader]
        rows = (f"{scores.place(p)}. {names[p]} {signed(scores.players[p].net)}" for p in shown)
        more = [words.text("score-in-full")] if len(shown) < len(scores.players) else []
        return "\n".join([words.text("score-after", count=scores.hands), *rows, *more])

    drafts = map(draft, range(min(MAX_STANDINGS, len(scores.players)), 0, -1))
    return next((text for text in drafts if length(text) <= MAX_TOAST), draft(0))


def _fitted(
    words: Words,
    card: Scorecard,
    marks: Mapping[PlayerId, str],
    season: Markup | None,
    is_open: bool,
    limit: int,
) -> Markup:
    """What does not fit is left out: the uncharted from the top, the highlights, the titles."""
    evening, scores, names = card.evening, card.evening.scores, names_of(card.people, words)
    kind = words.html("score-heading" if is_open else "scorecard-heading")
    heading = lines(
        dotted(kind, title_of(card.group, words)),
        when(words, evening.began_at, card.zone),
        dotted(words.text("hands-played", count=scores.hands), _time(words, evening)),
    )
    titles = None if is_open else _titles(words, scores, names)

    def standing(player: PlayerId) -> Markup:
        bought = words.text("bought-in", chips=card.buy_ins.get(player, 0))
        return dotted(
            f"{marks[player]} {names[player]}", bold(signed(scores.players[player].net)), bought
        )

    def draft(most: int, *ending: Markup | None) -> Markup:
        rows, first = scores.standings, min(most, len(LINES))
        left_out = len(rows) - most
        more = words.html("standings-left-out", count=left_out) if left_out else None
        top, bottom = rows[:first], rows[first + left_out :]
        listed = lines(*map(standing, top), more, *map(standing, bottom))
        return paragraphs(heading, listed, *ending, season)

    charted, highlights = min(len(LINES), len(marks)), _highlights(words, scores, names)
    sizes = range(min(MAX_STANDINGS, len(marks)), charted - 1, -1)
    for text in chain(
        (draft(most, highlights, titles) for most in sizes),
        [draft(charted, titles)],
        map(draft, range(charted, 0, -1)),
    ):
        if visible_length(text) <= limit:
            return text
    return heading  # Names that are narrow on the screen can be very long in characters.


def _time(words: Words, evening: Evening) -> str:
    hours, minutes = divmod(max(1, round(evening.seconds_played / 60)), 60)
    return words.text("played-hours" if hours else "played-minutes", hours=hours, minutes=minutes)


def _highlights(words: Words, scores: Scores, names: Names) -> Markup:
    told = []
    if pot := scores.biggest_pot:
        name = names[pot.player]
        told.append(words.html("biggest-pot", name=name, pot=pot.chips, number=pot.hand))
    if best := scores.best_hand:
        cards = with_kind(words, best.cards, best.kind)
        told.append(words.html("best-hand", name=names[best.player], cards=cards))
    return lines(*told)


def _titles(words: Words, scores: Scores, names: Names) -> Markup:
    return lines(
        *(
            words.html(f"title.{title}", name=names[player], count=figure)
            for title, player, figure in awards(scores)
        )
    )


def _charted(scores: Scores) -> dict[PlayerId, str]:
    """The first in the standings, each with their tag."""
    players = scores.standings[: len(LINES)]
    return dict(zip(players, tags_for([scores.place(player) for player in players]), strict=True))
