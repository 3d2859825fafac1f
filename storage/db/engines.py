"""Connections to SQLite and PostgreSQL, each set up so that a commit is a promise."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects.postgresql import Insert as PostgresqlInsert
from sqlalchemy.dialects.sqlite import Insert as SqliteInsert
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.db import postgresql

LOCK_WAIT_SECONDS = 1
READERS = 4
_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}


def parse_url(text: str) -> URL:
    """Read a database's address as people and hosting platforms write it."""
    try:
        url = make_url(text)
        url = url.set(drivername=_DRIVERS[url.drivername.partition("+")[0]])
    except (ArgumentError, KeyError, ValueError):
        raise ValueError("must start with sqlite+aiosqlite:/// or postgresql://") from None
    if url.get_backend_name() == "sqlite" and url.database in (None, "", ":memory:"):
        raise ValueError("must name a file, as in sqlite+aiosqlite:///zhajinhua.db")
    if mode := url.query.get("sslmode"):  # libpq's name for what asyncpg calls ssl.
        url = url.difference_update_query(["sslmode"]).update_query_dict({"ssl": str(mode)})
    if "@" in (url.host or "") or not 0 <= (url.port or 0) <= 65535:
        raise ValueError("has a bad host or port. In a password, write @ as %40")
    if unknown := sorted(url.query.keys() - (() if file_of(url) else postgresql.OPTIONS)):
        # After a stray @, what looks like an option may be the rest of a password.
        which = "an option" if text.count("@") > 1 else f"an option, {unknown[0]},"
        raise ValueError(f"has {which} that the driver lacks. Remove it")
    postgresql.check_options(url)
    return url


def file_of(url: URL) -> Path | None:
    """The file of a SQLite database."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def create_readers(url: URL, *, patient: bool = False) -> AsyncEngine:
    """An engine with a few connections, each of which reads one snapshot.

    Only a `patient` engine lets a server take as long as it likes over a statement.
    """
    options = _options(READERS)
    if file_of(url):
        engine = create_async_engine(url, connect_args=_sqlite_arguments(), **options)
        _set_up_sqlite(engine.sync_engine, ["query_only=ON"], "BEGIN")
        return engine
    options["isolation_level"] = "REPEATABLE READ"
    options["execution_options"] = {"postgresql_readonly": True}
    arguments = {"command_timeout": None if patient else postgresql.WAIT_SECONDS}
    return postgresql.create_engine(url, arguments, pool_pre_ping=True, **options)


def create_file_writer(url: URL) -> Engine:
    """The one connection that writes a SQLite file. It blocks, so it is for a thread of its own."""
    plain = url.set(drivername="sqlite")
    engine = create_engine(plain, connect_args=_sqlite_arguments(), **_options(1))
    pragmas = ["journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"]
    _set_up_sqlite(engine, pragmas, "BEGIN IMMEDIATE")
    return engine


def create_server_writer(url: URL) -> AsyncEngine:
    """The one connection that writes to PostgreSQL, and keeps a second bot out."""
    arguments = {"command_timeout": postgresql.WAIT_SECONDS}
    engine = postgresql.create_engine(url, arguments, pool_pre_ping=True, **_options(1))
    postgresql.hold_lock(engine, LOCK_WAIT_SECONDS)
    return engine


def upsert(connection: Connection, table: Table) -> SqliteInsert | PostgresqlInsert:
    """An INSERT that can take an ON CONFLICT clause."""
    return SqliteInsert(table) if connection.dialect.name == "sqlite" else PostgresqlInsert(table)


def _options(connections: int) -> dict[str, Any]:
    return {
        "hide_parameters": True,  # Parameters hold cards, and errors are logged.
        "pool_size": connections,
        "max_overflow": 0,
        "pool_timeout": postgresql.WAIT_SECONDS,
    }


def _sqlite_arguments() -> dict[str, Any]:
    # The driver's own transactions begin too late and lose updates, so we begin them ourselves.
    return {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None}


def _set_up_sqlite(engine: Engine, pragmas: list[str], beginning: str) -> None:
    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql(beginning)
