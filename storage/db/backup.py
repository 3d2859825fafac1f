"""Consistent copies of a SQLite database, made while it may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.db.errors import Corrupt, StorageError
from storage.db.failures import is_damage
from storage.db.sqlite_file import check_pages


def back_up(source: Path, target: Path) -> None:
    """Copy one snapshot of `source` to the new file `target`, readable by its owner alone."""
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Check DATABASE_URL.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name, or delete it.")
    # The copy gets its name only once it has been checked, so a file by that name can be trusted.
    partial = target.with_name(f"{target.name}.partial")
    try:
        partial.unlink(missing_ok=True)
        partial.touch(mode=0o600)
        try:
            with (
                closing(sqlite3.connect(source)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                live.backup(copy)
            _check(partial, source)
            partial.rename(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        if is_damage(error):
            raise Corrupt(str(error)) from None
        raise StorageError(f"Cannot back up to {target}: {error}") from None


def _check(copy: Path, source: Path) -> None:
    """Read the copy anew. It is the source page for page, so any damage in it is the source's."""
    with closing(sqlite3.connect(copy)) as connection:
        check_pages(connection.execute)
        if not connection.execute(
            "SELECT 1 FROM sqlite_master WHERE name = 'transfers'"
        ).fetchone():
            raise StorageError(
                f"{source} holds no games, so there is nothing to back up. "
                "Check DATABASE_URL, or restore your newest backup."
            )
