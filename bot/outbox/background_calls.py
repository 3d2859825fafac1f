"""The calls that have no rate limit and that nobody waits for: toasts, deletions and menus."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from typing import NamedTuple
from weakref import WeakValueDictionary

from telegram.error import TelegramError

from bot.outbox.faults import fault_of, seconds_asked
from bot.tasks import Tasks, backoff

log = logging.getLogger(__name__)


class Limits(NamedTuple):
    """An owner is a person or a chat. What goes beyond a limit on waiting is dropped."""

    seconds: float
    """How long a call is worth trying."""
    in_flight: int
    in_flight_each: int
    waiting: int
    waiting_each: int


class BackgroundCalls:
    """Makes calls that are safe to repeat, so that no owner can hold up another's."""

    def __init__(self, tasks: Tasks, limits: Limits) -> None:
        self._tasks = tasks
        self._limits = limits
        self._slots = asyncio.Semaphore(limits.in_flight)
        self._own_slots: WeakValueDictionary[Hashable, asyncio.Semaphore] = WeakValueDictionary()
        self._waiting: Counter[Hashable] = Counter()
        self._waiting_in_all = 0

    def start(
        self,
        owner: Hashable,
        call: Callable[[], Awaitable[object]],
        on_end: Callable[[bool], object] = lambda has_worked: None,
    ) -> None:
        limits = self._limits
        if self._waiting_in_all < limits.waiting and self._waiting[owner] < limits.waiting_each:
            self._waiting[owner] += 1
            self._waiting_in_all += 1
            self._tasks.start(self._run(owner, call, on_end))
        else:
            on_end(False)

    async def _run(
        self,
        owner: Hashable,
        call: Callable[[], Awaitable[object]],
        on_end: Callable[[bool], object],
    ) -> None:
        has_worked = False
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._limits.seconds):
                    has_worked = await self._keep_trying(owner, call)
        finally:
            self._waiting_in_all -= 1
            self._waiting[owner] -= 1
            if not self._waiting[owner]:
                del self._waiting[owner]
            on_end(has_worked)

    async def _keep_trying(self, owner: Hashable, call: Callable[[], Awaitable[object]]) -> bool:
        own = self._own_slots.setdefault(owner, asyncio.Semaphore(self._limits.in_flight_each))
        for wait in backoff():
            try:
                async with own, self._slots:
                    await call()
                return True
            except TelegramError as error:
                log.debug("A background call failed: %s", error)
                if not fault_of(error).is_temporary:
                    break
                await asyncio.sleep(seconds_asked(error) or wait)
        return False
