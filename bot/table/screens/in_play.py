"""A running hand in words: the pot, the seats, the latest moves, and why a move is missing."""

from collections import defaultdict

from markupsafe import Markup

from bot.layout.screen import bold, dotted, lines, paragraphs
from bot.layout.width import width
from bot.table.screens import phrases
from bot.table.screens.achievements import announcements
from bot.table.screens.phrases import Deadline, countdown
from bot.table.screens.scene import Scene
from engine.moves import Action, Move
from engine.refusal import Reason, Refusal
from engine.table.money import is_computer
from engine.table.state import Seat
from engine.table.views import DealView

LATEST_MOVES = 3
MOST_SEATS_IN_FULL = 6
"""At a larger table, those who are not in the hand share a line."""
COLUMNS_BESIDE_CLOCK = 26
"""After a longer line a phone would break the countdown, so it gets a line of its own."""
_INDENT = "\u2003"  # As wide as the mark of the player to act.


def hand_in_play(scene: Scene, deal: DealView, deadline: Deadline) -> Markup:
    betting, words = deal.hand.betting, scene.words
    assert betting.turn is not None
    rules, stake, at = betting.rules, betting.stake, betting.players[betting.turn].round
    title = dotted(
        heading(scene, deal),
        words.text("ante", ante=rules.ante),
        words.text("last-round" if at > rules.bet_limit else "round", at=at, of=rules.bet_limit),
    )
    pot = words.html("pot-and-stake", pot=betting.pot, blind=stake, seen=2 * stake)
    stopped = (
        words.text(f"auto-call-stopped.{why}", name=scene.names[player])
        for player, why in deal.auto_call_stops.items()
    )
    lately = lines(
        _last_hand(scene, scene.table.last) if scene.table.last else None,
        announcements(words, deal, scene.names),
        latest_moves(scene, deal),
        *stopped,
    )
    hints = None if scene.table.pause else lines(*_hints(scene, deal))
    return paragraphs(lines(title, pot), _seats(scene, deal, deadline), lately, hints)


def heading(scene: Scene, deal: DealView) -> Markup:
    last = scene.table.last_hand
    key = "hand-heading-of" if last else "hand-heading"
    return scene.words.html(key, number=deal.number, of=last or 0)


def latest_moves(scene: Scene, deal: DealView) -> Markup:
    names, betting = phrases.seat_names(deal, scene.names), deal.hand.betting
    return lines(*phrases.moves(scene.words, betting, names, deal.timed_out, LATEST_MOVES))


def absence(scene: Scene, seat: Seat) -> str | None:
    """Why a seat will not be dealt in."""
    if seat.leaving:
        return scene.words.text("seat.leaving")
    if seat.player in scene.table.short:
        return scene.words.text("seat.short")
    return scene.words.text("seat.away") if seat.away else None


def _seats(scene: Scene, deal: DealView, deadline: Deadline) -> Markup:
    listed, out = [], defaultdict[str, list[str]](list)
    for seat in scene.table.seats:
        at = deal.players.index(seat.player) if seat.player in deal.players else None
        name, absent = scene.names[seat.player], absence(scene, seat)
        if at is not None and at in deal.hand.betting.live:
            listed.append(_live_seat(scene, deal, at, deadline))
            continue
        if at is None:
            key = "seat.watching" if scene.table.ending else "seat.next-hand"
            state = absent or scene.words.text(key)
            details = [f"{seat.stack:,}", state]
        else:
            state = scene.words.text(f"seat.{phrases.why_out(deal, at)}")
            details = [state, absent or ""]
        if len(scene.table.seats) > MOST_SEATS_IN_FULL:
            out[state].append(name)
        else:
            listed.append(dotted(f"{_INDENT} {name}", *details))
    shared = (
        dotted(f"{_INDENT} {phrases.listed(scene.words, names)}", state)
        for state, names in out.items()
    )
    return lines(*listed, *shared)


def _live_seat(scene: Scene, deal: DealView, at: int, deadline: Deadline) -> Markup:
    words, betting, player = scene.words, deal.hand.betting, deal.players[at]
    part, name, to_act = betting.players[at], scene.names[player], at == betting.turn
    is_auto = player in deal.auto_callers
    is_timed = to_act and not (is_auto or is_computer(player) or scene.is_practice)
    is_timed = is_timed and scene.table.pause is None
    line = dotted(
        "▶ " + bold(name) if to_act else f"{_INDENT} {name}",
        f"{part.stack:,}",
        words.text("seat.seen" if part.seen else "seat.blind"),
        words.text("seat.dealer") if at == betting.dealer else None,
        words.text("seat.auto-call") if is_auto else None,
    )
    if not is_timed:
        return line
    clock = "⏳ " + countdown(words, deadline, "time-left")
    is_short = width(line.striptags()) <= COLUMNS_BESIDE_CLOCK
    return dotted(line, clock) if is_short else lines(line, f"{_INDENT} " + clock)


def _hints(scene: Scene, deal: DealView) -> list[str]:
    """What ⚔ is, and why the player to act lacks a move, as the engine gives the reason."""
    betting, words, seat = deal.hand.betting, scene.words, deal.hand.betting.turn
    assert seat is not None
    rules, name = betting.rules, scene.names[deal.players[seat]]

    def refused(action: Action, operand: int = 0) -> Reason | None:
        try:
            betting.price(Move(seat, action, operand))
        except Refusal as refusal:
            return refusal.reason
        return None

    call, raising = refused(Action.CALL), refused(Action.RAISE, rules.min_bet)
    compare = refused(Action.COMPARE, betting.opponents(seat)[0])
    hints = {
        "blind": refused(Action.LOOK) is Reason.MUST_STAY_BLIND,
        "last-round": call is Reason.LAST_ROUND,
        "cap": raising is Reason.OVER_CAP,
        "all-in": refused(Action.ALL_IN) is None,
        "few-chips": call is None and Reason.CANNOT_PAY in (raising, compare),
        "compare-later": compare is Reason.COMPARE_TOO_EARLY,
        "compare": compare is not Reason.COMPARE_TOO_EARLY,
    }
    figures = {"round": rules.compare_from, "count": rules.blind_rounds, "cap": rules.cap}
    return [words.text(f"hint.{key}", name=name, **figures) for key, due in hints.items() if due]


def _last_hand(scene: Scene, deal: DealView) -> Markup:
    paid = deal.settlement
    assert paid
    key = "last-hand" if paid.bonus_kind is None else "last-hand-with-bonus"
    winner = scene.names[deal.players[paid.winner]]
    won = scene.words.html(key, name=winner, pot=paid.pot, bonus=sum(paid.bonus))
    return lines(won, phrases.shown_cards(scene.words, deal, scene.names))
