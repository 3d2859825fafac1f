"""A way for python-telegram-bot to reach the sandbox with no sockets, in simulated time."""

import asyncio
import json
from typing import Any

from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.outbox.transport import ANSWER_SECONDS, NoConnection
from bot.sandbox.core import Telegram


class DirectRequest(BaseRequest):
    """Stands in for HTTP. `latency_seconds`, which may change, is the round trip."""

    def __init__(
        self,
        telegram: Telegram,
        *,
        read_timeout: float | None = ANSWER_SECONDS,
        latency_seconds: float = 0.0,
    ) -> None:
        self._telegram = telegram
        self._read_timeout = read_timeout
        self.latency_seconds = latency_seconds

    @property
    def read_timeout(self) -> float | None:
        return self._read_timeout

    async def initialize(self) -> None:
        """There is no connection to open."""

    async def shutdown(self) -> None:
        """There is no connection to close."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        # These are Any because the type of PTB's "not given" marker is private.
        read_timeout: Any = BaseRequest.DEFAULT_NONE,
        write_timeout: Any = BaseRequest.DEFAULT_NONE,
        connect_timeout: Any = BaseRequest.DEFAULT_NONE,
        pool_timeout: Any = BaseRequest.DEFAULT_NONE,
    ) -> tuple[int, bytes]:
        _, bot_token, api_method = url.rsplit("/", 2)
        data = request_data or RequestData()
        files = {
            name: content if isinstance(content, bytes) else content.read()
            for name, (_, content, _) in data.multipart_data.items()
        }
        seconds = (
            read_timeout if isinstance(read_timeout, int | float | None) else self.read_timeout
        )
        try:
            async with asyncio.timeout(seconds):
                # Even with no latency these let other tasks run, as a real request would.
                await asyncio.sleep(self.latency_seconds / 2)
                status, body = await self._telegram.call(
                    bot_token.removeprefix("bot"), api_method, data.json_parameters, files
                )
                await asyncio.sleep(self.latency_seconds / 2)
        except TimeoutError as error:
            raise TimedOut from error
        except ConnectionError as error:
            raise NetworkError(str(error)) from NoConnection
        return status, json.dumps(body).encode()
