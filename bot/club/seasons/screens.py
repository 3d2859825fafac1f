"""A season's name and points, its lines on a scorecard, and the card at its end."""

from collections.abc import Sequence
from datetime import date

from markupsafe import Markup

from bot.club.dates import day_name
from bot.club.medals import place_mark, tags_for
from bot.club.seasons.standings import News, Placed, Ranking
from bot.layout.screen import bold, dotted, lines, paragraphs
from bot.locales import Words
from bot.pictures import season_chart
from bot.pictures.palette import LINES
from bot.pictures.season import Bar
from engine.evening.points import PARTS
from storage.club.seasons import Season

LEADERS = 3
MAX_MOVERS = 4
MAX_CHAMPIONS = 3


def month_name(words: Words, month: int) -> str:
    return day_name(words, date(month // 12, month % 12 + 1, 1), "yMMM")


def season_name(words: Words, season: Season) -> str:
    name = month_name(words, season.month)
    return name if season.part == 1 else f"{name} ({season.part})"


def points(parts: int) -> str:
    """To one decimal, if it has one."""
    tenths = round(parts * 10 / PARTS)
    return f"{tenths / 10:+,.1f}".removesuffix(".0").replace("-", "−") if tenths else "0"


def champions(words: Words, ranking: Ranking) -> Markup:
    names = [row.name for row in ranking.rows if row.place == 1]
    more = len(names) - MAX_CHAMPIONS
    return dotted(*names[:MAX_CHAMPIONS], words.text("and-more", count=more) if more > 0 else None)


def news_lines(words: Words, news: News) -> Markup:
    """The top three, and those below them who have moved furthest."""

    def climb(row: Placed) -> str | None:
        places = news.climbs.get(row.standing.person_id, 0)
        if places is None:
            return words.text("season-newcomer")
        return f"{'↑' if places > 0 else '↓'}{abs(places)}" if places else None

    rows = news.ranking.rows
    if not rows:
        return Markup()
    leaders = (
        dotted(f"{place_mark(row.place)} {row.name}", bold(points(row.standing.net)), climb(row))
        for row in rows[:LEADERS]
    )
    moved = [row for row in rows[LEADERS:] if news.climbs.get(row.standing.person_id)]
    moved.sort(key=lambda row: -abs(news.climbs[row.standing.person_id] or 0))
    movers = dotted(*(f"{row.name} {climb(row)}" for row in moved[:MAX_MOVERS]))
    return lines(
        words.html("season-heading", season=season_name(words, news.season)), *leaders, movers
    )


def card_text(words: Words, season: Season, ranking: Ranking, *, is_charted: bool) -> Markup:
    rows = ranking.rows[: len(LINES)]
    marks = [place_mark(row.place) for row in rows]
    if is_charted:
        marks = [f"{dot} {tag}." for dot, tag in zip(LINES, _tags(rows), strict=False)]
    listed = (
        dotted(
            f"{mark} {row.name}",
            bold(points(row.standing.net)),
            words.text("hands-played", count=row.standing.hands),
        )
        for mark, row in zip(marks, rows, strict=True)
    )
    more = len(ranking.rows) - len(rows)
    return paragraphs(
        words.html(
            "season-over", season=season_name(words, season), names=champions(words, ranking)
        ),
        lines(*listed, words.text("and-more", count=more) if more else None),
        words.html("season-begins"),
    )


def card_picture(ranking: Ranking) -> bytes:
    rows = ranking.rows[: len(LINES)]
    bars = zip(_tags(rows), (row.standing.net for row in rows), strict=True)
    return season_chart([Bar(tag, net, points(net).replace("−", "-")) for tag, net in bars])


def _tags(rows: Sequence[Placed]) -> list[str]:
    return tags_for([row.place for row in rows])
