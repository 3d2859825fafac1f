"""What must happen later, or be sent once, and the messages that are kept up."""

import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import Row, Select, case, delete, func, select, update

from storage.db import care
from storage.db.database import Transaction
from storage.db.engines import upsert
from storage.db.schema import due, groups, people
from storage.tables.damage import UNREADABLE, undecoded

AT_ONCE = 0
"""The time of what must not wait, even if the wall clock is put back."""

_CHAT = case((due.c.person_id.is_(None), groups.c.chat_id), else_=people.c.user_id)
_NEVER = 2**62
"""In SQLite, what is no number at all comes after this."""


class Message(NamedTuple):
    """Where a message that is kept up stands. This is a stored format."""

    chat_id: int
    message_id: int
    is_photo: bool


class Item(NamedTuple):
    """One thing that is due. There is one for each kind, subject and key."""

    id: int
    kind: str
    subject_id: int
    key: int
    group_id: int
    topic: int | None
    person_id: int | None
    at: int | None
    """None for a message that is kept up, while it needs no drawing."""
    until: int
    """After this it is too late."""
    data: Mapping[str, Any]
    version: int
    """Counts how often it was asked for, so that what is asked during a send is not lost."""
    message: Message | None
    chat_id: int | None
    """Where a message goes: to the person if there is one, and otherwise to the group."""


def put(tx: Transaction, kind: str, subject_id: int, key: int, **columns: object) -> None:
    """Store an item, in place of any like it. A message that was sent for that one is kept."""
    identity = {"kind": kind, "subject_id": subject_id, "key": key}
    add = upsert(tx, due).values(identity | columns | {"version": 1})
    changes = columns | {"version": due.c.version + 1}
    tx.execute(add.on_conflict_do_update(index_elements=list(identity), set_=changes))


def renew(tx: Transaction, kind: str, subject_id: int, key: int) -> bool:
    """Make an item due again, and say whether there is one."""
    its = update(due).filter_by(kind=kind, subject_id=subject_id, key=key)
    return bool(tx.execute(its.values(at=AT_ONCE, version=due.c.version + 1)).rowcount)


def cancel(tx: Transaction, kind: str, **columns: int) -> None:
    """Delete the items of a kind that have these values."""
    tx.execute(delete(due).filter_by(kind=kind, **columns))


def finish(tx: Transaction, item: Item, kept: Message | None = None) -> None:
    """An item is done, unless it has been asked for again. One with a `kept` message stays."""
    if kept:
        at = case((due.c.version == item.version, None), else_=due.c.at)
        tx.execute(update(due).filter_by(id=item.id).values(message=list(kept), at=at))
    else:
        tx.execute(delete(due).filter_by(id=item.id, version=item.version))


def ready(tx: Transaction, kinds: Collection[str], now: float) -> list[Item]:
    """The items whose time has come, the oldest first."""
    query = _items(tx).where(due.c.at <= int(now), due.c.kind.in_(kinds))
    return [_item(row) for row in tx.execute(query.order_by(due.c.at, due.c.id))]


def if_ready(tx: Transaction, item_id: int, now: float) -> Item | None:
    """An item as it now is, if it is still due."""
    row = tx.execute(_items(tx).where(due.c.id == item_id, due.c.at <= int(now))).first()
    return _item(row) if row else None


def find(tx: Transaction, kind: str, subject_id: int) -> Item | None:
    """A subject's one item of a kind that has no keys."""
    its = due.c.kind == kind, due.c.subject_id == subject_id, due.c.key == 0
    row = tx.execute(_items(tx).where(*its)).first()
    return _item(row) if row else None


def next_at(tx: Transaction, now: float) -> int | None:
    ahead = due.c.at > int(now), due.c.at < _NEVER
    at: int | None = tx.scalar(select(func.min(due.c.at)).where(*ahead))
    return at


def prune(tx: Transaction, now: float) -> None:
    """Stop keeping up the messages whose time is over."""
    tx.execute(delete(due).where(due.c.at.is_(None), due.c.until < int(now)))


def _items(tx: Transaction) -> Select[*tuple[Any, ...]]:
    stored = (undecoded(tx, c).label(c.name) if c.name in ("data", "message") else c for c in due.c)
    return select(*stored, _CHAT.label("chat_id")).select_from(due.join(groups).outerjoin(people))


def _item(row: Row[Any]) -> Item:
    """What is damaged reads as missing, so that only this item's own work can fail of it."""
    data, message = {}, None
    with suppress(*UNREADABLE):
        data = dict(json.loads(row.data))
    with suppress(*UNREADABLE):
        message = Message(*json.loads(row.message))
    return Item._make(row)._replace(data=data, message=message)


def _erase(tx: Transaction, forget: care.Forget) -> None:
    """A message that is kept up in a person's private chat holds their id too."""
    user_id = select(people.c.user_id).where(people.c.id == forget.person_id).scalar_subquery()
    in_private = due.c.group_id.in_(select(groups.c.id).where(groups.c.chat_id == user_id))
    tx.execute(delete(due).where((due.c.person_id == forget.person_id) | in_private))


care.declare(due, on_merge=care.moved(due), on_forget=_erase)
