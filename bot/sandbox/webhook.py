"""Delivering updates to the bot's webhook: many at once, each until it gets a 2xx.

A person's taps wait behind one that has failed, as do a chat's messages. Nothing else is in order.
"""

import asyncio
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp

from bot.sandbox.core import Telegram
from bot.sandbox.updates import Waiting, Webhook

_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_RESPONSE_SECONDS = 60
_FIRST_RETRY_SECONDS = 0.1
_LONGEST_RETRY_SECONDS = 120


@asynccontextmanager
async def deliver_webhooks(telegram: Telegram) -> AsyncIterator[None]:
    """While this is open, updates go to the webhook whenever one is set."""
    timeout = aiohttp.ClientTimeout(total=_RESPONSE_SECONDS)
    async with aiohttp.ClientSession(timeout=timeout) as session:
        task = asyncio.create_task(_Deliveries(telegram, session).run())
        try:
            yield
        finally:
            task.cancel()
            await asyncio.wait([task])


class _Deliveries:
    def __init__(self, telegram: Telegram, session: aiohttp.ClientSession) -> None:
        self._telegram = telegram
        self._updates = telegram.updates
        self._session = session
        self._under_way: set[Waiting] = set()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as deliveries:
            while True:
                await self._telegram.until(self._due, seconds=None)
                for waiting in self._due():
                    self._under_way.add(waiting)
                    deliveries.create_task(self._deliver(waiting))

    def _due(self) -> list[Waiting]:
        webhook = self._updates.webhook
        if webhook is None or self._telegram.offline:
            return []
        firsts: dict[object, Waiting] = {}
        for waiting in self._updates:
            firsts.setdefault(waiting.source, waiting)
        idle = (waiting for waiting in firsts.values() if waiting not in self._under_way)
        return list(itertools.islice(idle, max(webhook.connections - len(self._under_way), 0)))

    async def _deliver(self, waiting: Waiting) -> None:
        pause = _FIRST_RETRY_SECONDS
        while (webhook := self._updates.webhook) and waiting in self._updates:
            error = await self._post(webhook, waiting)
            if error is None:
                self._updates.remove(waiting)
                break
            webhook.last_error, webhook.last_error_date = error, int(self._telegram.now())
            self._telegram.changed()
            await asyncio.sleep(pause)
            pause = min(2 * pause, _LONGEST_RETRY_SECONDS)
        self._under_way.remove(waiting)
        self._telegram.changed()

    async def _post(self, webhook: Webhook, waiting: Waiting) -> str | None:
        """Try once, and say what went wrong."""
        if self._telegram.offline:
            return "Connection timed out"
        headers = {_SECRET_HEADER: webhook.secret} if webhook.secret else {}
        try:
            # A redirect could lead away from loopback, and Telegram follows none either.
            async with self._session.post(
                webhook.url, json=waiting.update, headers=headers, allow_redirects=False
            ) as response:
                if 200 <= response.status < 300:
                    return None
                return f"Wrong response from the webhook: {response.status} {response.reason}"
        except TimeoutError:
            return "Read timeout expired"
        except aiohttp.ClientError:
            return "Connection refused"
