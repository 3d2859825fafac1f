"""Bringing a database up to this release's form, with Alembic."""

import glob
import logging
import time
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from storage.db.backup import back_up
from storage.db.errors import StorageError

MIGRATIONS = Path(__file__).parents[1] / "migrations"

log = logging.getLogger(__name__)


def is_behind(connection: Connection) -> bool:
    """Whether migrations are due. A database from a newer release is an error."""
    scripts, revision = _scripts(MIGRATIONS), revision_of(connection)
    if revision is not None and revision not in {s.revision for s in scripts.walk_revisions()}:
        raise StorageError(
            "The database was made by a newer release of zhajinhua. Upgrade, or restore a backup."
        )
    return revision != scripts.get_current_head()


def migrate(connection: Connection, file: Path | None) -> None:
    """Run the migrations that are due, all or none. `file` is SQLite's, to be backed up first."""
    with connection.begin():
        if not is_behind(connection):
            return
        revision = revision_of(connection)
    if file and revision:
        log.info("Saved the database as %s before upgrading it.", _save(file, revision))
    if file:
        # SQLite alters a table by copying it, and dropping the old one would take its children.
        pragma(connection, "foreign_keys=OFF")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with connection.begin():
        command.upgrade(config, "head")
        if file and connection.exec_driver_sql("PRAGMA foreign_key_check").first():
            raise StorageError("Upgrading would break the database's references, so it was undone.")
    if file:
        pragma(connection, "foreign_keys=ON")


def pragma(connection: Connection, setting: str) -> None:
    """Run a SQLite pragma that works only outside a transaction."""
    cursor = connection.connection.cursor()
    cursor.execute(f"PRAGMA {setting}")
    cursor.close()


def revision_of(connection: Connection) -> str | None:
    """The last migration that has run. None for a database that no bot has used."""
    return MigrationContext.configure(connection).get_current_revision()


def _save(file: Path, revision: str) -> Path:
    """Back up beside the file. An upgrade that was killed may have left half a copy, or a whole."""
    for half in file.parent.glob(f"{glob.escape(file.name)}.*.backup.partial*"):
        with suppress(OSError):
            half.unlink()
    stem = f"{file}.{revision}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (Path(f"{stem}-{n}.backup" if n > 1 else f"{stem}.backup") for n in count(1))
    copy = next(name for name in names if not name.exists())
    back_up(file, copy)
    return copy


@cache
def _scripts(folder: Path) -> ScriptDirectory:
    return ScriptDirectory(folder)
