"""Merging two groups and forgetting a person, in every table that there is."""

from functools import cache
from importlib import import_module
from pkgutil import iter_modules

from sqlalchemy import Table

from storage.db import care, schema
from storage.db.care import Forget, Merge
from storage.db.database import Transaction

_PACKAGES = ("core", "money", "tables", "history", "club")


@cache
def every_table() -> tuple[Table, ...]:
    """Each table stands before those to which it refers."""
    for package in (import_module(f"storage.{name}") for name in _PACKAGES):
        for module in iter_modules(package.__path__):
            import_module(f"{package.__name__}.{module.name}")
    return tuple(reversed(schema.metadata.sorted_tables))


def merge_groups(tx: Transaction, source_id: int, target_id: int, now: float) -> None:
    """Give all that one group has to another, and delete it. Its tables must hold no chips."""
    for table in every_table():
        if on_merge := care.of(table).on_merge:
            on_merge(tx, Merge(source_id, target_id, now))


def forget_person(tx: Transaction, person_id: int, now: float) -> None:
    """Remove all that says who a person is. They must have no chips at a table."""
    for table in every_table():
        if callable(on_forget := care.of(table).on_forget):
            on_forget(tx, Forget(person_id, now))
