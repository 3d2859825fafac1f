"""What becomes of a table's rows when two groups are merged, or a person is forgotten.

Each table that names a group or a person says so, beside the functions that write it.
`storage.upkeep` and the audit go by these declarations, and a test fails on a missing one.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from sqlalchemy import Connection, Table, delete, update


class Merge(NamedTuple):
    """One group becomes part of another."""

    source_id: int
    target_id: int
    now: float


class Forget(NamedTuple):
    """A person is to be forgotten."""

    person_id: int
    now: float


class Exempt(NamedTuple):
    """There is nothing to do, for this reason."""

    why: str


Merging: TypeAlias = Callable[[Connection, Merge], object]
Forgetting: TypeAlias = Callable[[Connection, Forget], object]
Check: TypeAlias = Callable[[Connection], Iterator[str]]

NAMELESS = Exempt("The figures stay, under an id that no longer leads to anyone.")


class Care(NamedTuple):
    on_merge: Merging | None
    on_forget: Forgetting | Exempt | None
    audit: Check | None
    """A check of its own. Any table is checked for rows that forgetting should have removed."""


def declare(
    table: Table,
    *,
    on_merge: Merging | None = None,
    on_forget: Forgetting | Exempt | None = None,
    audit: Check | None = None,
) -> None:
    table.info[Care] = Care(on_merge, on_forget, audit)


def of(table: Table) -> Care:
    care: Care = table.info.get(Care, Care(None, None, None))
    return care


def moved(table: Table) -> Merging:
    """The rows go to the other group as they are."""
    theirs = table.c.group_id
    return lambda tx, merge: tx.execute(
        update(table).where(theirs == merge.source_id).values(group_id=merge.target_id)
    )


def deleted(table: Table) -> Forgetting:
    return lambda tx, forget: tx.execute(delete(table).filter_by(person_id=forget.person_id))
