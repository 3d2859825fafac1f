"""A table as one viewer knows it, built from the fields that the viewer may know."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.settlement import Settlement
from engine.table.dealing import can_call, can_deal
from engine.table.earned import Earned
from engine.table.events import Closure
from engine.table.money import PlayerId
from engine.table.setup import Setup
from engine.table.state import Aftermath, AutoCallStop, Deal, News, Pause, Seat, Table, Turn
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
    time_to_add: float = 0
    """The seconds that the player to act may still add to their turn."""
    turn_seconds: float = 0
    rebought: tuple[PlayerId, ...] = ()
    can_call: frozenset[PlayerId] = frozenset()
    """Those who could call if the turn were theirs."""

    @property
    def number(self) -> int:
        return self.turn.hand


@dataclass(frozen=True, slots=True)
class TableView:
    """A table, for one viewer."""

    in_charge: list[PlayerId]
    setup: Setup
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    short: frozenset[PlayerId]
    running: DealView | None
    last: DealView | None
    gains: Mapping[PlayerId, int]
    closing: bool
    closed: bool
    ending: bool
    can_deal: bool
    closure: Closure
    last_hand: int | None
    deserted: bool
    pause: Pause | None
    news: tuple[News, ...]
    aftermath: Aftermath | None
    away: frozenset[PlayerId]
    """Those who sit out, and may come back."""
    held: tuple[Seat, ...]
    """The seats that are kept, for now, for someone who is not being dealt in."""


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
        time_to_add=0 if deal.to_act in (None, *deal.time_added) else deal.turn_seconds,
        turn_seconds=deal.turn_seconds,
        rebought=deal.rebought,
        can_call=frozenset(player for player in deal.players if can_call(deal, player)),
    )


def view_table(table: Table, viewer: PlayerId | None = None) -> TableView:
    """What `viewer` may know of `table`; by default, what an onlooker may."""
    playing_on = [] if table.ending else [seat for seat in table.seats if not seat.leaving]
    return TableView(
        in_charge=table.in_charge,
        setup=table.setup,
        seats=table.seats,
        waiting=table.waiting,
        short=table.short,
        running=view_deal(table.running, viewer) if table.running else None,
        last=view_deal(table.last, viewer) if table.last else None,
        gains=table.gains,
        closing=table.closing,
        closed=table.closed,
        ending=table.ending,
        can_deal=can_deal(table),
        closure=table.closure,
        last_hand=table.last_hand,
        deserted=table.deserted,
        pause=table.pause,
        news=table.news,
        aftermath=table.aftermath,
        away=frozenset(seat.player for seat in playing_on if seat.away),
        held=tuple(s for s in playing_on if table.is_held(s) and (s.away or table.sits_out(s))),
    )
