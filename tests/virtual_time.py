"""An event loop whose clock stands still while there is work, and jumps when there is none.

Nothing runs in a thread, so the same test always unfolds in the same way.
"""

import asyncio
import selectors
import sqlite3
from contextlib import contextmanager
from unittest.mock import Mock, patch

import aiosqlite.core
import sqlalchemy.ext.asyncio.engine
from sqlalchemy import Pool, event

EPOCH = 1_800_000_000
CLOCK_STEP = 3 * 3600
"""The bot's wall clock is wrong by whole steps, and a step outlasts any simulation."""


def now():
    """The fake clock as Unix time."""
    return EPOCH + asyncio.get_running_loop().time()


def true_time(stored):
    """When the bot stored a time by its own wall clock."""
    return EPOCH + (stored - EPOCH) % CLOCK_STEP


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.seconds = 0.0
        self.database_calls = 0
        super().__init__(_JumpingSelector(self))

    def time(self):
        return self.seconds

    def run_in_executor(self, executor, function, *arguments):
        return _done_at_once(self.create_future(), lambda: function(*arguments))


class _JumpingSelector(selectors.DefaultSelector):
    def __init__(self, loop):
        super().__init__()
        self._loop = loop

    def select(self, timeout=None):
        if timeout != 0 and self._loop.database_calls:  # A database server is at work.
            return super().select(None)
        events = super().select(0)
        if not events:
            if timeout is None:
                raise RuntimeError("Every task is waiting, and no timer is set.")
            self._loop.seconds += timeout
        return events


@contextmanager
def instant_databases():
    """Let no fake time pass in a database: SQLite runs inline, and a server is waited for."""
    spawn = sqlalchemy.ext.asyncio.engine.greenlet_spawn

    async def counted(*arguments, **options):
        loop = asyncio.get_running_loop()
        if not isinstance(loop, VirtualLoop):
            return await spawn(*arguments, **options)
        loop.database_calls += 1
        try:
            return await spawn(*arguments, **options)
        finally:
            loop.database_calls -= 1

    with (
        patch.object(sqlalchemy.ext.asyncio.engine, "greenlet_spawn", counted),
        patch.object(aiosqlite.core, "SimpleQueue", _InlineQueue),
        patch.object(aiosqlite.core, "Thread", lambda **_: Mock()),
        _no_waiting_for_the_disk(),
    ):
        yield


@contextmanager
def _no_waiting_for_the_disk():
    """Only a power cut would show that SQLite does not sync its commits."""

    def stop_syncing(connection, record, _):
        is_sqlite = isinstance(connection, sqlite3.Connection)
        if is_sqlite and "unsynced" not in record.info:
            connection.cursor().execute("PRAGMA synchronous=OFF")
            record.info["unsynced"] = True

    event.listen(Pool, "checkout", stop_syncing)
    try:
        yield
    finally:
        event.remove(Pool, "checkout", stop_syncing)


def run(work):
    """Run a coroutine under the fake clock."""
    with instant_databases(), asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(work)


class _InlineQueue:
    def put_nowait(self, job):
        future, function = job
        _done_at_once(future, function) if future else function()


def _done_at_once(future, function):
    """Do the work now, but let other tasks run before its result arrives, as with a thread."""
    try:
        settle, outcome = future.set_result, function()
    except Exception as error:  # noqa: BLE001 - It is raised in the task that waits.
        settle, outcome = future.set_exception, error
    future.get_loop().call_soon(lambda: future.done() or settle(outcome))
    return future
