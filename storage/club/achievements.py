"""The achievements that each member of a group holds."""

from collections.abc import Iterable

from sqlalchemy import Column, ForeignKey, Table, Text, delete, select

from engine.table.earned import Achievement, Earned
from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import metadata

achievements = Table(
    "achievements",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("name", Text, primary_key=True),
)


def grant(tx: Transaction, group_id: int, earned: Iterable[Earned]) -> list[Earned]:
    """Store achievements, and give back those that their players did not hold yet."""
    add = upsert(tx, achievements).on_conflict_do_nothing().returning(achievements.c.name)
    return [
        Earned(player, name)
        for player, name in earned
        if tx.scalar(add, {"group_id": group_id, "person_id": player, "name": name.value})
    ]


def held(tx: Transaction, group_id: int, person_id: int) -> list[Achievement]:
    query = select(achievements.c.name).filter_by(group_id=group_id, person_id=person_id)
    names = set(tx.scalars(query))
    return [achievement for achievement in Achievement if achievement in names]


def every(tx: Transaction) -> set[tuple[int, int, str]]:
    """Each group, person and name."""
    return {(group, person, name) for group, person, name in tx.execute(select(achievements))}


def _merge(tx: Transaction, merge: Merge) -> None:
    moved = delete(achievements).where(achievements.c.group_id == merge.source_id)
    rows = tx.execute(moved.returning(achievements.c.person_id, achievements.c.name)).all()
    grant(tx, merge.target_id, (Earned(player, Achievement(name)) for player, name in rows))


care.declare(achievements, on_merge=_merge, on_forget=care.deleted(achievements))
