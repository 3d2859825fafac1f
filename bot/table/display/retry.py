"""Trying again to show what could not be shown."""

import asyncio
from collections.abc import Callable

from telegram.error import TelegramError

from bot.tasks import backoff

REFUSED_SECONDS = 20


class Retry:
    """Calls `again` once after a failure: soon after a fault of ours, later after a refusal."""

    def __init__(self, again: Callable[[], None]) -> None:
        self._again = again
        self._waits = backoff()
        self._alarm: asyncio.TimerHandle | None = None

    def after(self, error: Exception) -> None:
        if self._alarm:
            self._alarm.cancel()
        seconds = REFUSED_SECONDS if isinstance(error, TelegramError) else next(self._waits)
        self._alarm = asyncio.get_running_loop().call_later(seconds, self._again)

    def cancel(self) -> None:
        if self._alarm:
            self._alarm.cancel()
            self._alarm, self._waits = None, backoff()
