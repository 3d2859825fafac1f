"""Achievements: announced on the table, and listed in /stats."""

from collections.abc import Sequence

from markupsafe import Markup

from bot.layout.names import Names
from bot.layout.screen import lines
from bot.locales import Words
from engine.evening.achievements import BLIND_POT_ANTES, COMPARES_IN_A_HAND, WINS_IN_A_ROW
from engine.evening.scores import FAR_BEHIND_ANTES
from engine.table.earned import Achievement
from engine.table.views import DealView

_FIGURES = {
    Achievement.BLIND_POT: BLIND_POT_ANTES,
    Achievement.COMPARES: COMPARES_IN_A_HAND,
    Achievement.STREAK: WINS_IN_A_ROW,
    Achievement.COMEBACK: FAR_BEHIND_ANTES,
}


def announcements(words: Words, deal: DealView, names: Names) -> Markup:
    return lines(
        *(
            words.html("achieved", name=names[player], achievement=_told(words, achievement))
            for player, achievement in deal.announced
        )
    )


def achievement_list(words: Words, held: Sequence[Achievement]) -> Markup:
    heading = words.html("achievements", count=len(held), of=len(Achievement))
    return lines(heading, *(f"• {_told(words, achievement)}" for achievement in held))


def _told(words: Words, achievement: Achievement) -> str:
    return words.text(f"achievement.{achievement}", figure=_FIGURES.get(achievement, 0))
