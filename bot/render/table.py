"""The table's message: before the first hand, during a hand, after one, and when it closes."""

from typing import NamedTuple

from markupsafe import Markup

from bot.buttons import Verb
from bot.render import moments, phrases
from bot.render.in_play import absence, hand_in_play, latest_moves
from bot.render.keyboards import button, table_rows
from bot.render.phrases import Deadline, countdown, signed
from bot.render.rules import house_rules
from bot.render.scene import Scene
from bot.render.screen import Screen, bold, dotted, lines, paragraphs
from engine.table.money import PlayerId
from engine.table.state import Seat
from engine.table.views import DealView


class Notices(NamedTuple):
    """What the table's message says besides the state of the table."""

    deadline: Deadline
    link: str | None = None
    """Opens the private chat with the bot, for those who get no cards there."""
    seated: tuple[PlayerId, ...] = ()
    """Those who have just got a seat from the waiting list."""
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
    return Screen(paragraphs(body, _footnotes(scene, notices)), table_rows(scene))


def farewell(scene: Scene, *, with_result: bool) -> Screen:
    """That the table is closed, after the last result if the chat has not seen it."""
    words, last, result = scene.words, scene.table.last, None
    if last and with_result:
        gains = last.settlement.net if last.settlement else ()
        named = zip(phrases.seat_names(last, scene.names), gains, strict=False)
        result = lines(_verdict(scene, last), dotted(*(f"{n} {signed(g)}" for n, g in named)))
    again = button(words, Verb.PRACTICE if scene.is_practice else Verb.NEW)
    hint = words.html("cards-in-history") if result and last and last.settlement else None
    rows = [] if scene.table.gains else [[again]]  # A scorecard follows, with that button.
    return Screen(paragraphs(lines(result, hint), words.html("table-closed")), rows)


def _lobby(scene: Scene) -> Markup:
    table, words, rules = scene.table, scene.words, scene.table.setup.rules
    seconds, buy_in = table.setup.turn_seconds, table.setup.offered_buy_in
    least = table.setup.min_buy_in
    host = words.text("host", name=scene.names[table.host]) if table.host else None
    heading = lines(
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
    return paragraphs(heading, seats, words.html("lobby-ready" if table.can_deal else "lobby-wait"))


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
        scene.words.html("hand-heading", number=deal.number),
        phrases.verdict(scene.words, deal, scene.names),
        phrases.cards_on_show(scene.words, deal, scene.names) if deal.settlement else None,
        moments.announcements(scene.words, deal, scene.names),
    )


def _what_next(scene: Scene, deadline: Deadline) -> Markup:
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
    present = {seat.player for seat in table.seats}
    waiting = dotted(*(scene.names[seat.player] for seat in table.waiting))
    seated = (player for player in notices.seated if player in present)
    offers_link = notices.link and not scene.is_practice
    latest = table.running or table.last
    timed_out = {latest.players[seat] for seat in latest.timed_out} if latest else set()
    sitting_out = (s.player for s in table.seats if s.away and s.player in timed_out)
    return lines(
        *(words.html("come-back", name=scene.names[player]) for player in sitting_out),
        words.html("waiting-list", names=waiting) if waiting else None,
        words.html("closing-after-hand") if table.closing else None,
        *(words.html("got-a-seat", name=scene.mention(player)) for player in seated),
        words.html("nudge", name=scene.mention(notices.nudged)) if notices.nudged else None,
        words.html("private-link", link=f"{notices.link}?start=cards") if offers_link else None,
    )
