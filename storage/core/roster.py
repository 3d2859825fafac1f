"""Who belongs to a group, and who has left it."""

from collections.abc import Iterable

from sqlalchemy import Column, ForeignKey, Table, delete, select

from storage.core import people
from storage.core.people import Person
from storage.db import care, schema
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import members, metadata

leavers = Table(
    "leavers",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
)


def everyone(tx: Transaction, group_id: int, besides: Iterable[int] = ()) -> list[Person]:
    """All who have a wallet in a group, and then any others of `besides`.

    Two people of one name are numbered in this order, so each has the same label everywhere.
    """
    query = select(schema.people).join(members).where(members.c.group_id == group_id)
    found = [Person(*row) for row in tx.execute(query.order_by(schema.people.c.id))]
    others = people.by_id(tx, set(besides) - {person.id for person in found})
    return found + sorted(others.values())


def gone(tx: Transaction, group_id: int) -> set[int]:
    """Those who have left, and are not known to be back."""
    return set(tx.scalars(select(leavers.c.person_id).filter_by(group_id=group_id)))


def mark_gone(tx: Transaction, group_id: int, person_id: int) -> None:
    row = {"group_id": group_id, "person_id": person_id}
    tx.execute(upsert(tx, leavers).on_conflict_do_nothing(), row)


def mark_back(tx: Transaction, group_id: int, person_id: int) -> None:
    tx.execute(delete(leavers).filter_by(group_id=group_id, person_id=person_id))


def _merge(tx: Transaction, merge: Merge) -> None:
    moved = delete(leavers).filter_by(group_id=merge.source_id).returning(leavers.c.person_id)
    for person_id in tx.scalars(moved).all():
        mark_gone(tx, merge.target_id, person_id)


care.declare(leavers, on_merge=_merge, on_forget=care.deleted(leavers))
