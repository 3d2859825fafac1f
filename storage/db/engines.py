"""Connections to SQLite and PostgreSQL, each set up so that a commit is a promise."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, event, make_url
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


def create_engine(url: URL, *, writing: bool, patient: bool = False) -> AsyncEngine:
    """An engine with the one writing connection, or with a few that each read one snapshot.

    Only a `patient` engine lets a server take as long as it likes over a statement.
    """
    options: dict[str, Any] = {
        "hide_parameters": True,  # Parameters hold cards, and errors are logged.
        "pool_size": 1 if writing else READERS,
        "max_overflow": 0,
        "pool_timeout": postgresql.WAIT_SECONDS,
    }
    if file_of(url):
        return _sqlite(url, writing, options)
    if not writing:
        options["isolation_level"] = "REPEATABLE READ"
        options["execution_options"] = {"postgresql_readonly": True}
    arguments = {"command_timeout": None if patient else postgresql.WAIT_SECONDS}
    engine = postgresql.create_engine(url, arguments, pool_pre_ping=True, **options)
    if writing:
        postgresql.hold_lock(engine, LOCK_WAIT_SECONDS)
    return engine


def upsert(connection: Connection, table: Table) -> SqliteInsert | PostgresqlInsert:
    """An INSERT that can take an ON CONFLICT clause."""
    return SqliteInsert(table) if connection.dialect.name == "sqlite" else PostgresqlInsert(table)


def _sqlite(url: URL, writing: bool, options: dict[str, Any]) -> AsyncEngine:
    # The driver's own transactions begin too late and lose updates, so we begin them ourselves.
    arguments = {"timeout": LOCK_WAIT_SECONDS, "isolation_level": None}
    engine = create_async_engine(url, connect_args=arguments, **options)
    pragmas = ["journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"]

    @event.listens_for(engine.sync_engine, "connect")
    def configure(connection: Any, _: object) -> None:
        cursor = connection.cursor()
        for pragma in pragmas if writing else ["query_only=ON"]:
            cursor.execute(f"PRAGMA {pragma}")
        cursor.close()

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")

    return engine
