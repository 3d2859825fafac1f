"""Achievements: announced on the table, and listed in /stats."""

from collections import defaultdict
from collections.abc import Sequence

from markupsafe import Markup

from bot.layout.names import Names
from bot.layout.phone import flowed
from bot.layout.screen import lines
from bot.locales import Words
from engine.evening.achievements import BLIND_POT_ANTES, COMPARES_IN_A_HAND, WINS_IN_A_ROW
from engine.evening.finished import compares_in
from engine.evening.scores import FAR_BEHIND_ANTES
from engine.table.earned import Achievement, Earned
from engine.table.views import DealView

_FIGURES = {
    Achievement.BLIND_POT: BLIND_POT_ANTES,
    Achievement.COMPARES: COMPARES_IN_A_HAND,
    Achievement.STREAK: WINS_IN_A_ROW,
    Achievement.COMEBACK: FAR_BEHIND_ANTES,
}


def announcements(
    words: Words,
    earned: Sequence[Earned],
    names: Names,
    hand: int | None = None,
    *,
    deal: DealView | None = None,
) -> list[Markup]:
    """Forms of one line: with what a lone one takes, then by name alone, then with ever fewer."""

    def line(told: Sequence[str]) -> Markup:
        first = words.text("of-hand", number=hand, news=told[0]) if hand else told[0]
        return flowed(f"🏅 {first}", *told[1:])

    titles: dict[str, list[str]] = defaultdict(list)
    for player, achievement in earned:
        titles[names[player]].append(words.text(f"achievement-name.{achievement}"))
    told = [
        words.text("achieved", name=name, achievement=words.text("comma").join(theirs))
        for name, theirs in titles.items()
    ]
    forms = [line(told[:most]) for most in range(len(told), 0, -1)]
    if len(earned) == 1:
        name, what = names[earned[0].player], _told(words, earned[0].achievement)
        if deal and earned[0].achievement is Achievement.COMPARES:
            winners = [deal.players[seat] for seat, _ in compares_in(deal.hand.betting)]
            what = words.text("achieved-compares", figure=winners.count(earned[0].player))
        forms.insert(0, line([words.text("achieved", name=name, achievement=what)]))
    return forms


def achievement_list(words: Words, held: Sequence[Achievement]) -> Markup:
    heading = words.html("achievements", count=len(held), of=len(Achievement))
    return lines(heading, *(f"• {_told(words, achievement)}" for achievement in held))


def _told(words: Words, achievement: Achievement) -> str:
    return words.text(f"achievement.{achievement}", figure=_FIGURES.get(achievement, 0))
