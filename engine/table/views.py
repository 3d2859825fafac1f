"""A table as one viewer knows it, built from the fields that the viewer may know."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.settlement import Settlement
from engine.table.dealing import can_deal
from engine.table.earned import Earned
from engine.table.money import PlayerId
from engine.table.setup import Setup
from engine.table.state import AutoCallStop, Deal, Seat, Table, Turn
from engine.views import View, view


@dataclass(frozen=True, slots=True)
class DealView:
    """A hand at a table, for one viewer."""

    turn: Turn
    players: tuple[PlayerId, ...]
    hand: View
    settlement: Settlement | None
    auto_callers: frozenset[PlayerId]
    auto_call_stops: Mapping[PlayerId, AutoCallStop]
    timed_out: frozenset[int]
    announced: tuple[Earned, ...]

    @property
    def number(self) -> int:
        return self.turn.hand


@dataclass(frozen=True, slots=True)
class TableView:
    """A table, for one viewer."""

    host: PlayerId | None
    setup: Setup
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    short: frozenset[PlayerId]
    running: DealView | None
    last: DealView | None
    gains: Mapping[PlayerId, int]
    closing: bool
    closed: bool
    can_deal: bool


def view_deal(deal: Deal, viewer: PlayerId | None = None) -> DealView:
    return DealView(
        turn=deal.turn,
        players=deal.players,
        hand=view(deal.hand, deal.seat_of(viewer)),
        settlement=deal.settlement,
        auto_callers=deal.auto_callers,
        auto_call_stops=deal.auto_call_stops,
        timed_out=deal.timed_out,
        announced=deal.announced,
    )


def view_table(table: Table, viewer: PlayerId | None = None) -> TableView:
    """What `viewer` may know of `table`; by default, what an onlooker may."""
    return TableView(
        host=table.host,
        setup=table.setup,
        seats=table.seats,
        waiting=table.waiting,
        short=table.short,
        running=view_deal(table.running, viewer) if table.running else None,
        last=view_deal(table.last, viewer) if table.last else None,
        gains=table.gains,
        closing=table.closing,
        closed=table.closed,
        can_deal=can_deal(table),
    )
