"""The table's message: before the first hand, during a hand, after one, and when it closes."""

from typing import NamedTuple

from markupsafe import Markup

from bot.buttons import Verb
from bot.locales import Words
from bot.render import phrases
from bot.render.keyboards import button, table_rows
from bot.render.phrases import Deadline, countdown, signed
from bot.render.scene import Scene
from bot.render.screen import Screen, bold, dotted, lines, paragraphs
from engine.rules import MAX_PLAYERS, Rules
from engine.table.money import PlayerId
from engine.table.state import Seat
from engine.table.views import DealView

LATEST_MOVES = 3
MAX_STANDINGS = 40
_INDENT = "\u2003"  # As wide as the mark of the player to act.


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
    elif table.last:
        body = paragraphs(_result(scene, table.last), _what_next(scene, notices.deadline))
    else:
        body = _lobby(scene)
    return Screen(paragraphs(body, _footnotes(scene, notices)), table_rows(scene))


def hand_in_play(scene: Scene, deal: DealView, deadline: Deadline) -> Markup:
    betting, words = deal.hand.betting, scene.words
    assert betting.turn is not None
    rules, stake, at = betting.rules, betting.stake, betting.players[betting.turn].round
    heading = dotted(
        words.html("hand-heading", number=deal.number),
        words.text("ante", ante=rules.ante),
        words.text("last-round" if at > rules.bet_limit else "round", at=at, of=rules.bet_limit),
    )
    pot = words.html("pot-and-stake", pot=betting.pot, blind=stake, seen=2 * stake)
    seats = (_seat_in_play(scene, deal, seat, deadline) for seat in scene.table.seats)
    last = scene.table.last
    lately = lines(_latest_moves(scene, deal), _last_hand(scene, last) if last else None)
    return paragraphs(lines(heading, pot), lines(*seats), lately)


def farewell(scene: Scene, *, with_result: bool) -> Screen:
    """Who is up and who is down, after the last hand's result if the chat has not seen it."""
    words, last, result = scene.words, scene.table.last, None
    if last and with_result:
        gains = last.settlement.net if last.settlement else ()
        named = zip(phrases.seat_names(last, scene.names), gains, strict=False)
        result = lines(_verdict(scene, last), dotted(*(f"{n} {signed(g)}" for n, g in named)))
    ranked = sorted(scene.table.gains.items(), key=lambda standing: -standing[1])
    standings = [
        dotted(
            f"{'📈' if gain > 0 else '📉' if gain else '➖'} {scene.names[player]}", signed(gain)
        )
        for player, gain in ranked
    ]
    if len(standings) > MAX_STANDINGS:
        standings[MAX_STANDINGS // 2 : -MAX_STANDINGS // 2] = [Markup("…")]
    again = button(words, Verb.PRACTICE if scene.is_practice else Verb.NEW)
    hint = words.html("cards-in-history") if result and last and last.settlement else None
    return Screen(
        paragraphs(lines(result, hint), words.html("table-closed"), lines(*standings)), [[again]]
    )


def house_rules(words: Words, rules: Rules) -> list[str]:
    """The ways in which a table's rules differ from the rule sheet's."""
    differences = {
        "blind_rounds": rules.blind_rounds > 0,
        "compare_from": rules.compare_from > 1,
        "a23": rules.a23,
        "bonus": not rules.bonus,
    }
    return [
        words.text(f"house-rule.{rule}", count=rules.blind_rounds, round=rules.compare_from)
        for rule, differs in differences.items()
        if differs
    ]


def _lobby(scene: Scene) -> Markup:
    table, words, rules = scene.table, scene.words, scene.table.setup.rules
    host = words.text("host", name=scene.names[table.host]) if table.host else None
    heading = lines(
        dotted(words.html("lobby-heading"), host),
        words.html("lobby-rules", ante=rules.ante, cap=rules.cap, count=rules.bet_limit),
        dotted(*house_rules(words, rules)),
        words.html("lobby-pace", buy_in=table.setup.usual_buy_in, seconds=table.setup.turn_seconds),
    )
    seats = lines(
        words.html("lobby-seats", taken=len(table.seats), of=MAX_PLAYERS),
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
    return paragraphs(_verdict(scene, deal), lines(*seats), _latest_moves(scene, deal))


def _verdict(scene: Scene, deal: DealView) -> Markup:
    return lines(
        scene.words.html("hand-heading", number=deal.number),
        phrases.verdict(scene.words, deal, scene.names),
        phrases.cards_on_show(scene.words, deal, scene.names) if deal.settlement else None,
    )


def _what_next(scene: Scene, deadline: Deadline) -> Markup:
    if scene.table.can_deal:
        return scene.words.html("next-hand", when=countdown(scene.words, deadline))
    return scene.words.html("next-hand-waits")


def _seat_in_play(scene: Scene, deal: DealView, seat: Seat, deadline: Deadline) -> Markup:
    words, betting, name = scene.words, deal.hand.betting, scene.names[seat.player]
    if seat.player not in deal.players:
        state = _absence(scene, seat) or words.text("seat.watching")
        return dotted(f"{_INDENT} {name}", f"{seat.stack:,}", state)
    at = deal.players.index(seat.player)
    part = betting.players[at]
    if not part.live:
        out = words.text(f"seat.{part.status}")
        return dotted(f"{_INDENT} {name}", out, _absence(scene, seat))
    to_act = at == betting.turn
    return dotted(
        "▶ " + bold(name) if to_act else f"{_INDENT} {name}",
        f"{part.stack:,}",
        words.text("seat.seen" if part.seen else "seat.blind"),
        words.text("seat.dealer") if at == betting.dealer else None,
        "⏳ " + countdown(words, deadline) if to_act and seat.level is None else None,
    )


def _seat_at_rest(scene: Scene, seat: Seat, gain: int | None = None) -> Markup:
    return dotted(
        scene.names[seat.player],
        f"{seat.stack:,}",
        None if gain is None else bold(signed(gain)),
        scene.words.text(f"level.{seat.level}") if seat.level else _absence(scene, seat),
    )


def _absence(scene: Scene, seat: Seat) -> str | None:
    if seat.leaving:
        return scene.words.text("seat.leaving")
    if seat.player in scene.table.short:
        return scene.words.text("seat.short")
    return scene.words.text("seat.away") if seat.away else None


def _latest_moves(scene: Scene, deal: DealView) -> Markup:
    names = phrases.seat_names(deal, scene.names)
    return lines(*phrases.moves(scene.words, deal.hand.betting, names, LATEST_MOVES))


def _last_hand(scene: Scene, deal: DealView) -> Markup:
    assert deal.settlement
    winner = scene.names[deal.players[deal.settlement.winner]]
    return scene.words.html("last-hand", name=winner, pot=deal.settlement.pot)


def _footnotes(scene: Scene, notices: Notices) -> Markup:
    table, words = scene.table, scene.words
    present = {seat.player for seat in table.seats}
    waiting = dotted(*(scene.names[seat.player] for seat in table.waiting))
    seated = (player for player in notices.seated if player in present)
    offers_link = notices.link and not scene.is_practice
    return lines(
        words.html("waiting-list", names=waiting) if waiting else None,
        words.html("closing-after-hand") if table.closing else None,
        *(words.html("got-a-seat", name=scene.mention(player)) for player in seated),
        words.html("nudge", name=scene.mention(notices.nudged)) if notices.nudged else None,
        words.html("private-link", link=f"{notices.link}?start=cards") if offers_link else None,
    )
