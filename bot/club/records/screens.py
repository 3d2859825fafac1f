"""/top and /stats."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.club.evenings.scorecard import place_mark
from bot.club.records.buttons import RecordsVerb
from bot.layout.buttons import pack
from bot.layout.names import names_of, title_of
from bot.layout.screen import Button, Screen, bold, dotted, in_rows, lines, paragraphs
from bot.locales import Words
from bot.table.screens.achievements import achievement_list
from bot.table.screens.phrases import signed, with_kind
from engine.table.earned import Achievement
from storage.core.groups import Group
from storage.core.people import Person
from storage.history.tallies import Standing, Totals


def top_screen(words: Words, week: Sequence[Standing], ever: Sequence[Standing]) -> Screen:
    if not ever:
        return Screen(words.html("top-empty"))
    names = names_of(sorted({standing.person for standing in (*week, *ever)}), words)

    def ranking(heading: str, standings: Sequence[Standing]) -> Markup:
        places = [
            dotted(
                f"{place_mark(place)} {names[person.id]}",
                bold(signed(net)),
                words.text("hands-played", count=hands),
            )
            for person, net, hands in standings
            for place in [1 + sum(other.net > net for other in standings)]
        ]
        return lines(words.html(heading), *places or [words.html("top-quiet")])

    return Screen(paragraphs(ranking("top-week", week), ranking("top-ever", ever)))


def stats_screen(
    words: Words,
    group: Group,
    person: Person,
    totals: Totals,
    refills: int,
    held: Sequence[Achievement] = (),
) -> Screen:
    name, best = names_of([person], words)[person.id], "—"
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
        refills=refills,
    )
    return Screen(paragraphs(figures, words.html("stats-chart"), achievement_list(words, held)))


def group_chooser(words: Words, groups: Sequence[Group]) -> Screen:
    buttons = (
        Button(title_of(group, words), pack(RecordsVerb.STATS, group.id)) for group in groups
    )
    return Screen(words.html("stats-which"), in_rows(buttons, 1))
