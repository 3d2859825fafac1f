"""Opening the database, and running work in its transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import TypeAlias, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import Connection, literal, select
from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine

from storage import migrating
from storage.engines import create_engine, file_of, parse_url
from storage.errors import InUse, StorageError, Unavailable

Transaction: TypeAlias = Connection

_T = TypeVar("_T")

# PostgreSQL's error codes: the classes for a bad value, a broken constraint and bad SQL.
_BAD_STATEMENT = ("22", "23", "42")
_NO_PERMISSION = "42501"


class Reader:
    """Reads snapshots, and never blocks a running bot."""

    def __init__(self, readers: AsyncEngine) -> None:
        self._readers = readers

    async def read(self, work: Callable[[Transaction], _T]) -> _T:
        """Run `work` on one snapshot."""
        with _translated():
            async with self._readers.begin() as connection:
                return await connection.run_sync(work)

    async def ping(self) -> None:
        await self.read(lambda tx: tx.execute(select(literal(1))).one())


class Database(Reader):
    """The database of the one running bot."""

    def __init__(self, readers: AsyncEngine, writer: AsyncEngine) -> None:
        super().__init__(readers)
        self._writer = writer
        self._lock = asyncio.Lock()

    async def write(self, work: Callable[[Transaction], _T]) -> _T:
        """Run `work` and commit it, or roll it back if it raises.

        `work` is a plain function. It cannot await, so no Telegram call can hold up a transaction.
        """
        async with self._lock:
            with _translated():
                async with self._writer.begin() as connection:
                    return await connection.run_sync(work)

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, in which deleted data would linger."""
        if self._writer.dialect.name == "sqlite":
            async with self._lock:
                with _translated():
                    async with self._writer.connect() as connection:
                        await connection.run_sync(migrating.pragma, "wal_checkpoint(TRUNCATE)")


@asynccontextmanager
async def open_database(address: str) -> AsyncIterator[Database]:
    """Claim the database for this process, creating or migrating it as needed."""
    url = parse_url(address)
    async with AsyncExitStack() as stack:
        if file := file_of(url):
            stack.enter_context(_claimed(file))
        writer, readers = create_engine(url, writing=True), create_engine(url, writing=False)
        stack.push_async_callback(writer.dispose)
        stack.push_async_callback(readers.dispose)
        with _translated():
            async with writer.connect() as connection:
                await connection.run_sync(migrating.migrate, file)
        yield Database(readers, writer)


@asynccontextmanager
async def open_reader(address: str, *, current: bool = True) -> AsyncIterator[Reader]:
    """Open an existing database for reading. With `current`, it must be in this release's form."""
    url = parse_url(address)
    if (file := file_of(url)) and not file.exists():
        raise StorageError(f"There is no database at {file}. Check DATABASE_URL.")
    readers = create_engine(url, writing=False)
    try:
        reader = Reader(readers)
        if current and await reader.read(migrating.is_behind):
            raise StorageError("The database is not up to date: start `zhajinhua run` once.")
        yield reader
    finally:
        await readers.dispose()


@contextmanager
def _claimed(file: Path) -> Iterator[None]:
    lock = FileLock(f"{file.resolve()}.lock", timeout=0, mode=0o600)
    try:
        if not file.exists():
            file.touch(mode=0o600)
        lock.acquire()
    except Timeout:
        raise InUse from None
    except OSError as error:
        raise StorageError(f"Cannot open the database at {file}: {error.strerror}.") from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def _translated() -> Iterator[None]:
    """Turn the database's troubles into `Unavailable`, and let our own mistakes through."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader of an export has gone; a database's socket reports a reset instead.
    except DBAPIError as error:
        # PostgreSQL's own message goes on to quote the row, which may hold cards.
        if _is_our_mistake(error):
            raise RuntimeError(_first_line(error.orig)) from None
        raise Unavailable(f"The database cannot be used: {_first_line(error.orig)}") from None
    except sqlite3.OperationalError as error:  # A pragma goes straight to the driver.
        raise Unavailable(f"The database cannot be used: {_first_line(error)}") from None
    except (OSError, PoolTimeout) as error:
        raise Unavailable(f"The database cannot be reached: {_first_line(error)}") from None


def _is_our_mistake(error: DBAPIError) -> bool:
    """Whether the statement is at fault, so that neither waiting nor the operator can help."""
    state: str | None = getattr(error.orig, "sqlstate", None)
    if state:
        return state.startswith(_BAD_STATEMENT) and state != _NO_PERMISSION
    return isinstance(error, IntegrityError | ProgrammingError)


def _first_line(error: BaseException | None) -> str:
    return str(error).partition("\n")[0] or type(error).__name__
