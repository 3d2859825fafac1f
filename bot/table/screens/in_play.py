"""A running hand in words. The pot, the price and whose turn it is stand last, by the buttons."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from markupsafe import Markup

from bot.layout.phone import Part, always, flowed, gap, if_room, line_count, on_one_line
from bot.layout.screen import bold, dotted
from bot.table.screens import frame, news, phrases
from bot.table.screens.guidance import hint
from bot.table.screens.move_buttons import Compares, compares_of
from bot.table.screens.news import Rank, named
from bot.table.screens.phrases import Deadline, countdown
from bot.table.screens.scene import Scene
from engine.moves import Action
from engine.table.money import PlayerId, is_computer
from engine.table.state import AutoCallStop, Seat
from engine.table.views import DealView

_INDENT = "\u2003"  # As wide as the mark of the player to act.


def table_parts(scene: Scene, deal: DealView, deadline: Deadline) -> list[Part]:
    compares = compares_of(scene, deal)
    return [
        frame.heading(scene, frame.hand_title(scene, deal), _round(scene, deal)),
        *_live_seats(scene, deal, compares),
        *_other_seats(scene, deal),
        gap(Rank.GAP),
        *news.table_news(scene),
        *news.since_last_hand(scene, deal),
        *_stopped_auto_calls(scene, deal),
        if_room(Rank.HINT, hint(scene, deal)),
        news.latest_moves(scene, deal),
        gap(Rank.GAP),
        *_last_lines(scene, deal, deadline, compares),
    ]


def prompt_parts(scene: Scene, deal: DealView, deadline: Deadline) -> list[Part]:
    """All that a player needs to act without going back to the group."""
    compares, title = compares_of(scene, deal), scene.words.html("your-turn", title=scene.title)
    return [
        Part([flowed(title, _round(scene, deal)), title], Rank.NAMES),
        *_live_seats(scene, deal, compares),
        gap(Rank.GAP),
        if_room(Rank.HINT, hint(scene, deal)),
        news.latest_moves(scene, deal),
        gap(Rank.GAP),
        *_last_lines(scene, deal, deadline, compares),
    ]


def absence(scene: Scene, seat: Seat) -> str | None:
    """Why a seat will not be dealt in, as the end of a key in the catalogues."""
    if seat.leaving:
        return "leaving"
    if seat.player in scene.table.short:
        return "short"
    return "away" if seat.away else None


def _round(scene: Scene, deal: DealView) -> str:
    betting = deal.hand.betting
    at, most = betting.players[betting.turn or 0].round, betting.rules.bet_limit
    return scene.words.text("last-round" if at > most else "round", at=at, of=most)


def _live_seats(scene: Scene, deal: DealView, compares: Compares) -> Iterator[Part]:
    words, betting = scene.words, deal.hand.betting
    leaving = {seat.player for seat in scene.table.seats if seat.leaving}

    def line(at: int, details: int, name: str) -> Markup:
        player, part = deal.players[at], betting.players[at]
        state = words.text("seat.seen" if part.seen else "seat.blind")
        marks = [
            words.text("seat.leaving") if player in leaving else None,
            "🔁" if player in deal.auto_callers else None,
            words.text("seat.dealer") if at == betting.dealer else None,
        ]
        return dotted(
            "▶ " + bold(name) if at == betting.turn else f"{_INDENT} {name}",
            compares.numbers.get(at),
            f"{part.stack:,}",
            state if details else "👀" * part.seen,
            *marks[: details + 1],
        )

    for at in betting.live:
        forms = (partial(line, at, details) for details in (2, 1, 0))
        yield always(on_one_line(scene.names[deal.players[at]], forms))


def _other_seats(scene: Scene, deal: DealView) -> Iterator[Part]:
    """A line for each reason, which is never more than a line for each seat."""
    by_reason: dict[str, list[PlayerId]] = defaultdict(list)
    for seat in scene.table.seats:
        why, player = absence(scene, seat), seat.player
        at = deal.players.index(player) if player in deal.players else None
        if at in deal.hand.betting.live:
            continue
        if at in deal.timed_out and why == "away":
            why = "timed-out"
        elif at is not None:
            why = why if why == "leaving" else "out"
        by_reason[why or ("watching" if scene.table.ending else "next-hand")].append(player)
    for why, players in by_reason.items():
        forms = named(scene, f"others.{why}", players)
        if why in ("timed-out", "away", "short") and not (scene.table.ending or scene.is_practice):
            forms.insert(0, flowed(forms[0], scene.words.text("tap-join-to-play")))
        if line_count(forms[-1]) > 1:
            more = f" +{len(players) - 1}" * (len(players) > 1)
            cut = partial(_one_of, scene, f"others.{why}", more)
            forms.append(on_one_line(scene.names[players[0]], [cut]))
        yield Part(forms, Rank.CHANGES if why == "timed-out" else Rank.NAMES)


def _one_of(scene: Scene, key: str, more: str, name: str) -> Markup:
    return scene.words.html(key, name=name + more)


def _stopped_auto_calls(scene: Scene, deal: DealView) -> Iterator[Part]:
    for why in AutoCallStop:
        players = [player for player, stop in deal.auto_call_stops.items() if stop is why]
        yield if_room(Rank.CHANGES, *named(scene, f"auto-call-stopped.{why}", players))


def _last_lines(
    scene: Scene, deal: DealView, deadline: Deadline, compares: Compares
) -> Iterator[Part]:
    words, betting, cards = scene.words, deal.hand.betting, deal.hand.own_cards
    if cards:
        described = bold(phrases.described(words, cards, betting.rules))
        yield Part([phrases.own_cards(words, deal), described], Rank.DETAIL)
    shared = words.text("compare-price", price=compares.price) if compares.shares_price else None
    yield always(flowed(words.html("pot", pot=betting.pot), _price(scene, deal), shared))
    player = deal.players[betting.turn or 0]
    is_timed = not (player in deal.auto_callers or is_computer(player) or scene.is_practice)
    clock = (
        "⏳ " + countdown(words, deadline, "time-left")
        if is_timed and not scene.table.pause
        else None
    )
    yield always(flowed(words.html("to-play", name=bold(scene.names[player])), clock))
    if scene.table.pause:
        yield frame.pause(scene, deadline)


def _price(scene: Scene, deal: DealView) -> str:
    """What it takes the player to act to stay in. Of a call, also what it will take the others."""
    words, betting = scene.words, deal.hand.betting
    legal = betting.legal_moves(betting.turn or 0, steps=())
    prices = {move.action: price for move, price in legal.items()}
    if Action.CALL in prices:
        return words.text("price.call", blind=betting.stake, seen=2 * betting.stake)
    action = Action.COMPARE if Action.COMPARE in prices else Action.ALL_IN
    return words.text(f"price.{action}", price=prices[action])
