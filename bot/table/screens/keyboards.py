"""The buttons of a table, from the top row to the bottom one."""

from bot.about.buttons import language_row
from bot.club.evenings.buttons import EveningVerb
from bot.layout.buttons import button, pack
from bot.layout.screen import Button, Row
from bot.locales import Words
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb
from bot.table.screens.move_buttons import move_rows
from bot.table.screens.phrases import Deadline
from bot.table.screens.scene import Scene
from engine.computer import Level
from engine.rules import MAX_SEATS
from engine.table.money import FULL_WALLET, is_computer
from engine.table.seating import MAX_COMPUTERS
from engine.table.views import DealView

BUY_INS_IN_ANTES = (20, 50, 200)
"""The amounts that the lobby offers beside Join's own."""
MOST_ROWS = 5
"""Only the compares of more than six players go beyond it."""
LATE_SHARE = 0.7
"""More time is offered with less than this share of a turn left, as when its player is called."""


def buying(words: Words, verb: Verb, table_id: int, amount: int) -> Button:
    """A button that changes at most `amount` coins into chips, and says so."""
    return Button(words.text(f"button.{verb}", amount=amount), pack(verb, table_id, amount))


def table_rows(scene: Scene, deadline: Deadline) -> list[Row]:
    table = scene.table
    if table.running:
        return _hand_rows(scene, table.running, deadline)
    return _result_rows(scene, table.last.number) if table.last else _lobby_rows(scene)


def more_time(scene: Scene, deal: DealView) -> list[Button]:
    label = scene.words.text("button.time", seconds=deal.time_to_add)
    return [Button(label, pack(Verb.TIME, scene.id, *deal.turn))] if deal.time_to_add else []


def pause(scene: Scene) -> list[Button]:
    is_of_use = not (scene.is_practice or scene.table.pause)
    return [button(scene.words, Verb.PAUSE, scene.id)] if is_of_use else []


def _hand_rows(scene: Scene, deal: DealView, deadline: Deadline) -> list[Row]:
    moves = move_rows(scene, deal)
    is_late = deadline.seconds_left < LATE_SHARE * deal.time_to_add
    needed = [*_ways_back(scene), *_more_seats(scene), *(more_time(scene, deal) if is_late else ())]
    rows = [_resume(scene), *moves[-1:]] if scene.table.pause else [row for row in moves if row]
    rows.append(_seat_row(scene, (needed or pause(scene))[:1]))
    return [needed[1:], *rows] if len(rows) < MOST_ROWS else rows


def _lobby_rows(scene: Scene) -> list[Row]:
    language, setup = scene.words, scene.table.setup
    amounts = [
        Button(language.text("button.buy-in", amount=amount), pack(Verb.JOIN, scene.id, amount))
        for amount in (antes * setup.rules.ante for antes in BUY_INS_IN_ANTES)
        if amount <= FULL_WALLET and amount != setup.offered_buy_in
    ]
    join = buying(language, Verb.JOIN, scene.id, setup.offered_buy_in)._replace(style="primary")
    return [
        _resume(scene),
        [button(language, Verb.SETTINGS), *language_row(language, "table")],
        _computers(scene) or _more_seats(scene),
        amounts,
        [_deal(scene, 0), join, button(language, Verb.LEAVE, scene.id), *_ways_back(scene)[:1]],
    ]


def _result_rows(scene: Scene, hand: int) -> list[Row]:
    """Deal stands alone where the moves were, since a late tap on it only shortens the wait."""
    language = scene.words
    among_friends = [
        button(language, Verb.SHOW, scene.id, hand),
        button(language, EveningVerb.SCORE, scene.id),
        button(language, Verb.AWAY, scene.id),
    ]
    return [
        _computers(scene) or _more_seats(scene),
        _ways_back(scene),
        [button(language, PracticeVerb.REVIEW, scene.id, hand)]
        if scene.is_practice
        else among_friends,
        _resume(scene) or [_deal(scene, hand)],
        _seat_row(scene, pause(scene)),
    ]


def _seat_row(scene: Scene, extra: list[Button]) -> Row:
    """What is not a move."""
    cards, leave = (button(scene.words, verb, scene.id) for verb in (Verb.CARDS, Verb.LEAVE))
    join = buying(scene.words, Verb.JOIN, scene.id, scene.table.setup.offered_buy_in)
    return [cards, leave, *extra] if scene.is_practice else [cards, join, leave, *extra]


def _ways_back(scene: Scene) -> list[Button]:
    """For those who are not being dealt in. Where there is no room for both, Join serves too."""
    table, found = scene.table, []
    if table.away:
        found.append(button(scene.words, Verb.BACK, scene.id))
    if table.short and not table.ending:
        found.append(buying(scene.words, Verb.REBUY, scene.id, table.setup.offered_buy_in))
    return found


def _more_seats(scene: Scene) -> list[Button]:
    table = scene.table
    is_of_use = table.waiting and table.setup.rules.seats < MAX_SEATS and not table.ending
    return [button(scene.words, Verb.MORE_SEATS, scene.id)] if is_of_use else []


def _resume(scene: Scene) -> list[Button]:
    return (
        [button(scene.words, Verb.RESUME, scene.id, style="success")] if scene.table.pause else []
    )


def _deal(scene: Scene, after: int) -> Button:
    style = "success" if scene.table.can_deal else None
    return button(scene.words, Verb.DEAL, scene.id, after, style=style)


def _computers(scene: Scene) -> Row:
    seats = scene.table.seats
    seated = sum(is_computer(seat.player) for seat in seats)
    if len(seats) >= scene.table.setup.rules.seats or seated >= MAX_COMPUTERS:
        return []
    return [
        Button(
            scene.words.text("button.computer", level=scene.words.text(f"level.{level}")),
            pack(Verb.COMPUTER, scene.id, seated, level),
        )
        for level in Level
    ]
