"""One person's statistics."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup
from telegram.constants import MessageLimit

from bot.club.records.buttons import RecordsVerb
from bot.club.seasons.screens import points, season_name
from bot.club.seasons.standings import Ranking
from bot.layout.buttons import pack
from bot.layout.names import title_of
from bot.layout.screen import Button, Screen, dotted, in_rows, lines, paragraphs, visible_length
from bot.locales import Words
from bot.table.screens.achievements import achievement_list
from bot.table.screens.phrases import signed, with_kind
from engine.table.earned import Achievement
from storage.club.records import Rivalry
from storage.club.seasons import Season
from storage.core.groups import Group
from storage.core.people import Person
from storage.history.tallies import Totals

MAX_CHOICES = 30
MAX_TITLES = 3


class Choice(NamedTuple):
    """Someone who has played in a group."""

    group: Group
    person: Person
    name: str
    totals: Totals


class Statistics(NamedTuple):
    of: Choice
    refills: int
    achievements: Sequence[Achievement]
    season: Ranking
    titles: Sequence[Season]
    rivals: Sequence[Rivalry]


def stats_screen(words: Words, statistics: Statistics) -> Screen:
    """Where a caption has no room to explain each achievement, it names them."""
    (group, _, name, totals), best = statistics.of, "—"
    if totals.best_shown and totals.best_kind is not None:
        best = with_kind(words, totals.best_shown, totals.best_kind)
    figures = words.html(
        "stats",
        name=name,
        title=title_of(group, words),
        hands=totals.hands,
        wins=totals.wins,
        won=round(100 * totals.wins / totals.hands),
        net=signed(totals.net),
        pot=totals.biggest_pot,
        blind=round(100 * totals.blind / totals.hands),
        best=best,
        refills=statistics.refills,
    )
    counts = None
    if totals.ranked_hands < totals.hands and not group.is_private:
        counts = words.html(
            "stats-unranked", count=totals.ranked_hands, net=signed(totals.ranked_net)
        )
    text = paragraphs(
        lines(figures, counts), _in_the_club(words, statistics), words.html("stats-chart")
    )
    held = statistics.achievements
    heading = words.html("achievements", count=len(held), of=len(Achievement))
    named = dotted(*(words.text(f"achievement-name.{achievement}") for achievement in held))
    endings = achievement_list(words, held), lines(heading, named), heading
    drafts = [paragraphs(text, ending) for ending in endings]
    fitting = (draft for draft in drafts if visible_length(draft) <= MessageLimit.CAPTION_LENGTH)
    return Screen(next(fitting, drafts[-1]))


def chooser(words: Words, choices: Sequence[Choice]) -> Screen:
    is_one_person = len({choice.person.id for choice in choices}) == 1
    is_one_group = len({choice.group.id for choice in choices}) == 1

    def button(choice: Choice) -> Button:
        title = None if is_one_group else title_of(choice.group, words)
        label = " · ".join(filter(None, [None if is_one_person else choice.name, title]))
        return Button(label, pack(RecordsVerb.STATS, choice.group.id, choice.person.id))

    text = words.html("stats-which" if is_one_person else "stats-whose")
    return Screen(text, in_rows(map(button, choices), 1))


def _in_the_club(words: Words, statistics: Statistics) -> Markup:
    """A nemesis leads them by most compares, and a favourite opponent trails them by most."""
    told, ranking, titles = [], statistics.season, statistics.titles
    if own := ranking.of(statistics.of.person.id):
        figures = {"place": own.place, "of": len(ranking.rows)}
        told.append(words.html("stats-season", points=points(own.standing.net), **figures))
    if titles:
        more = len(titles) - MAX_TITLES
        named = [season_name(words, season) for season in titles[:MAX_TITLES]]
        listed = dotted(*named, words.text("and-more", count=more) if more > 0 else None)
        told.append(words.html("stats-champion", seasons=listed))
    known = [rivalry for rivalry in statistics.rivals if rivalry.rival_id in ranking.names]
    for key, sign in (("stats-nemesis", -1), ("stats-favourite", 1)):
        leads = [(sign * (each.won - each.lost), each.won + each.lost, each) for each in known]
        if leads and max(leads)[0] > 0:
            rival, won, lost = max(leads)[-1]
            told.append(words.html(key, name=ranking.names[rival], won=won, lost=lost))
    return lines(*told)
