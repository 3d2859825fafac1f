"""A finished hand on the table. Who won, and why, stands last."""

from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from bot.layout.phone import Part, always, flowed, gap, if_room, on_one_line
from bot.layout.screen import bold, dotted, lines
from bot.table.screens import frame, news, phrases
from bot.table.screens.achievements import announcements
from bot.table.screens.in_play import absence
from bot.table.screens.news import Rank, named
from bot.table.screens.phrases import Deadline, countdown, signed
from bot.table.screens.scene import Scene
from engine.betting import Ending
from engine.cards import Cards
from engine.table.state import Seat
from engine.table.views import DealView

FACE_TO_FACE = 2
"""So many hands stand under the verdict. Any others that are public stand by their seats."""


def result_parts(scene: Scene, deal: DealView, deadline: Deadline, invitation: Part) -> list[Part]:
    ante = scene.words.text("ante", ante=deal.hand.betting.rules.ante)
    late = [
        deal.players[at] for at in sorted(deal.timed_out) if deal.players[at] in scene.table.away
    ]
    back = scene.words.text("tap-back-to-play")
    return [
        frame.heading(scene, frame.hand_title(scene, deal), ante),
        *(always(seat_at_rest(scene, seat, deal)) for seat in scene.table.seats),
        gone(scene, deal),
        gap(Rank.GAP),
        if_room(
            Rank.CHANGES, *(flowed(told, back) for told in named(scene, "others.timed-out", late))
        ),
        *news.table_news(scene),
        *news.aftermath(scene),
        _earlier_knockouts(scene, deal),
        invitation,
        _what_next(scene, deadline),
        gap(Rank.WAITING),
        *verdict_parts(scene, deal),
    ]


def verdict_parts(scene: Scene, deal: DealView) -> Iterator[Part]:
    words, paid = scene.words, deal.settlement
    assert paid
    yield if_room(Rank.HONOURS, *announcements(words, deal.announced, scene.names, deal=deal))
    yield Part(phrases.wins(words, deal, scene.names), Rank.VERDICT)
    for at in _under_verdict(deal):
        forms = (
            partial(_with_cards, scene, deal, at, None, has_kind) for has_kind in (True, False)
        )
        yield always(on_one_line(scene.names[deal.players[at]], forms))
    reasons = phrases.reasons(words, deal, scene.names)
    yield if_room(Rank.VERDICT, *(lines(*reasons[start:]) for start in range(len(reasons))))
    if bonus := phrases.bonus(words, paid, deal.hand.betting.rules):
        briefly = words.text("result-bonus-briefly", bonus=sum(paid.bonus))
        has_room = not (deal.announced and reasons)
        yield if_room(Rank.SHOWN_CARDS, bonus if has_room else None, briefly)


def gone(scene: Scene, deal: DealView) -> Part:
    """How the hand went for those who no longer have a seat."""
    assert deal.settlement
    seated = {seat.player for seat in scene.table.seats}
    seats = [at for at, player in enumerate(deal.players) if player not in seated]
    seats.sort(key=lambda at: at not in deal.hand.showed)
    told = [
        f"{scene.names[deal.players[at]]} {signed(deal.settlement.net[at])}"
        + (f" {phrases.written(cards)}" if (cards := _beside_seat(deal, at)) else "")
        for at in seats
    ]
    if told and not scene.table.closed:
        told[0] = scene.words.text("others.left", name=told[0])
    rank = Rank.SHOWN_CARDS if deal.hand.showed & set(seats) else Rank.NAMES
    return if_room(rank, *(flowed(*told[:most]) for most in range(len(told), 0, -1)))


def seat_at_rest(scene: Scene, seat: Seat, deal: DealView | None = None) -> Markup:
    words, name, why = scene.words, scene.names[seat.player], absence(scene, seat)
    at = deal.players.index(seat.player) if deal and seat.player in deal.players else None
    gain = (
        bold(signed(deal.settlement.net[at]))
        if deal and deal.settlement and at is not None
        else None
    )
    if deal and at is not None and _beside_seat(deal, at):
        return on_one_line(
            name, (partial(_with_cards, scene, deal, at, gain, kind) for kind in (True, False))
        )
    note = words.text(f"level.{seat.level}") if seat.level else why and words.text(f"seat.{why}")
    fields = [(f"{seat.stack:,}", gain, note), (f"{seat.stack:,}", gain), (gain,)]
    if why:
        fields[1:] = [(gain, note), (note,)]
    return on_one_line(name, (partial(_named, each) for each in fields))


def _named(fields: tuple[str | None, ...], name: str) -> Markup:
    return dotted(name, *fields)


def _with_cards(
    scene: Scene, deal: DealView, at: int, gain: str | None, has_kind: bool, name: str
) -> Markup:
    cards, rules = deal.hand.cards[at] or (), deal.hand.betting.rules
    held = phrases.described(scene.words, cards, rules) if has_kind else phrases.written(cards)
    return dotted(name, gain, held)


def _under_verdict(deal: DealView) -> list[int]:
    betting = deal.hand.betting
    met = [at for at in (*betting.laid_open[:1], *betting.last_beaten) if deal.hand.cards[at]]
    return met if len(met) <= FACE_TO_FACE else met[:1]


def _beside_seat(deal: DealView, at: int) -> Cards | None:
    return None if at in _under_verdict(deal) else deal.hand.cards[at]


def _earlier_knockouts(scene: Scene, deal: DealView) -> Part:
    """Who beat whom before the end."""
    betting = deal.hand.betting
    is_told = betting.outcome and betting.outcome.ending in (Ending.COMPARE, Ending.ALL_IN)
    moves = phrases.moves(scene.words, betting, phrases.seat_names(deal, scene.names))
    told = [move for move, played in zip(moves, betting.history, strict=True) if played.beaten]
    told = told[:-1] if is_told else told
    return if_room(Rank.HINT, *(flowed(*told[start:]) for start in range(len(told))))


def _what_next(scene: Scene, deadline: Deadline) -> Part:
    words, table = scene.words, scene.table
    if table.pause:
        return frame.pause(scene, deadline)
    if table.can_deal:
        return always(words.html("next-hand", when=countdown(words, deadline)))
    if scene.is_practice:
        why = "short" if table.short else "away" if table.away else "alone"
        return always(words.html(f"you-are.{why}"))
    return if_room(Rank.VERDICT, words.html("next-hand-waits"))
