"""The calls to a group that a running bot does not need. Both count against the same limit."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from bot.outbox.chat_queue import BURST, GROUP_GAP_SECONDS

MAX_WAIT_GAPS = 18
"""About a minute."""
_LULL_GAPS = BURST + 1
"""By then the bot has drawn the last change and saved up its burst, and can save no more."""


class NoLull(Exception):
    """Play has left no call to spare."""


class SpareCalls:
    """We cannot see the bot's calls, but the stored `tables` change whenever play needs one."""

    def __init__(self, tables: Callable[[], Awaitable[Sequence[object]]]) -> None:
        self._read_tables = tables
        self._tables: Sequence[object] | None = None
        self._still_gaps = 0

    async def wait(self) -> None:
        """Return after a gap whose call the bot has let go to waste."""
        if self._tables is None:
            self._tables = await self._read_tables()
            self._still_gaps = 0 if self._tables else _LULL_GAPS
        for _ in range(MAX_WAIT_GAPS):
            await asyncio.sleep(GROUP_GAP_SECONDS)
            before, self._tables = self._tables, await self._read_tables()
            self._still_gaps = self._still_gaps + 1 if before == self._tables else 0
            if self._still_gaps >= _LULL_GAPS:
                return
        raise NoLull
