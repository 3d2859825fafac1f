"""When a group will take a new message. Edits are exempt from slow mode."""

from collections.abc import Awaitable, Callable, Hashable
from datetime import timedelta
from functools import partial
from math import inf

from cachetools import TTLCache
from telegram import Bot

from bot.outbox.chat_queue import TICK
from bot.outbox.faults import SendsHeld
from bot.tasks import monotonic

SILENT_SECONDS = 8
"""Telegram refuses a send that must wait longer, and sits out a shorter wait without a word."""
RESERVED_SECONDS = 10
"""For so long after a refusal has run out, the next send is kept for what cannot be edited."""
MEMORY_SECONDS = 600
MAX_GROUPS = 10_000


class SlowMode:
    """Learns from refusals, and from each group's setting, which it looks up in the background."""

    def __init__(
        self, bot: Bot, start: Callable[[Hashable, Callable[[], Awaitable[object]]], None]
    ) -> None:
        self._bot = bot
        self._start = start
        self._held_until: dict[int, float] = {}
        self._delays: TTLCache[int, int] = TTLCache(MAX_GROUPS, MEMORY_SECONDS, monotonic)
        self._sent_at: TTLCache[int, float] = TTLCache(MAX_GROUPS, MEMORY_SECONDS, monotonic)

    def may_send(self, chat_id: int) -> bool:
        return self._held_until.get(chat_id, 0) <= monotonic() + 2 * TICK

    def check_may_send(self, chat_id: int) -> None:
        if not self.may_send(chat_id):
            raise SendsHeld(timedelta(seconds=self._held_until[chat_id] - monotonic()))

    def are_sends_scarce(self, chat_id: int) -> bool:
        """Whether what can be edited should be, because a send would wait or make another wait."""
        now = monotonic()
        wait = self._sent_at.get(chat_id, -inf) + self._delays.get(chat_id, 0) - now
        is_reserved = now < self._held_until.get(chat_id, -inf) + RESERVED_SECONDS
        return is_reserved or 0 < wait <= SILENT_SECONDS

    def sending(self, chat_id: int) -> None:
        self.check_may_send(chat_id)
        self._held_until.pop(chat_id, None)

    def sent(self, chat_id: int) -> None:
        if chat_id < 0:
            self._sent_at[chat_id] = monotonic()
            if chat_id not in self._delays:
                self._delays[chat_id] = 0
                self._start(chat_id, partial(self._look_up, chat_id))

    def refused(self, chat_id: int, seconds: float) -> None:
        self._held_until[chat_id] = monotonic() + seconds

    async def _look_up(self, chat_id: int) -> None:
        chat = await self._bot.get_chat(chat_id)
        # The attribute's type is changing, and reading it draws a warning.
        self._delays[chat_id] = chat.to_dict().get("slow_mode_delay", 0)
