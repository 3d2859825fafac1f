"""/nextgame: who has asked to hear of a group's next game."""

from sqlalchemy import BigInteger, Column, ForeignKey, Table, delete, select

from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import metadata

reminders = Table(
    "reminders",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    # The message by which they asked, if a link can lead to it. Unlike a table's, it stays.
    Column("message_id", BigInteger),
)


def add(tx: Transaction, group_id: int, person_id: int, message_id: int | None = None) -> None:
    """Store a request, in place of any earlier one."""
    key, changed = {"group_id": group_id, "person_id": person_id}, {"message_id": message_id}
    new = upsert(tx, reminders).values({**key, **changed})
    tx.execute(new.on_conflict_do_update(index_elements=list(key), set_=changed))


def asked(tx: Transaction, group_id: int) -> dict[int, int | None]:
    """The people who have a request in a group, each with its message."""
    rows = tx.execute(select(reminders).filter_by(group_id=group_id))
    return {row.person_id: row.message_id for row in rows}


def remove(tx: Transaction, group_id: int, person_id: int) -> None:
    tx.execute(delete(reminders).filter_by(group_id=group_id, person_id=person_id))


def _merge(tx: Transaction, merge: Merge) -> None:
    moved = delete(reminders).filter_by(group_id=merge.source_id).returning(reminders)
    for row in tx.execute(moved).all():
        add(tx, merge.target_id, row.person_id, row.message_id)


care.declare(reminders, on_merge=_merge, on_forget=care.deleted(reminders))
