"""People. Telegram's id and name for a person stand here and nowhere else."""

from collections.abc import Iterable
from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import func, insert, select, update

from storage.db import care
from storage.db.care import Forget
from storage.db.database import Transaction
from storage.db.schema import groups, people

_IDS_A_QUERY = 5_000  # Both databases limit a statement's parameters.


class Buzz(StrEnum):
    """When a person's phone is to sound for their turn. The values are stored."""

    AT_ONCE = auto()
    LATE = auto()
    NEVER = auto()


class Profile(NamedTuple):
    """A user as Telegram describes them."""

    user_id: int
    name: str
    username: str | None
    app_language: str | None = None
    """Of ours, the nearest to their app's. None if Telegram has not said."""


class Person(NamedTuple):
    """Someone who has played. After /forgetme, only the `id` is left."""

    id: int
    user_id: int | None
    name: str
    username: str | None
    buzz: str = Buzz.LATE
    language: str | None = None
    """The one that they have chosen."""
    app_language: str | None = None

    def described_by(self, profile: Profile) -> "Person":
        app_language = profile.app_language or self.app_language
        return self._replace(
            name=profile.name, username=profile.username, app_language=app_language
        )


def find(tx: Transaction, user_id: int) -> Person | None:
    row = tx.execute(select(people).where(people.c.user_id == user_id)).first()
    return Person(*row) if row else None


def by_id(tx: Transaction, ids: Iterable[int]) -> dict[int, Person]:
    wanted = list(ids)
    found: dict[int, Person] = {}
    for start in range(0, len(wanted), _IDS_A_QUERY):
        query = select(people).where(people.c.id.in_(wanted[start : start + _IDS_A_QUERY]))
        found |= {row.id: Person(*row) for row in tx.execute(query)}
    return found


def meet(tx: Transaction, profile: Profile) -> Person:
    """The person behind a profile, added or renamed as needed."""
    known = find(tx, profile.user_id)
    if known is None:
        added = tx.execute(insert(people).values(profile._asdict()).returning(people.c.id))
        return Person(added.scalar_one(), profile.user_id, "", None).described_by(profile)
    person = known.described_by(profile)
    if person != known:
        tx.execute(update(people).where(people.c.id == person.id).values(person._asdict()))
    return person


def choose(tx: Transaction, person_id: int, **settings: str | None) -> None:
    """Store some of a person's own settings."""
    tx.execute(update(people).where(people.c.id == person_id).values(settings))


def release_username(tx: Transaction, owner: Profile) -> list[int]:
    """Take a username from all but its present owner, and give their users' ids."""
    if owner.username is None:
        return []
    same = func.lower(people.c.username) == owner.username.lower()
    others = update(people).where(same, people.c.user_id != owner.user_id).values(username=None)
    return list(tx.execute(others.returning(people.c.user_id)).scalars())


def _erase(tx: Transaction, forget: Forget) -> None:
    """A private chat has its owner's id, so that goes too."""
    theirs = people.c.id == forget.person_id
    user_id = select(people.c.user_id).where(theirs).scalar_subquery()
    tx.execute(update(groups).where(groups.c.chat_id == user_id).values(chat_id=None))
    tx.execute(
        update(people).where(theirs).values(Person(forget.person_id, None, "", None)._asdict())
    )


care.declare(people, on_forget=_erase)
