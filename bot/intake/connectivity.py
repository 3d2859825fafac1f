"""Whether updates are getting through."""

import asyncio
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager
from math import inf
from typing import TypeVar

TAP_WAIT_SECONDS = 150
"""Telegram drops a tap that it could not deliver in this time."""
RECHECK_SECONDS = 2

_T = TypeVar("_T")


class Connectivity:
    """Knows how long Telegram has been out of reach, so that no player pays for that time."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._up = asyncio.Event()
        self._changed_at = self._loop.time()
        self._earlier_uptime = 0.0
        self._heard_at = self._loop.time()
        self._caught_up_at = -inf
        self._hurry = asyncio.Event()
        self._next_round = asyncio.Event()

    @property
    def is_up(self) -> bool:
        return self._up.is_set()

    @property
    def silent_seconds(self) -> float:
        return self._loop.time() - self._heard_at

    @property
    def seconds_behind(self) -> float:
        """No update that arrives now can be older than this, whatever the two clocks say."""
        return self._loop.time() - self._caught_up_at

    def caught_up(self) -> None:
        """Telegram held nothing for us that has not been handled."""
        self._caught_up_at = self._loop.time()

    def worked(self) -> None:
        self._heard_at = self._loop.time()
        if not self.is_up:
            self._changed_at = self._heard_at
            self._up.set()

    def failed(self) -> None:
        self._earlier_uptime = self._uptime()
        self._up.clear()

    async def sleep(self, seconds: float) -> None:
        """Wait until updates have been getting through for `seconds` more."""
        end = self._uptime() + seconds
        while True:
            await self._up.wait()
            left = end - self._uptime()
            if left < 0.001:
                return
            await asyncio.sleep(left)

    async def catch_up(self) -> None:
        """Wait until what Telegram holds for us has been handled. An outage can look quiet."""
        hopeless_at = self._uptime() + TAP_WAIT_SECONDS
        while True:
            await self._up.wait()
            asked_at = self._loop.time()
            self._hurry.set()
            await self._next_round.wait()
            if self.is_up:
                if self._caught_up_at >= asked_at or self._uptime() >= hopeless_at:
                    return
                await asyncio.sleep(RECHECK_SECONDS)

    @contextmanager
    def round(self) -> Iterator[bool]:
        """One round of asking Telegram for news. Gives whether someone waits to catch up."""
        is_hurried = self._hurry.is_set()
        self._hurry.clear()
        ended, self._next_round = self._next_round, asyncio.Event()
        yield is_hurried
        ended.set()

    async def unless_hurried(self, work: Awaitable[_T]) -> _T | None:
        """The result of a long wait, or None if someone wants to catch up first."""
        waiting, hurried = asyncio.ensure_future(work), asyncio.ensure_future(self._hurry.wait())
        try:
            await asyncio.wait([waiting, hurried], return_when=asyncio.FIRST_COMPLETED)
            return waiting.result() if waiting.done() else None
        finally:
            waiting.cancel()
            hurried.cancel()

    def _uptime(self) -> float:
        return self._earlier_uptime + (self._loop.time() - self._changed_at if self.is_up else 0)
