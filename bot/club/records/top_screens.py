"""The pages of /top."""

from collections.abc import Mapping, Sequence
from datetime import datetime, tzinfo
from typing import NamedTuple

from markupsafe import Markup

from bot.club.dates import day_name
from bot.club.medals import place_mark
from bot.club.records.buttons import RecordsVerb, View
from bot.club.seasons.screens import champions, points, season_name
from bot.club.seasons.standings import Placed, Ranking
from bot.layout.buttons import button, pack
from bot.layout.names import Names
from bot.layout.screen import Button, Row, Screen, bold, dotted, in_rows, lines, paragraphs
from bot.locales import Words
from bot.table.screens.phrases import signed, with_kind
from engine.evening.points import MAX_POINTS_A_HAND
from storage.club.records import Feat, Record
from storage.club.seasons import Season
from storage.history import best_hands

TOP_PLACES = 10
PLACES_A_PAGE = 30
SEASONS_A_PAGE = 6
_TABS = ((View.SEASON, View.WEEK, View.EVER), (View.SEASONS, View.RECORDS))


class Page(NamedTuple):
    view: View
    which: int = 0
    """A season or a month. 0 is the present one."""
    number: int = 0
    """In a ranking, 0 has the leaders, and the whole list begins at 1."""

    def button(self, label: str, style: str | None = None) -> Button:
        return Button(label, pack(RecordsVerb.TOP, *self), style)


def ranking_screen(
    words: Words, page: Page, heading: Markup, ranking: Ranking, asker: int | None, name: str
) -> Screen:
    """The asker's line is marked, and follows the others if it is not among them."""
    in_points = page.view in (View.SEASON, View.MONTH)
    own, rows = ranking.of(asker), ranking.rows

    def line(row: Placed) -> Markup:
        _, net, hands = row.standing
        text = dotted(
            f"{place_mark(row.place)} {row.name}",
            bold(points(net) if in_points else signed(net)),
            words.text("hands-played", count=hands),
        )
        return text + " 👈" if row == own else text

    number = max(0, min(page.number, -(-len(rows) // PLACES_A_PAGE)))
    last = number * PLACES_A_PAGE or TOP_PLACES
    shown = rows[max(0, last - PLACES_A_PAGE) : last]
    listed = lines(*map(line, shown)) or words.html("top-quiet")
    if own and own not in shown:
        listed = lines(listed, "…", line(own))
    elif rows and name and not own:
        listed = lines(listed, words.text("top-unplaced", name=name))
    counts = words.html("top-in-points" if in_points else "top-in-chips", most=MAX_POINTS_A_HAND)
    paging = _paging(words, page._replace(number=number), 1, has_more=len(rows) > last)
    tabs = _tabs(words, page)
    if not number:
        paging = []
        tabs[-1] = [page._replace(number=1).button(words.text("button.whole-list")), *tabs[-1]]
    return Screen(paragraphs(heading, listed, counts), [paging, *tabs])


def seasons_screen(
    words: Words,
    page: Page,
    past: Sequence[tuple[Season, Ranking]],
    running: Season | None,
    *,
    has_more: bool,
) -> Screen:
    def line(season: Season, ranking: Ranking) -> Markup:
        if not ranking.rows:
            return lines(season_name(words, season))
        won = bold(points(ranking.rows[0].standing.net))
        return dotted(season_name(words, season), "👑 " + champions(words, ranking), won)

    listed = lines(*(line(*each) for each in past)) or words.html("seasons-none")
    each = (Page(View.SEASON, season.id).button(season_name(words, season)) for season, _ in past)
    ending = [button(words, RecordsVerb.END_SEASON, running.id)] if running else []
    rows = [*in_rows(each, 3), ending, _paging(words, page, 0, has_more=has_more)]
    return Screen(paragraphs(words.html("top-heading.seasons"), listed), rows + _tabs(words, page))


def records_screen(
    words: Words, page: Page, held: Mapping[Feat, Record], names: Names, zone: tzinfo
) -> Screen:
    def told(feat: Feat, record: Record) -> Markup:
        figure = f"{record.figure:,}"
        if feat is Feat.HAND:
            cards, kind = best_hands.cards_of(record.figure), best_hands.kind_of(record.figure)
            figure = with_kind(words, cards, kind)
        elif feat is Feat.EVENING:
            figure = points(record.figure)
        day = day_name(words, datetime.fromtimestamp(record.at, zone), "yMMMd")
        return lines(
            words.html(f"record.{feat}", figure=figure), dotted(names[record.person_id], day)
        )

    listed = [told(*each) for each in held.items()] or [words.html("top-quiet")]
    text = paragraphs(words.html("top-heading.records"), *listed, words.html("records-count"))
    return Screen(text, _tabs(words, page))


def _paging(words: Words, page: Page, first: int, *, has_more: bool) -> Row:
    back = page._replace(number=page.number - 1).button(words.text("button.previous-page"))
    on = page._replace(number=page.number + 1).button(words.text("button.next-page"))
    return [back] * (page.number > first) + [on] * has_more


def _tabs(words: Words, page: Page) -> list[Row]:
    """They keep their places from page to page, and the open one is coloured."""

    def tab(view: View) -> Button:
        is_open = view is page.view and not page.which
        return Page(view).button(words.text(f"top-tab.{view}"), "primary" if is_open else None)

    return [list(map(tab, row)) for row in _TABS]
