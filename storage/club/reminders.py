"""/nextgame: who has asked to hear of a group's next game, and whose message is now due."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import delete, or_, select, update

from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import groups, people, reminders


class Reminder(NamedTuple):
    """A message that is due to a user, about a table."""

    table_id: int
    person_id: int
    user_id: int


def add(tx: Transaction, group_id: int, person_id: int, table_id: int | None = None) -> None:
    """Store a request, unless one is stored. With `table_id`, it is due."""
    row = {"group_id": group_id, "person_id": person_id, "table_id": table_id}
    tx.execute(upsert(tx, reminders).on_conflict_do_nothing(), row)


def asked(tx: Transaction, group_id: int) -> set[int]:
    """The people who have a request in a group."""
    return set(tx.scalars(select(reminders.c.person_id).filter_by(group_id=group_id)))


def has_asked(tx: Transaction, chat_id: int, user_id: int) -> bool:
    either = or_(groups.c.chat_id == chat_id, groups.c.former_chat_id == chat_id)
    query = select(reminders).join(groups).join(people).where(either, people.c.user_id == user_id)
    return tx.execute(query).first() is not None


def remove(tx: Transaction, group_id: int, person_id: int) -> None:
    tx.execute(delete(reminders).filter_by(group_id=group_id, person_id=person_id))


def make_due(tx: Transaction, group_id: int, persons: Collection[int], table_id: int) -> None:
    theirs = update(reminders).filter_by(group_id=group_id)
    tx.execute(theirs.where(reminders.c.person_id.in_(persons)).values(table_id=table_id))


def due(tx: Transaction, table_id: int | None = None) -> list[Reminder]:
    """The messages that are due about one table, or about any."""
    table = reminders.c.table_id
    query = select(table, people.c.id, people.c.user_id).join_from(reminders, people)
    query = query.where(table.is_not(None) if table_id is None else table == table_id)
    return [Reminder(*row) for row in tx.execute(query.order_by(table, people.c.id))]


def merge(tx: Transaction, source_id: int, target_id: int) -> None:
    moved = delete(reminders).filter_by(group_id=source_id).returning(reminders.c.person_id)
    for person_id in tx.scalars(moved).all():
        add(tx, target_id, person_id)


def erase(tx: Transaction, person_id: int) -> None:
    tx.execute(delete(reminders).filter_by(person_id=person_id))
