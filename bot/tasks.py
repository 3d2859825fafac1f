"""Work that goes on in the background."""

import asyncio
import logging
from collections.abc import AsyncIterator, Coroutine, Iterator
from contextlib import asynccontextmanager
from typing import Any, NoReturn

MAX_BACKOFF_SECONDS = 15

log = logging.getLogger(__name__)


def monotonic() -> float:
    """The clock for durations, which a step of the wall clock leaves alone."""
    return asyncio.get_running_loop().time()


def backoff() -> Iterator[float]:
    """The waits between tries at something that keeps failing."""
    seconds = 0.5
    while True:
        yield seconds
        seconds = min(2 * seconds, MAX_BACKOFF_SECONDS)


@asynccontextmanager
async def guarded_by(watch: Coroutine[Any, Any, NoReturn]) -> AsyncIterator[None]:
    """Run `watch` beside a block. When it raises, the block ends with that error."""
    guarded, guard = asyncio.current_task(), asyncio.create_task(watch)
    assert guarded

    def interrupt(_: object) -> None:
        guarded.cancel()

    guard.add_done_callback(interrupt)
    try:
        yield
    except asyncio.CancelledError:
        if guard.done():
            guarded.uncancel()
            guard.result()
        raise
    finally:
        guard.remove_done_callback(interrupt)
        guard.cancel()
        await asyncio.gather(guard, return_exceptions=True)


class Tasks:
    """Background tasks that end together. One that fails is logged, and harms no other."""

    def __init__(self) -> None:
        self._running: dict[asyncio.Task[Any], None] = {}
        self._closed = False

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._running[task] = None
        task.add_done_callback(self._finished)
        if self._closed:
            task.cancel()
        return task

    async def close(self, grace_seconds: float = 0) -> None:
        """Give the tasks a moment to finish, then cancel them."""
        if grace_seconds and self._running:
            await asyncio.wait(self._running, timeout=grace_seconds)
        self._closed = True
        for task in self._running:
            task.cancel()
        while self._running:
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        del self._running[task]
        if not task.cancelled() and task.exception():
            log.error("A background task failed.", exc_info=task.exception())
