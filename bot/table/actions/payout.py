"""Paying out a hand that has ended."""

from bot.core.context import Context
from bot.table.actions.showing import celebrate
from engine.table import dealing, seating
from engine.table.state import Table
from storage.history import hands
from storage.money import ledger
from storage.tables.rooms import Room


def pay_out(context: Context, room: Room, table: Table) -> Table:
    """Pay the pot and the bonus, which draws on the wallets as they are now, and keep the hand."""
    assert table.running
    wallets = ledger.wallets(context.tx, room.group.id, table.running.players)
    table = dealing.pay_out(dealing.let_winner_show(table, context.rng), wallets)
    assert table.last
    hands.add(context.tx, room, table.last, context.now)
    return celebrate(context, room, table)


def conclude(context: Context, room: Room, table: Table) -> Room:
    """The last steps of an action that may have ended a hand or freed a seat."""
    if table.running and table.running.hand.outcome:
        table = pay_out(context, room, table)
    if room.group.is_private and not (table.closing or table.find(table.host)):
        table = seating.close(table)  # A practice table closes behind its owner.
    return context.save(room, table)
