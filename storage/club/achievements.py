"""The achievements that each member of a group holds."""

from collections.abc import Iterable

from sqlalchemy import delete, select

from engine.table.earned import Achievement, Earned
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import achievements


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


def merge(tx: Transaction, source_id: int, target_id: int) -> None:
    moved = delete(achievements).where(achievements.c.group_id == source_id)
    rows = tx.execute(moved.returning(achievements.c.person_id, achievements.c.name)).all()
    grant(tx, target_id, (Earned(player, Achievement(name)) for player, name in rows))


def erase(tx: Transaction, person_id: int) -> None:
    tx.execute(delete(achievements).where(achievements.c.person_id == person_id))
