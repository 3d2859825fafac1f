"""/nextgame: who has asked to hear of a group's next game."""

from sqlalchemy import Column, ForeignKey, Table, delete, select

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
)


def add(tx: Transaction, group_id: int, person_id: int) -> None:
    """Store a request, unless one is stored."""
    row = {"group_id": group_id, "person_id": person_id}
    tx.execute(upsert(tx, reminders).on_conflict_do_nothing(), row)


def asked(tx: Transaction, group_id: int) -> set[int]:
    """The people who have a request in a group."""
    return set(tx.scalars(select(reminders.c.person_id).filter_by(group_id=group_id)))


def remove(tx: Transaction, group_id: int, person_id: int) -> None:
    tx.execute(delete(reminders).filter_by(group_id=group_id, person_id=person_id))


def _merge(tx: Transaction, merge: Merge) -> None:
    moved = delete(reminders).filter_by(group_id=merge.source_id).returning(reminders.c.person_id)
    for person_id in tx.scalars(moved).all():
        add(tx, merge.target_id, person_id)


care.declare(reminders, on_merge=_merge, on_forget=care.deleted(reminders))
