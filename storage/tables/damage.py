"""Reading stored JSON that may be damaged, so that one bad row harms no other."""

from typing import Any

from sqlalchemy import Column, ColumnElement, LargeBinary, Text, cast

from engine.record import IllegalMove
from engine.table.state import Table
from storage.db.database import Transaction

UNREADABLE = (AttributeError, IllegalMove, LookupError, RecursionError, TypeError, ValueError)
"""What loading and replaying such data can raise."""


def undecoded(tx: Transaction, column: Column[Any]) -> ColumnElement[Any]:
    """A JSON column undecoded, so that one bad row does not fail the query for all."""
    return cast(column, LargeBinary if tx.dialect.name == "sqlite" else Text)


def playable(table: Table) -> Table:
    """The table, unless its parts have the wrong types or contradict each other."""
    deals = [deal for deal in (table.running, table.last) if deal]
    numbers = [table.host or 0, table.hands_waited, *table.gains, *table.gains.values()]
    numbers += [n for seat in table.everyone for n in (seat.player, seat.stack, seat.rebuy)]
    numbers += [n for seat in table.everyone for n in (seat.unplayed, seat.hints)]
    numbers += [n for deal in deals for n in (deal.number, *deal.players)]
    if any(type(number) is not int for number in numbers):
        raise TypeError("an id or an amount is no whole number")
    is_whole = all(len(deal.players) == len(deal.hand.cards) for deal in deals)
    if deal := table.running:
        is_whole &= deal.turn_seconds > 0 and deal.to_act is not None
        is_whole &= all(map(table.find, deal.players))
    if not is_whole or (table.last and not table.last.settlement and not table.closed):
        raise ValueError("a hand does not fit its table")
    return table
