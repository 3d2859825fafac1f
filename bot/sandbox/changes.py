"""Waiting for a condition without polling for it."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 10.0


class Changes:
    """The conditions that someone is waiting on, checked whenever something has changed."""

    def __init__(self) -> None:
        self._waiting: dict[asyncio.Future[Any], Callable[[], object]] = {}

    async def until(self, predicate: Callable[[], T | None], seconds: float | None) -> T:
        if value := predicate():
            return value
        future: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting[future] = predicate
        try:
            async with asyncio.timeout(seconds):
                return await future
        finally:
            del self._waiting[future]

    def notify(self) -> None:
        # Checking here, not when the waiter wakes, catches a state that lasts only a moment.
        for future, predicate in list(self._waiting.items()):
            if future.done():
                continue
            try:
                if value := predicate():
                    future.set_result(value)
            except Exception as error:  # noqa: BLE001 - the waiter's mistake is raised in the waiter
                future.set_exception(error)
