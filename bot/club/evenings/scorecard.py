"""An evening's standings: so far, and on the scorecard that stays in the chat."""

from collections.abc import Mapping
from datetime import UTC, datetime

from markupsafe import Markup
from telegram.constants import MessageLimit

from bot.club.evenings.buttons import EveningVerb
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
"""In any one message. Those who won or lost least are left out first."""

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def when(at: int) -> Markup:
    """A date and time in the reader's own zone. Clients that cannot do that show it in UTC."""
    fallback = datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M UTC")
    return Markup('<tg-time unix="{}" format="dt">{}</tg-time>').format(at, fallback)


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def scorecard_text(words: Words, card: Scorecard, *, is_open: bool = False) -> Markup:
    """The scorecard without its chart. Titles are given only once the table has closed."""
    scores = card.evening.scores
    marks = {player: place_mark(scores.place(player)) for player in scores.players}
    return _fitted(words, card, marks, is_open, MessageLimit.MAX_TEXT_LENGTH)


def scorecard_caption(words: Words, card: Scorecard, *, is_open: bool = False) -> Markup:
    """The scorecard under its chart, with as many players as fit, the charted ones first."""
    scores = card.evening.scores
    marks = {player: f"{scores.place(player)}." for player in scores.players}
    for player, dot in zip(_biggest_movers(scores, len(LINES)), LINES, strict=False):
        marks[player] = f"{dot} {marks[player]}"
    return _fitted(words, card, marks, is_open, MessageLimit.CAPTION_LENGTH)


def scorecard_picture(scores: Scores, course: Course) -> bytes:
    charted = _biggest_movers(scores, len(LINES))
    return scorecard_chart(course.hands, [Line(scores.place(p), course.nets[p]) for p in charted])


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
    words: Words, card: Scorecard, marks: Mapping[PlayerId, str], is_open: bool, limit: int
) -> Markup:
    evening, scores, names = card.evening, card.evening.scores, names_of(card.people, words)
    kind = words.html("score-heading" if is_open else "scorecard-heading")
    heading = lines(
        dotted(kind, title_of(card.group, words)),
        when(evening.began_at),
        dotted(words.text("hands-played", count=scores.hands), _time(words, evening)),
    )
    titles = None if is_open else _titles(words, scores, names)
    ending = paragraphs(_highlights(words, scores, names), titles)

    def standing(player: PlayerId) -> Markup:
        bought = words.text("bought-in", chips=card.buy_ins.get(player, 0))
        return dotted(
            f"{marks[player]} {names[player]}", bold(signed(scores.players[player].net)), bought
        )

    for most in range(min(MAX_STANDINGS, len(marks)), 0, -1):
        left_out = len(marks) - most
        more = words.html("standings-left-out", count=left_out) if left_out else None
        text = paragraphs(
            heading, lines(*map(standing, _biggest_movers(scores, most)), more), ending
        )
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


def _biggest_movers(scores: Scores, most: int) -> list[PlayerId]:
    """Those who won or lost most, from the biggest winner down."""
    standings = scores.standings
    chosen = set(sorted(standings, key=lambda player: -abs(scores.players[player].net))[:most])
    return [player for player in standings if player in chosen]
