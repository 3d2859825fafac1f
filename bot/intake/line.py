"""Whether updates are getting through."""

import asyncio


class Line:
    """Knows how long the line to Telegram has been down, so that no player pays for that time."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._up = asyncio.Event()
        self._changed_at = self._loop.time()
        self._earlier_uptime = 0.0
        self._heard_at = self._loop.time()

    @property
    def is_up(self) -> bool:
        return self._up.is_set()

    @property
    def silent_seconds(self) -> float:
        return self._loop.time() - self._heard_at

    def worked(self) -> None:
        self._heard_at = self._loop.time()
        if not self.is_up:
            self._changed_at = self._heard_at
            self._up.set()

    def failed(self) -> None:
        self._earlier_uptime = self._uptime()
        self._up.clear()

    async def sleep(self, seconds: float) -> None:
        """Wait until the line has been up for `seconds` more."""
        end = self._uptime() + seconds
        while True:
            await self._up.wait()
            left = end - self._uptime()
            if left < 0.001:
                return
            await asyncio.sleep(left)

    def _uptime(self) -> float:
        return self._earlier_uptime + (self._loop.time() - self._changed_at if self.is_up else 0)
