"""The ledger: append-only transfers, and the balances that they add up to.

Accounts are named ``house``, ``wallet:GROUP:PERSON``, ``stack:TABLE:PLAYER`` and ``pot:TABLE``.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, insert, or_, select, update

from engine.table.money import (
    POT,
    Account,
    Cause,
    Holder,
    PlayerId,
    Transfer,
    is_computer,
    stack_of,
    wallet_of,
)
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import accounts, transfers

_APPEND = insert(transfers).inline()
_ADD = (
    update(accounts)
    .where(accounts.c.name == bindparam("account"))
    .values(balance=accounts.c.balance + bindparam("change"))
)


class Book(NamedTuple):
    """The group, and perhaps the table, whose accounts a transfer means."""

    group_id: int
    table_id: int | None = None

    def name(self, account: Account) -> str:
        match account.holder:
            case Holder.HOUSE:
                return "house"
            case Holder.WALLET:
                return f"wallet:{self.group_id}:{account.player}"
            case Holder.STACK:
                return f"stack:{self.table_id}:{account.player}"
            case Holder.POT:
                return f"pot:{self.table_id}"


def open_accounts(tx: Transaction, book: Book, *opened: Account) -> None:
    """Make sure that the accounts exist."""
    rows = [{"name": book.name(account), "balance": 0} for account in opened]
    tx.execute(upsert(tx, accounts).on_conflict_do_nothing(), rows)


def post(tx: Transaction, book: Book, journal: Sequence[Transfer], now: float) -> None:
    """Write transfers. The database refuses any that would leave a debt."""
    if bought := [transfer.target for transfer in journal if transfer.cause is Cause.BUY_IN]:
        open_accounts(tx, book, *bought)
    rows = []
    changes: Counter[str] = Counter()
    for transfer in journal:
        if transfer.amount == 0:
            continue
        source, target = book.name(transfer.source), book.name(transfer.target)
        changes[source] -= transfer.amount
        changes[target] += transfer.amount
        rows.append(
            {
                "at": int(now),
                "source": source,
                "target": target,
                "amount": transfer.amount,
                "cause": transfer.cause.value,
                "table_id": book.table_id,
                "hand_number": transfer.hand,
            }
        )
    if rows:
        tx.execute(_APPEND, rows)
        tx.execute(_ADD, [{"account": name, "change": change} for name, change in changes.items()])


def empty_table(tx: Transaction, book: Book, now: float) -> None:
    """Return a table's open bets and its stacks to their wallets, by the ledger alone."""
    pot, stacks = book.name(POT), f"{Holder.STACK}:{book.table_id}:"
    either = or_(accounts.c.name == pot, accounts.c.name.startswith(stacks))
    held = Counter({name: coins for name, coins in tx.execute(select(accounts).where(either))})  # noqa: C416
    bets = select(transfers.c.source, transfers.c.amount, transfers.c.hand_number).where(
        transfers.c.table_id == book.table_id, transfers.c.cause == Cause.BET.value
    )
    journal, in_pot = [], held.pop(pot, 0)
    for source, amount, hand in tx.execute(bets.order_by(transfers.c.id.desc())).all():
        refund = min(amount, in_pot)  # What a pot holds is its latest bets.
        journal.append(Transfer(POT, stack_of(owner_of(source)), refund, Cause.REFUND, hand))
        held[source] += refund
        in_pot -= refund
    for name, chips in held.items():
        player = owner_of(name)
        journal.append(Transfer(stack_of(player), wallet_of(player), chips, Cause.CASH_OUT))
    post(tx, book, journal, now)


def buy_ins(tx: Transaction, table_id: int) -> dict[PlayerId, int]:
    """The chips that each player has bought at a table, but for those that went back unplayed."""
    query = select(transfers.c.cause, transfers.c.source, transfers.c.target, transfers.c.amount)
    bought: Counter[PlayerId] = Counter()
    for cause, source, target, chips in tx.execute(
        query.filter_by(table_id=table_id, hand_number=None)
    ):
        if cause == Cause.BUY_IN:
            bought[owner_of(target)] += chips
        elif cause == Cause.UNPLAYED:
            bought[owner_of(source)] -= chips
    return dict(bought)


def dealt_at(tx: Transaction, table_id: int, number: int) -> int | None:
    """When the antes of a hand were paid."""
    first = select(func.min(transfers.c.at)).filter_by(table_id=table_id, hand_number=number)
    at: int | None = tx.scalar(first)
    return at


def count_at(tx: Transaction, table_id: int) -> int:
    """How many transfers a table has made."""
    return tx.scalar(select(func.count()).where(transfers.c.table_id == table_id)) or 0


def owner_of(name: str) -> PlayerId:
    """The player whose wallet or stack has this name."""
    return int(name.rpartition(":")[2])


def wallets(tx: Transaction, group_id: int, players: Iterable[PlayerId]) -> dict[PlayerId, int]:
    """The coins of those players who have a wallet in the group."""
    book = Book(group_id)
    owners = {book.name(wallet_of(player)): player for player in players if not is_computer(player)}
    found = tx.execute(select(accounts).where(accounts.c.name.in_(owners)))
    return {owners[name]: balance for name, balance in found}


def wallet(tx: Transaction, group_id: int, person_id: int) -> int:
    return wallets(tx, group_id, [person_id])[person_id]
