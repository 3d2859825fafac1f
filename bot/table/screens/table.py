"""The table's message: before the first hand, during a hand, after one, and when it closes."""

from typing import NamedTuple

from markupsafe import Markup

from bot.layout.buttons import button
from bot.layout.screen import Screen, bold, dotted, lines, paragraphs
from bot.practice.buttons import PracticeVerb
from bot.table.buttons import Verb
from bot.table.screens import phrases
from bot.table.screens.achievements import announcements
from bot.table.screens.in_play import absence, hand_in_play, heading, latest_moves
from bot.table.screens.keyboards import table_rows
from bot.table.screens.phrases import Deadline, countdown, signed
from bot.table.screens.rules import house_rules
from bot.table.screens.scene import Scene
from bot.table.screens.seat_news import seat_news
from engine.table.events import Closure
from engine.table.money import PlayerId, is_computer
from engine.table.state import Seat
from engine.table.views import DealView

COUNTDOWN_HANDS = 5


class Notices(NamedTuple):
    """What the table's message says besides the state of the table."""

    deadline: Deadline
    link: str | None = None
    """Opens the private chat with the bot, for those who get no cards there."""
    called: tuple[PlayerId, ...] = ()
    """Those who have just got a seat from the waiting list, or lost one."""
    nudged: PlayerId | None = None


def table_screen(scene: Scene, notices: Notices) -> Screen:
    table = scene.table
    if table.running:
        body = hand_in_play(scene, table.running, notices.deadline)
        body = paragraphs(body, phrases.own_cards(scene.words, table.running))
    elif table.last:
        body = paragraphs(_result(scene, table.last), _what_next(scene, notices.deadline))
    else:
        body = _lobby(scene)
    return Screen(paragraphs(body, _footnotes(scene, notices)), table_rows(scene, notices.deadline))


def farewell(scene: Scene, *, with_result: bool) -> Screen:
    """That the table is closed, after the last result if the chat has not seen it."""
    words, last, result = scene.words, scene.table.last, None
    if last and with_result:
        gains = last.settlement.net if last.settlement else ()
        named = zip(phrases.seat_names(last, scene.names), gains, strict=False)
        result = lines(_verdict(scene, last), dotted(*(f"{n} {signed(g)}" for n, g in named)))
    again = button(words, PracticeVerb.PRACTICE if scene.is_practice else Verb.NEW)
    hint = words.html("cards-in-history") if result and last and last.settlement else None
    rows = [] if scene.table.gains else [[again]]  # A scorecard follows, with that button.
    closure = scene.table.closure
    why = None if closure is Closure.ASKED else words.html(f"closed-for.{closure}")
    return Screen(paragraphs(lines(result, hint), lines(why, words.html("table-closed"))), rows)


def _lobby(scene: Scene) -> Markup:
    table, words, rules = scene.table, scene.words, scene.table.setup.rules
    seconds, buy_in = table.setup.turn_seconds, table.setup.offered_buy_in
    least = table.setup.min_buy_in
    host = words.text("host", name=scene.names[table.host]) if table.host else None
    terms = lines(
        dotted(words.html("lobby-heading"), host),
        words.html("lobby-rules", ante=rules.ante, count=rules.bet_limit, seconds=seconds),
        words.html("lobby-cap", blind=rules.max_stake, seen=2 * rules.max_stake),
        dotted(*house_rules(words, table.setup)),
        words.html("lobby-buy-in" if buy_in > least else "lobby-least", buy_in=buy_in, least=least),
    )
    seats = lines(
        words.html("lobby-seats", taken=len(table.seats), of=rules.seats),
        *(_seat_at_rest(scene, seat) for seat in table.seats),
    )
    advice = words.html("lobby-ready" if table.can_deal else "lobby-wait")
    return paragraphs(terms, seats, None if table.pause else advice)


def _result(scene: Scene, deal: DealView) -> Markup:
    assert deal.settlement  # A void hand closes its table.
    gains = dict(zip(deal.players, deal.settlement.net, strict=True))
    seats = [_seat_at_rest(scene, seat, gains.pop(seat.player, None)) for seat in scene.table.seats]
    waiting = {seat.player for seat in scene.table.waiting}
    for player, gain in gains.items():
        where = scene.words.text("seat.waiting" if player in waiting else "seat.left")
        seats.append(dotted(scene.names[player], bold(signed(gain)), where))
    return paragraphs(_verdict(scene, deal), lines(*seats), latest_moves(scene, deal))


def _verdict(scene: Scene, deal: DealView) -> Markup:
    return lines(
        heading(scene, deal),
        phrases.verdict(scene.words, deal, scene.names),
        phrases.cards_on_show(scene.words, deal, scene.names) if deal.settlement else None,
        announcements(scene.words, deal, scene.names),
    )


def _what_next(scene: Scene, deadline: Deadline) -> Markup | None:
    if scene.table.pause:
        return None
    if scene.table.can_deal:
        return scene.words.html("next-hand", when=countdown(scene.words, deadline))
    if scene.is_practice:
        return scene.words.html("you-are.short" if scene.table.short else "you-are.away")
    return scene.words.html("next-hand-waits")


def _seat_at_rest(scene: Scene, seat: Seat, gain: int | None = None) -> Markup:
    return dotted(
        scene.names[seat.player],
        f"{seat.stack:,}",
        None if gain is None else bold(signed(gain)),
        scene.words.text(f"level.{seat.level}") if seat.level else absence(scene, seat),
    )


def _footnotes(scene: Scene, notices: Notices) -> Markup:
    table, words = scene.table, scene.words
    waiting = dotted(*(scene.names[seat.player] for seat in table.waiting))
    offers_link = notices.link and not scene.is_practice
    is_unranked = not (table.running or scene.is_practice) and any(s.level for s in table.seats)
    is_nudged = notices.nudged and not is_computer(notices.nudged) and not scene.is_practice
    return lines(
        seat_news(scene, notices.called),
        words.html("waiting-list", names=waiting) if waiting else None,
        words.html("not-ranked") if is_unranked else None,
        words.html("deserted") if table.deserted else None,
        _the_end(scene),
        _pause(scene, notices.deadline),
        words.html("nudge", name=scene.mention(notices.nudged or 0)) if is_nudged else None,
        words.html("private-link", link=f"{notices.link}?start=cards") if offers_link else None,
    )


def _the_end(scene: Scene) -> Markup | None:
    table = scene.table
    left = (table.last_hand or 0) - (table.last.number if table.last else 0)
    if table.closing:
        return scene.words.html("closing-after-hand")
    if table.last_hand is None or (table.last and left > COUNTDOWN_HANDS):
        return None  # Until then, the heading counts.
    return scene.words.html("hands-left-with-this" if table.running else "hands-left", count=left)


def _pause(scene: Scene, deadline: Deadline) -> Markup | None:
    if scene.table.pause is None:
        return None
    when = phrases.long_countdown(scene.words, deadline)
    key = "paused-in-practice" if scene.is_practice else "paused"
    return scene.words.html(key, name=scene.names[scene.table.pause.by], when=when)
