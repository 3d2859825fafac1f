"""复盘: a player's own decisions in a hand, beside what the strong computer player would do."""

from markupsafe import Markup

from bot.layout.buttons import button
from bot.layout.screen import Screen, bold, lines, paragraphs
from bot.locales import Words
from bot.table.buttons import Verb
from bot.table.screens.phrases import described, listed
from bot.table.screens.scene import PastHand
from engine.computer.coach import Advice, Lesson, review
from engine.moves import Action
from engine.views import View

MOST_LESSONS = 3
"""As many as a phone shows at once."""
PERCENT_STEP = 5
"""Estimates are given no finer than they are."""


def review_screen(words: Words, hand: PastHand, *, is_paused: bool = False) -> Screen:
    heading = words.html("review.heading", number=hand.deal.number)
    resume = [button(words, Verb.RESUME, hand.table_id, style="success")] if is_paused else []
    return Screen(lines(heading, _decisions(words, hand.deal.hand)), [resume])


def _decisions(words: Words, hand: View) -> Markup:
    """Of many, those where the strong player would most surely differ, over the biggest pots."""
    lessons = review(hand)
    if not lessons:
        return words.html("review.nothing")
    weightiest = sorted(lessons, key=_weight, reverse=True)[:MOST_LESSONS]
    told = [lesson for lesson in lessons if lesson in weightiest]
    cards = hand.own_cards if any(lesson.seen for lesson in lessons) else None
    some = words.text("review.some", told=len(told), of=len(lessons)) if told != lessons else None
    held = described(words, cards, hand.betting.rules) if cards else words.text("review.unseen")
    return paragraphs(
        lines(held, some), *(_lesson(words, each) for each in told), words.text("review.caution")
    )


def _weight(lesson: Lesson) -> tuple[float, int]:
    return round(1 - lesson.agreement, 1) * lesson.pot, lesson.pot


def _lesson(words: Words, lesson: Lesson) -> Markup:
    played = lesson.played
    made = words.text(f"review-made.{_verb(played.move.action, lesson)}", price=played.price)
    key = "review.seen" if lesson.seen else "review.blind"
    advice = (_advice(words, each, lesson) for each in lesson.advice if _percent(each.share))
    return lines(
        bold(words.text(key, round=lesson.round, move=made)),
        words.text("review.price", price=lesson.price, pot=lesson.pot),
        words.text("review.chance", chance=_estimate(words, lesson.chance)),
        words.text("review.advice", moves=listed(words, advice)),
    )


def _advice(words: Words, advice: Advice, lesson: Lesson) -> str:
    key = "review.nearly-always" if _percent(advice.share) == 100 else "review.share"
    move = words.text(f"review-advised.{_verb(advice.action, lesson)}", price=advice.price)
    return words.text(key, move=move, percent=_percent(advice.share))


def _verb(action: Action, lesson: Lesson) -> str:
    return "bet" if action is Action.CALL and not lesson.opened else action


def _estimate(words: Words, chance: float) -> str:
    """A chance in words that never promise a win or a loss."""
    percent = _percent(chance)
    key = {0: "under", 100: "over"}.get(percent, "about")
    return words.text(f"review.{key}", percent=min(max(percent, PERCENT_STEP), 100 - PERCENT_STEP))


def _percent(share: float) -> int:
    return PERCENT_STEP * round(100 * share / PERCENT_STEP)
