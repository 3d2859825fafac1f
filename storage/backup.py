"""Consistent copies of a SQLite database, made while it may be in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from storage.errors import StorageError


def back_up(source: Path, target: Path) -> None:
    """Copy one snapshot of `source` to the new file `target`, readable by its owner alone."""
    if not source.is_file():
        raise StorageError(f"There is no database at {source}. Check DATABASE_URL.")
    if target.exists():
        raise StorageError(f"{target} already exists. Choose another name, or delete it.")
    # The copy gets its name only once it is whole, so a file by that name can be trusted.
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
            partial.rename(target)
        finally:
            partial.unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise StorageError(f"Cannot back up to {target}: {error}") from None
