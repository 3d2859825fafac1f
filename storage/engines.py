"""Connections to SQLite and PostgreSQL, each set up so that a commit is a promise."""

from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Table, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from storage.errors import InUse, StorageError

LOCK_WAIT_SECONDS = 1
POSTGRESQL_WAIT_SECONDS = 10
READERS = 4
_ADVISORY_LOCK = 0x7A6A68  # "zjh"
_POSTGRESQL_OPTIONS = (
    "ssl",
    "host",
    "port",
    "user",
    "password",
    "passfile",
    "target_session_attrs",
)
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
    if url.query.keys() - (() if file_of(url) else _POSTGRESQL_OPTIONS):
        raise ValueError("has an option that the driver lacks. After the ?, keep only sslmode")
    return url


def file_of(url: URL) -> Path | None:
    """The file of a SQLite database."""
    return Path(url.database or "") if url.get_backend_name() == "sqlite" else None


def create_engine(url: URL, *, writing: bool) -> AsyncEngine:
    """An engine with the one writing connection, or with a few that each read one snapshot."""
    options: dict[str, Any] = {
        "hide_parameters": True,  # Parameters hold cards, and errors are logged.
        "pool_size": 1 if writing else READERS,
        "max_overflow": 0,
    }
    make = _sqlite if file_of(url) else _postgresql
    return make(url, writing, options)


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)  # type: ignore[no-any-return]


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


def _postgresql(url: URL, writing: bool, options: dict[str, Any]) -> AsyncEngine:
    arguments: dict[str, Any] = {"timeout": POSTGRESQL_WAIT_SECONDS}
    if writing:
        arguments["command_timeout"] = POSTGRESQL_WAIT_SECONDS
    else:
        options["isolation_level"] = "REPEATABLE READ"
        options["execution_options"] = {"postgresql_readonly": True}
    try:
        engine = create_async_engine(url, connect_args=arguments, pool_pre_ping=True, **options)
    except ImportError:
        raise StorageError('PostgreSQL needs its driver: pip install ".[postgres]"') from None

    def claim(connection: Any, _: object) -> None:
        """Hold the lock that keeps a second bot out, for as long as this connection lives."""
        cursor = connection.cursor()
        # The server must notice a connection that died silently, or its lock would stay.
        for setting in ("idle = 10", "interval = 5", "count = 3"):
            cursor.execute(f"SET tcp_keepalives_{setting}")
        cursor.execute(f"SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
        cursor.execute(f"SELECT pg_try_advisory_lock({_ADVISORY_LOCK})")
        (claimed,) = cursor.fetchone()
        connection.commit()
        if not claimed:
            raise InUse

    if writing:
        event.listen(engine.sync_engine, "connect", claim)
    return engine
