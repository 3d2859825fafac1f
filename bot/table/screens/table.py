"""The table's message: before the first hand, during a hand, after one, and when it closes."""

from typing import NamedTuple

from bot.layout.buttons import button
from bot.layout.phone import Part, always, fitted, flowed, gap, if_room
from bot.layout.screen import Screen, lines
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb
from bot.table.screens import frame, news, result
from bot.table.screens.in_play import table_parts
from bot.table.screens.keyboards import table_rows
from bot.table.screens.news import Rank
from bot.table.screens.phrases import Deadline
from bot.table.screens.rules import house_rules
from bot.table.screens.scene import Scene
from engine.betting import Status
from engine.table.events import Closure

FAREWELL_LINES = 40


class Notices(NamedTuple):
    """What the table's message says besides the state of the table."""

    deadline: Deadline
    link: str | None = None
    """Opens the private chat with the bot, for those who get no cards there."""


def table_screen(scene: Scene, notices: Notices) -> Screen:
    table, words = scene.table, scene.words
    link = words.html("private-link", link=f"{notices.link}?start=cards")
    invitation = if_room(Rank.WAITING, link if notices.link and not scene.is_practice else None)
    if table.running:
        parts = table_parts(scene, table.running, notices.deadline)
    elif table.last:
        parts = result.result_parts(scene, table.last, notices.deadline, invitation)
    else:
        parts = _lobby(scene, notices.deadline, invitation)
    return Screen(fitted(parts, frame.most_lines(scene)), table_rows(scene, notices.link))


def farewell(scene: Scene, *, with_result: bool) -> Screen:
    """That the table is closed, after the last result if the chat has not seen all of it."""
    words, last, parts = scene.words, scene.table.last, []
    if last and with_result:
        parts = [always(frame.hand_title(scene, last)), always(words.html("hand-void"))]
    if last and last.settlement and with_result:
        parts[1:] = [
            result.gone(scene, last),
            *news.aftermath(scene),
            gap(Rank.GAP),
            *result.verdict_parts(scene, last),
        ]
    closure = scene.table.closure
    why = None if closure is Closure.ASKED else words.html(f"closed-for.{closure}")
    parts += [gap(Rank.GAP), always(lines(why, words.html("table-closed")))]
    if last and last.settlement:  # A scorecard follows, with the button for a new table.
        players = zip(last.hand.betting.players, last.hand.cards, strict=True)
        can_show = any(
            not cards and (p.seen or p.status is not Status.FOLDED) for p, cards in players
        )
        verb = PracticeVerb.REVIEW if scene.is_practice else Verb.SHOW
        row = [button(words, verb, scene.id, last.number)] if can_show or scene.is_practice else []
    else:
        again = button(words, PracticeVerb.PRACTICE if scene.is_practice else Verb.NEW)
        row = [] if scene.table.gains else [again]
    return Screen(fitted(parts, FAREWELL_LINES), [row])


def _lobby(scene: Scene, deadline: Deadline, invitation: Part) -> list[Part]:
    table, words, rules = scene.table, scene.words, scene.table.setup.rules
    terms = (
        words.text("lobby-ante", ante=rules.ante),
        words.text("lobby-turn", seconds=table.setup.turn_seconds),
    )
    special = house_rules(words, table.setup)
    special[:1] = (words.text("lobby-house-rule", rule=first) for first in special[:1])
    advice = words.html("lobby-ready" if table.can_deal else "lobby-wait")
    return [
        frame.heading(scene, words.html("lobby-heading")),
        Part([flowed(*terms), terms[0]], Rank.HINT),
        if_room(
            Rank.CHANGES, flowed(*special), words.html("lobby-house-rules") if special else None
        ),
        gap(Rank.GAP),
        always(words.html("lobby-seats", taken=len(table.seats), of=rules.seats)),
        *(always(result.seat_at_rest(scene, seat)) for seat in table.seats),
        *news.table_news(scene),
        gap(Rank.GAP),
        invitation,
        frame.pause(scene, deadline) if table.pause else always(advice),
    ]
