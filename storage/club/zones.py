"""Each group's time zone."""

from collections.abc import Iterator
from zoneinfo import ZoneInfo, available_timezones

from sqlalchemy import Column, ForeignKey, Table, Text, delete, select

from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import metadata

zones = Table(
    "zones",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("name", Text, nullable=False),
)


def chosen(tx: Transaction, group_id: int) -> str | None:
    name: str | None = tx.scalar(select(zones.c.name).filter_by(group_id=group_id))
    return name


def of(tx: Transaction, group_id: int) -> ZoneInfo:
    """UTC, until the group has chosen one."""
    return ZoneInfo(chosen(tx, group_id) or "UTC")


def choose(tx: Transaction, group_id: int, name: str) -> None:
    add = upsert(tx, zones).values(group_id=group_id, name=name)
    tx.execute(add.on_conflict_do_update(index_elements=["group_id"], set_={"name": name}))


def _merge(tx: Transaction, merge: Merge) -> None:
    name = tx.scalar(delete(zones).filter_by(group_id=merge.source_id).returning(zones.c.name))
    if name and not chosen(tx, merge.target_id):
        choose(tx, merge.target_id, name)


def _audit(tx: Transaction) -> Iterator[str]:
    known = available_timezones() if (rows := tx.execute(select(zones)).all()) else ()
    for group_id, name in rows:
        if name not in known:
            yield f"group {group_id} has the time zone {name}, which does not exist"


care.declare(zones, on_merge=_merge, audit=_audit)
