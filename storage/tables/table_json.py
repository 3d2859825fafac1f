"""An open table as stored JSON. Its hands are hand records, replayed when they are read.

This is a stored format: a new key needs a default, and any other change a migration.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.cards import format_cards, parse_cards
from engine.computer import Level
from engine.ranking import Kind
from engine.record import Record, rules_from_json, rules_to_json
from engine.settings import declared, values_of
from engine.settlement import settle
from engine.table.earned import Achievement, Earned
from engine.table.events import Closure, Departure
from engine.table.money import PlayerId
from engine.table.setup import Setup
from engine.table.state import Aftermath, AutoCallStop, Deal, News, Pause, Seat, Table


def dump_table(table: Table) -> dict[str, Any]:
    return {
        "host": table.host,
        "rules": rules_to_json(table.setup.rules),
        **values_of(table.setup),
        "seats": [_dump_seat(seat) for seat in table.seats],
        "waiting": [_dump_seat(seat) for seat in table.waiting],
        "running": table.running and _dump_deal(table.running),
        "last": table.last and _dump_deal(table.last),
        "dealer": table.dealer,
        "hands_waited": table.hands_waited,
        "gains": list(table.gains.items()),
        "closing": table.closing,
        "deal_wanted": table.deal_wanted,
        "closure": table.closure,
        "last_hand": table.last_hand,
        "host_wanted": table.host_wanted,
        "deserted": table.deserted,
        "is_arranged": table.is_arranged,
        "barred": table.barred,
        "marks": list(table.marks.items()),
        "aftermath": table.aftermath and _dump_aftermath(table.aftermath),
        "pause": table.pause,
        "have_paused": sorted(table.have_paused),
        "paused_seconds": table.paused_seconds,
        "news": table.news,
        "comings": table.comings,
    }


def load_table(data: dict[str, Any]) -> Table:
    chosen = {name: data[name] for name in declared(Setup) if name in data}
    return Table(
        host=data["host"],
        setup=Setup(rules_from_json(data["rules"]), **chosen),
        seats=tuple(map(_load_seat, data["seats"])),
        waiting=tuple(map(_load_seat, data["waiting"])),
        running=data["running"] and _load_deal(data["running"]),
        last=data["last"] and _load_deal(data["last"]),
        dealer=data["dealer"],
        hands_waited=data["hands_waited"],
        gains=dict(data["gains"]),
        closing=data["closing"],
        deal_wanted=data.get("deal_wanted", False),
        closure=Closure(data.get("closure", Closure.ASKED)),
        last_hand=data.get("last_hand"),
        host_wanted=data.get("host_wanted", False),
        deserted=data.get("deserted", False),
        is_arranged=data.get("is_arranged", False),
        barred=tuple(data.get("barred", ())),
        marks=dict(data.get("marks", ())),
        aftermath=_load_aftermath(*data["aftermath"]) if data.get("aftermath") else None,
        pause=Pause(*data["pause"]) if data.get("pause") else None,
        have_paused=frozenset(data.get("have_paused", ())),
        paused_seconds=data.get("paused_seconds", 0),
        news=tuple(News(hand, p, why and Departure(why)) for hand, p, why in data.get("news", ())),
        comings=data.get("comings", 0),
    )


def dump_hand(deal: Deal) -> dict[str, Any]:
    """A finished hand's record, and beside it which of its folds were time-outs."""
    timed_out = {"timed_out": sorted(deal.timed_out)} if deal.timed_out else {}
    return Record.of(deal.hand, deal.wallets).to_json() | timed_out


def load_hand(number: int, players: Sequence[PlayerId], data: dict[str, Any]) -> Deal:
    deal = _replayed(number, players, Record.from_json(data))
    return replace(deal, timed_out=frozenset(data.get("timed_out", ())))


def _replayed(number: int, players: Sequence[PlayerId], record: Record) -> Deal:
    """A recorded hand, settled if it came to an end."""
    hand = record.replay()
    deal = Deal(number, tuple(players), hand, turn_seconds=0)
    if hand.outcome is None:
        return deal
    return replace(deal, wallets=record.wallets, settlement=settle(hand, record.wallets))


def _dump_seat(seat: Seat) -> dict[str, Any]:
    return {
        "player": seat.player,
        "stack": seat.stack,
        "level": seat.level,
        "away": seat.away,
        "leaving": seat.departure or False,
        "rebuy": seat.rebuy,
        "held_through": seat.held_through,
        "unplayed": seat.unplayed,
        "hints": seat.hints,
    }


def _load_seat(data: dict[str, Any]) -> Seat:
    level = Level(data["level"]) if data["level"] else None
    why = Departure.LEFT if data["leaving"] is True else data["leaving"]  # 1.0 stored no reason.
    departure = Departure(why) if why else None
    later = data.get("held_through"), data.get("unplayed", 0), data.get("hints", 0)
    return Seat(
        data["player"], data["stack"], level, data["away"], departure, data["rebuy"], *later
    )


def _dump_deal(deal: Deal) -> dict[str, Any]:
    return {
        "number": deal.number,
        "players": deal.players,
        "record": Record.of(deal.hand, deal.wallets).to_json(),
        "turn_seconds": deal.turn_seconds,
        "auto_callers": sorted(deal.auto_callers),
        "auto_call_stops": list(deal.auto_call_stops.items()),
        "timed_out": sorted(deal.timed_out),
        "time_added": list(deal.time_added.items()),
        "announced": deal.announced,
        "rebought": deal.rebought,
    }


def _load_deal(data: dict[str, Any]) -> Deal:
    deal = _replayed(data["number"], data["players"], Record.from_json(data["record"]))
    return replace(
        deal,
        turn_seconds=data["turn_seconds"],
        auto_callers=frozenset(data["auto_callers"]),
        auto_call_stops={p: AutoCallStop(why) for p, why in data.get("auto_call_stops", ())},
        timed_out=frozenset(data.get("timed_out", ())),
        time_added=dict(data.get("time_added", ())),
        announced=_load_earned(data.get("announced", ())),
        rebought=tuple(data.get("rebought", ())),
    )


def _dump_aftermath(late: Aftermath) -> list[Any]:
    shown = [(player, format_cards(cards), kind) for player, (cards, kind) in late.cards.items()]
    return [late.hand, shown, late.earned]


def _load_aftermath(hand: int, shown: list[Any], earned: list[Any]) -> Aftermath:
    cards = {player: (parse_cards(text), Kind(kind)) for player, text, kind in shown}
    return Aftermath(hand, cards, _load_earned(earned))


def _load_earned(stored: Sequence[Any]) -> tuple[Earned, ...]:
    return tuple(Earned(player, Achievement(name)) for player, name in stored)
