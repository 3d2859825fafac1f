"""Whether the balances agree with the transfers and with the open tables."""

from collections import Counter
from collections.abc import Iterator

from sqlalchemy import func, select

from engine.table.money import POT, Holder, is_computer, stack_of, wallet_of
from storage.db.database import Transaction
from storage.db.schema import accounts, transfers
from storage.tables import rooms


def problems(tx: Transaction) -> Iterator[str]:
    balances = {name: balance for name, balance in tx.execute(select(accounts))}  # noqa: C416
    yield from _against_transfers(tx, balances)
    yield from _against_tables(tx, balances)


def _against_transfers(tx: Transaction, balances: dict[str, int]) -> Iterator[str]:
    flows: Counter[str] = Counter()
    for side, sign in ((transfers.c.source, -1), (transfers.c.target, 1)):
        for name, total in tx.execute(select(side, func.sum(transfers.c.amount)).group_by(side)):
            flows[name] += sign * int(total)
    for name in sorted(flows.keys() | balances.keys()):
        balance = balances.get(name, 0)
        if balance != flows[name]:
            yield f"{name} holds {balance:,}, but its transfers add up to {flows[name]:,}"
        if balance < 0 and name != Holder.HOUSE:
            yield f"{name} is in debt"


def _against_tables(tx: Transaction, balances: dict[str, int]) -> Iterator[str]:
    shown: Counter[str] = Counter()
    whole, damaged = rooms.read_all(tx)
    for unread in damaged:
        yield f"an open table cannot be read: {unread.fault}"
        yield f"{unread} will be set aside at the next start, and its chips returned"
    for room in whole:
        persons = (seat.player for seat in room.table.everyone if not is_computer(seat.player))
        if strangers := [p for p in persons if room.book.name(wallet_of(p)) not in balances]:
            yield f"table {room.id} seats {strangers}, who have no wallet in its group"
        shown.update({room.book.name(stack_of(s.player)): s.stack for s in room.table.everyone})
        if deal := room.table.running:
            shown[room.book.name(POT)] = deal.hand.betting.pot
            for player, part in zip(deal.players, deal.hand.betting.players, strict=True):
                if part.stack != shown[name := room.book.name(stack_of(player))]:
                    yield f"{name} is {part.stack:,} in the hand, but {shown[name]:,} at the table"
    unread_ids = {str(unread.id) for unread in damaged}
    at_tables = {
        name
        for name in balances
        if name.startswith((Holder.STACK, Holder.POT)) and name.split(":")[1] not in unread_ids
    }
    for name in sorted(at_tables | shown.keys()):
        if balances.get(name, 0) != shown[name]:
            yield f"{name} holds {balances.get(name, 0):,}, but its table shows {shown[name]:,}"
