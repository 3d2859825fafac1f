"""Answers to commands, which must neither slow a table nor flood a group."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from typing import NamedTuple

from telegram.error import BadRequest

from bot.outbox.chat_queue import Priority
from bot.outbox.client import Client, Posted
from bot.outbox.outbox import Outbox
from bot.outbox.pace import Pace
from bot.pictures import drawn
from bot.render.screen import Screen

WAIT_SECONDS = 300
"""A fast table leaves room only between hands. A reply that has found none by then is dropped."""
BRIEF_SECONDS = 30
ASKING_BURST = 6
ASKING_GAP_SECONDS = 3
MAX_PENALTY_SECONDS = 30
MAX_ASKERS = 10_000


class Place(NamedTuple):
    """Where a reply goes."""

    chat_id: int
    topic: int | None = None
    reply_to: int | None = None


class Replies:
    """Posts replies at a low priority, and tells who is asking too often."""

    def __init__(self, outbox: Outbox, client: Client) -> None:
        self._outbox = outbox
        self._client = client
        self._loop = asyncio.get_running_loop()
        self._askers: OrderedDict[tuple[int, int], Pace] = OrderedDict()

    def is_within_rate(self, chat_id: int, user_id: int) -> bool:
        """Count a request for a reply. Those turned away count too, so a flood gets silence."""
        now, asker = self._loop.time(), (chat_id, user_id)
        pace = self._askers.pop(asker, None) or Pace(ASKING_BURST, ASKING_GAP_SECONDS)
        self._askers[asker] = pace
        if len(self._askers) > MAX_ASKERS:
            self._askers.popitem(last=False)
        wait = pace.next_at() - now
        if wait < MAX_PENALTY_SECONDS:
            pace.spend(now)
        return wait <= 0

    def send(
        self,
        place: Place,
        screen: Screen,
        *,
        asker: int = 0,
        brief: bool = False,
        draw: Callable[[], bytes] | None = None,
    ) -> None:
        """Reply, under the picture that `draw` makes. In a group a `brief` reply deletes itself."""
        chat_id, topic, reply_to = place

        async def send() -> bool:
            photo = await drawn(draw) if draw else None
            try:
                sent = await self._client.send(
                    chat_id, screen, topic=topic, reply_to=reply_to, photo=photo
                )
            except BadRequest:
                if draw is None:
                    raise
                self.send(place, screen, asker=asker, brief=brief)
            else:
                if brief and chat_id < 0:
                    self._loop.call_later(BRIEF_SECONDS, self._client.delete, sent)
            return True

        key = ("reply", asker, topic, screen.html)
        self._outbox.post(chat_id, key, Priority.REPLY, send, WAIT_SECONDS)

    def edit(self, message: Posted, screen: Screen) -> None:
        """Turn the page of an earlier reply."""

        async def send() -> bool:
            await self._client.edit(message, screen)
            return True

        self._outbox.post(message.chat_id, message, Priority.REPLY, send, WAIT_SECONDS)
