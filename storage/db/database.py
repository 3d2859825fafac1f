"""Opening the database, and running work in its transactions."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, NoReturn, TypeAlias, TypeVar

from sqlalchemy import Connection, event, literal, select
from sqlalchemy.ext.asyncio import AsyncEngine

from storage.db import migrating, postgresql, sqlite_file
from storage.db.engines import create_engine, file_of, parse_url
from storage.db.errors import Corrupt, InUse, LockLost, StorageError, Unavailable
from storage.db.failures import CircuitBreaker, translated

Transaction: TypeAlias = Connection

RECONNECT_SECONDS = 2

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Reader:
    """Reads snapshots, and never blocks a running bot."""

    def __init__(self, readers: AsyncEngine) -> None:
        self._readers = readers

    async def read(self, work: Callable[[Transaction], _T]) -> _T:
        """Run `work` on one snapshot."""
        with translated():
            async with self._readers.begin() as connection:
                return await connection.run_sync(work)

    async def ping(self) -> None:
        await self.read(_touch)


class Database(Reader):
    """The database of the one running bot. No read or write waits for it without limit."""

    def __init__(
        self, readers: AsyncEngine, writer: AsyncEngine, confirm_claim: Callable[[], None]
    ) -> None:
        super().__init__(readers)
        self.is_new = False
        """Whether opening it has created it."""
        self._writer = writer
        self._confirm_claim = confirm_claim
        self._lock = asyncio.Lock()
        self._reads, self._writes = CircuitBreaker(), CircuitBreaker()
        self._alarm = asyncio.Event()
        self._fatal: StorageError | None = None
        if writer.dialect.name == "postgresql":
            event.listen(writer.sync_engine, "connect", self._notice_its_end)

    async def read(self, work: Callable[[Transaction], _T]) -> _T:
        with self._noting_fatal(), self._reads.trying():
            return await super().read(work)

    async def write(self, work: Callable[[Transaction], _T]) -> _T:
        """Run `work` and commit it, or roll it back if it raises.

        `work` is a plain function. It cannot await, so no Telegram call can hold up a transaction.
        """
        async with self._lock:
            with self._noting_fatal(), self._writes.trying(), translated():
                self._confirm_claim()
                async with self._writer.begin() as connection:
                    return await connection.run_sync(work)

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, in which deleted data would linger."""
        if self._writer.dialect.name == "sqlite":
            async with self._lock:
                with translated():
                    async with self._writer.connect() as connection:
                        await connection.run_sync(migrating.pragma, "wal_checkpoint(TRUNCATE)")

    async def watch(self) -> NoReturn:
        """Raise once the bot must stop: the database is damaged, or has gone to another bot.

        PostgreSQL's lock ends with its connection, so until then each that ends is replaced.
        """
        while True:
            await self._alarm.wait()
            self._alarm.clear()
            if self._fatal:
                raise self._fatal
            try:
                await self.write(_touch)
            except Unavailable:
                self._alarm.set()
                await asyncio.sleep(RECONNECT_SECONDS)

    def _notice_its_end(self, connection: Any, _: object) -> None:
        connection.driver_connection.add_termination_listener(lambda _: self._alarm.set())

    @contextmanager
    def _noting_fatal(self) -> Iterator[None]:
        try:
            yield
        except (Corrupt, InUse, LockLost) as error:
            self._fatal = error
            self._alarm.set()
            raise


@asynccontextmanager
async def open_database(address: str) -> AsyncIterator[Database]:
    """Claim the database for this process, creating or migrating it as needed."""
    url = parse_url(address)
    async with AsyncExitStack() as stack:
        file = file_of(url)
        was_there = bool(file and file.exists())
        confirm_claim = stack.enter_context(sqlite_file.claimed(file)) if file else lambda: None
        writer, readers = create_engine(url, writing=True), create_engine(url, writing=False)
        stack.push_async_callback(writer.dispose)
        stack.push_async_callback(readers.dispose)
        database = Database(readers, writer, confirm_claim)
        with translated():
            if not file:
                await postgresql.refuse_transaction_pooler(url)
            async with writer.connect() as connection:
                database.is_new = await connection.run_sync(_prepare, file)
        if database.is_new and was_there:
            log.warning(
                "%s was empty, so this is a new database. If it held games, stop the bot and "
                "restore your newest backup: see Backups in docs/hosting.md.",
                file,
            )
        if postgresql.lacks_channel_binding(url):
            log.warning(postgresql.NO_CHANNEL_BINDING)
        yield database


@asynccontextmanager
async def open_reader(address: str, *, current: bool = True) -> AsyncIterator[Reader]:
    """Open an existing database for reading. With `current`, it must be in this release's form."""
    url = parse_url(address)
    if (file := file_of(url)) and not file.exists():
        raise StorageError(f"There is no database at {file}. Check DATABASE_URL.")
    readers = create_engine(url, writing=False, patient=True)
    try:
        if not file:
            with translated():
                await postgresql.refuse_transaction_pooler(url)
        reader = Reader(readers)
        if current and await reader.read(migrating.is_behind):
            raise StorageError("The database is not up to date: start `zhajinhua run` once.")
        yield reader
    finally:
        await readers.dispose()


def check_pages(tx: Transaction, *, thoroughly: bool = True) -> None:
    """Raise `Corrupt` if a SQLite file is. A server looks after its own pages."""
    if tx.dialect.name == "sqlite":
        sqlite_file.check_pages(tx.exec_driver_sql, thoroughly=thoroughly)


def check_rights(tx: Transaction) -> None:
    """Raise, and say how to mend it, if a server would not let the bot start and play."""
    if tx.dialect.name == "postgresql":
        postgresql.check_rights(tx, to_migrate=False)  # Or we may not even read the revision.
        if migrating.is_behind(tx):
            postgresql.check_rights(tx, to_migrate=True)


def _prepare(connection: Connection, file: Path | None) -> bool:
    """Check the database and bring it up to date. Say whether it is new."""
    with connection.begin():
        check_pages(connection, thoroughly=False)
        check_rights(connection)
        is_new = migrating.revision_of(connection) is None
    migrating.migrate(connection, file)
    return is_new


def _touch(tx: Transaction) -> None:
    tx.execute(select(literal(1))).one()
