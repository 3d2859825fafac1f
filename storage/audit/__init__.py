"""Checking the books against each other and against the rules, and exporting hands.

The time is linear in the hands. Memory grows with the accounts, and not with the hands.
"""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import func, select

from engine.record import InvalidRecord
from storage import upkeep
from storage.audit import balances, payments, transfers
from storage.core import groups, people
from storage.db import care, schema
from storage.db.database import Transaction
from storage.db.errors import StorageError
from storage.history import hands


def problems(tx: Transaction) -> Iterator[str]:
    """One line for each thing that does not add up. No line names a card."""
    yield from balances.problems(tx)
    yield from _as_far_as_readable("a transfer", transfers.problems(tx))
    yield from _as_far_as_readable("a stored hand", payments.problems(tx))
    yield from _as_far_as_readable("a row", _as_declared(tx))


def size(tx: Transaction) -> tuple[int, int]:
    """How many hands and transfers there are."""
    tables = schema.hands, schema.transfers
    played, made = (tx.scalar(select(func.count()).select_from(table)) for table in tables)
    return played or 0, made or 0


def export(tx: Transaction) -> Iterator[dict[str, Any]]:
    """Each hand's record, with its chat, its users, and its result as the ledger paid it."""
    chats = {group.id: group.chat_id for group in groups.every(tx).values()}
    for page in hands.pages(tx):
        paid = payments.paid(tx, page)
        known = people.by_id(tx, {player for hand in page for player in hand.players})
        for hand in page:
            try:
                record = hand.record
            except InvalidRecord as error:
                name = f"Hand {hand.number} of table {hand.table_id}"
                raise StorageError(f"{name} is damaged: {error}.") from None
            line = record.to_json()
            for seat, player in zip(line["seats"], hand.players, strict=True):
                seat["user"] = known[player].user_id if player in known else None
            result = record.result() | {"net": [paid[hand.id][player] for player in hand.players]}
            yield line | {"chat": chats[hand.group_id], "result": result}


def _as_declared(tx: Transaction) -> Iterator[str]:
    """Each table's own check, and whether it holds rows that forgetting should have removed."""
    forgotten = select(schema.people.c.id).where(schema.people.c.user_id.is_(None))
    for table in upkeep.every_table():
        _, on_forget, check = care.of(table)
        if check:
            yield from check(tx)
        if callable(on_forget) and "person_id" in table.c:
            left = select(func.count()).where(table.c.person_id.in_(forgotten))
            if count := tx.scalar(left):
                yield f"rows of {table.name} that name someone who was forgotten: {count:,}"


def _as_far_as_readable(what: str, findings: Iterator[str]) -> Iterator[str]:
    """Damaged data is a finding too. A database that fails meanwhile is not."""
    try:
        yield from findings
    except (AttributeError, LookupError, TypeError, ValueError) as error:
        yield f"{what} cannot be read: {type(error).__name__}"
