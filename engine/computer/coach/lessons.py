"""Goes through a hand, and picks the decisions that are worth telling."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from engine.betting import Betting, Played
from engine.computer.coach.facts import Facts
from engine.computer.coach.verdicts import Tip, Verdict, Why, judge
from engine.computer.decision import Decision
from engine.moves import Action
from engine.views import View

MOST_LESSONS = 3
"""As many as a phone shows at once."""
CLEAR_COST_ANTES = 2
"""A smaller cost is lost in the error of the estimate."""


class Lesson(NamedTuple):
    """One decision, judged."""

    before: Betting
    played: Played
    facts: Facts
    why: Why

    @property
    def is_mistake(self) -> bool:
        return self.why.verdict is Verdict.MISTAKE

    @property
    def cost(self) -> int | None:
        """The chips that a mistake loses on average, to the nearest ante, where that is clear.

        It is clear only between a fold and a compare with the last opponent: both end the hand.
        """
        if len(self.before.live) > 2 or self.why not in (Why.WEAK_COMPARE, Why.TIMID_FOLD):
            return None
        ante = self.before.rules.ante
        antes = abs(self.facts.gain) / ante
        return ante * round(antes) if antes >= CLEAR_COST_ANTES else None


class Review(NamedTuple):
    lessons: list[Lesson]
    """In the order of play."""
    tip: Tip


def review(view: View) -> Review:
    """The first mistake, and what else mattered most. No reason is given twice."""
    judged = list(lessons(view))
    mistakes = [lesson for lesson in judged if lesson.is_mistake]
    mattered = [lesson for lesson in judged if lesson.why is not Why.CHEAP_BLIND] or judged
    told: dict[Why, Lesson] = {}
    for lesson in (*mistakes, *reversed(mattered)):
        if len(told) < MOST_LESSONS:
            told.setdefault(lesson.why, lesson)
    in_order = sorted(told.values(), key=lambda lesson: len(lesson.before.history))
    return Review(in_order, _tip(view, next(iter(told.values()))) if told else Tip.WEIGH)


def lessons(view: View) -> Iterator[Lesson]:
    """One for each of the viewer's moves but a look. A fold out of turn is judged as if in turn."""
    before = view.betting.at_start()
    for played in view.betting.history:
        seat, action, _ = played.move
        if seat == view.seat and action is not Action.LOOK:
            cards = view.own_cards if before.players[seat].seen else None
            decision = Decision(replace(before, turn=seat), seat, cards)
            facts = Facts.of(decision)
            yield Lesson(before, played, facts, judge(decision, facts, played))
        before = before.after(played.move, played.price, played.beaten)


def _tip(view: View, lesson: Lesson) -> Tip:
    before, tip = lesson.before, lesson.why.tip
    cards = view.own_cards if before.players[lesson.played.move.seat].seen else None
    return tip if tip.suits(before.rules.ranking.strength(cards) if cards else None) else Tip.WEIGH
