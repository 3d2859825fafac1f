"""Opening the database, and running work in its transactions."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import NoReturn, TypeAlias, TypeVar

from sqlalchemy import URL, Connection, literal, select
from sqlalchemy.ext.asyncio import AsyncEngine

from storage.db import migrating, postgresql, sqlite_file
from storage.db.engines import create_readers, file_of, parse_url
from storage.db.errors import Corrupt, InUse, LockLost, StorageError, Unavailable
from storage.db.failures import CircuitBreaker, translated
from storage.db.writers import FileWriter, ServerWriter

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

    def __init__(self, url: URL, confirm_claim: Callable[[], None]) -> None:
        super().__init__(create_readers(url))
        self.is_new = False
        """Whether opening it has created it."""
        self._file = file_of(url)
        self._confirm_claim = confirm_claim
        self._lock = asyncio.Lock()
        self._reads, self._writes = CircuitBreaker(), CircuitBreaker()
        self._alarm = asyncio.Event()
        self._fatal: StorageError | None = None
        self._writer = FileWriter(url) if self._file else ServerWriter(url, self._alarm.set)

    async def prepare(self) -> None:
        """Check the database, and bring it up to date."""
        self.is_new = await self._writer.run(partial(_prepare, file=self._file))

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writer.close()

    async def read(self, work: Callable[[Transaction], _T]) -> _T:
        with self._noting_fatal(), self._reads.trying():
            return await super().read(work)

    async def write(self, work: Callable[[Transaction], _T]) -> _T:
        """Run `work` and commit it, or roll it back if it raises or its caller is cancelled.

        `work` is a plain function. It cannot await, so no Telegram call can hold up a transaction.
        It may run in another thread, so it must leave the event loop alone.
        """
        is_abandoned = False

        def committed(connection: Connection) -> _T:
            self._confirm_claim()
            with connection.begin():
                result = work(connection)
                if is_abandoned:
                    connection.rollback()
                return result

        async with self._lock:
            with self._noting_fatal(), self._writes.trying(), translated():
                try:
                    return await self._writer.run(committed)
                finally:
                    is_abandoned = True

    async def scrub(self) -> None:
        """Empty SQLite's write-ahead log, in which deleted data would linger."""
        if self._file:
            async with self._lock:
                with translated():
                    await self._writer.run(
                        partial(migrating.pragma, setting="wal_checkpoint(TRUNCATE)")
                    )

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
        database = Database(url, confirm_claim)
        stack.push_async_callback(database.close)
        with translated():
            if not file:
                await postgresql.refuse_transaction_pooler(url)
            await database.prepare()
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
    readers = create_readers(url, patient=True)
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


def check_server(tx: Transaction) -> None:
    """Raise, and say how to mend it, if a server would not let the bot start and play."""
    if tx.dialect.name == "postgresql":
        postgresql.check_encoding(tx)
        postgresql.check_rights(tx, to_migrate=False)  # Or we may not even read the revision.
        if migrating.is_behind(tx):
            postgresql.check_rights(tx, to_migrate=True)


def _prepare(connection: Connection, file: Path | None) -> bool:
    """Check the database and bring it up to date. Say whether it is new."""
    with connection.begin():
        check_pages(connection, thoroughly=False)
        check_server(connection)
        is_new = migrating.revision_of(connection) is None
    migrating.migrate(connection, file)
    return is_new


def _touch(tx: Transaction) -> None:
    tx.execute(select(literal(1))).one()
