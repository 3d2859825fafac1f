"""The one writing connection, to a file or to a server."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, event

from storage.db.engines import create_file_writer, create_server_writer

_T = TypeVar("_T")


class FileWriter:
    """Runs a whole piece of work in one trip to its thread.

    Through aiosqlite each statement makes several trips, which cost more than the statement.
    """

    def __init__(self, url: URL) -> None:
        self._engine = create_file_writer(url)
        self._thread = ThreadPoolExecutor(1, "sqlite-writer")

    async def run(self, work: Callable[[Connection], _T]) -> _T:
        """Work that has begun goes on to its end, even if whoever waits for it is cancelled."""

        def connected() -> _T:
            with self._engine.connect() as connection:
                return work(connection)

        return await asyncio.get_running_loop().run_in_executor(self._thread, connected)

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._engine.dispose)
        self._thread.shutdown()


class ServerWriter:
    """`on_lost` hears when the connection ends, and with it the lock that it held."""

    def __init__(self, url: URL, on_lost: Callable[[], object]) -> None:
        self._engine = create_server_writer(url)

        @event.listens_for(self._engine.sync_engine, "connect")
        def notice_its_end(connection: Any, _: object) -> None:
            connection.driver_connection.add_termination_listener(lambda _: on_lost())

    async def run(self, work: Callable[[Connection], _T]) -> _T:
        async with self._engine.connect() as connection:
            return await connection.run_sync(work)

    async def close(self) -> None:
        await self._engine.dispose()
