"""Groups. A private chat that holds a practice table counts as a group of one."""

from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import delete, insert, or_, select, update

from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.schema import groups, members, people


class Group(NamedTuple):
    """A chat with wallets of its own. Its Telegram id stands here and nowhere else."""

    id: int
    chat_id: int | None
    """None once the owner of a private chat has been forgotten."""
    former_chat_id: int | None
    """The id from before the upgrade to a supergroup."""
    title: str
    language: str | None
    choices: Mapping[str, float]
    """What was chosen in /settings."""
    refused: bool
    """Whether it has been told that it is not among the allowed chats."""
    language_is_final: bool = False
    """Someone in charge chose the language, so only someone in charge may change it."""

    @property
    def is_private(self) -> bool:
        return self.chat_id is None or self.chat_id > 0

    def is_chat(self, chat_id: int) -> bool:
        return chat_id in (self.chat_id, self.former_chat_id)


def find(tx: Transaction, chat_id: int) -> Group | None:
    """The group that has, or had, this id."""
    either = or_(groups.c.chat_id == chat_id, groups.c.former_chat_id == chat_id)
    row = tx.execute(select(groups).where(either)).first()
    return Group(*row) if row else None


def get(tx: Transaction, group_id: int) -> Group:
    return Group._make(tx.execute(select(groups).where(groups.c.id == group_id)).one())


def every(tx: Transaction) -> dict[int, Group]:
    return {row.id: Group(*row) for row in tx.execute(select(groups))}


def of_user(tx: Transaction, user_id: int) -> list[Group]:
    """The groups in which a user has a wallet, newest first."""
    person = select(people.c.id).where(people.c.user_id == user_id).scalar_subquery()
    query = select(groups).join(members).where(members.c.person_id == person)
    return [Group(*row) for row in tx.execute(query.order_by(groups.c.id.desc()))]


def add(tx: Transaction, chat_id: int) -> Group:
    new = insert(groups).values(chat_id=chat_id, title="", choices={}, refused=False)
    return Group._make(tx.execute(new.returning(groups)).one())


def save(tx: Transaction, group: Group) -> None:
    tx.execute(update(groups).where(groups.c.id == group.id).values(group._asdict()))


def _remove(tx: Transaction, merge: Merge) -> None:
    tx.execute(delete(groups).where(groups.c.id == merge.source_id))


care.declare(groups, on_merge=_remove)
