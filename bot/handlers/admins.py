"""Who is an admin of a group."""

import asyncio
import logging
from collections.abc import Callable
from typing import NamedTuple

from telegram import Bot
from telegram.error import TelegramError

from bot.croupier import Declined

KEPT_SECONDS = 60
FAILURE_KEPT_SECONDS = 10
TIMEOUT_SECONDS = 1.5
"""All chats wait for a batch of updates, so a look-up must be quick to give up."""

log = logging.getLogger(__name__)


class _Answer(NamedTuple):
    user_ids: frozenset[int] | None
    expires_at: float


class Admins:
    """Asks for the whole list, since Telegram promises to tell of one member only to an admin."""

    def __init__(self, bot: Bot, now: Callable[[], float]) -> None:
        self._bot = bot
        self._now = now
        self._answers: dict[int, _Answer] = {}

    async def include(self, chat_id: int, user_id: int) -> bool:
        now = self._now()
        self._answers = {chat: a for chat, a in self._answers.items() if a.expires_at > now}
        answer = self._answers.get(chat_id) or await self._ask(chat_id)
        self._answers[chat_id] = answer
        if answer.user_ids is None:
            raise Declined("admins-unknown")
        return user_id in answer.user_ids

    async def _ask(self, chat_id: int) -> _Answer:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                admins = await self._bot.get_chat_administrators(chat_id)
        except (TelegramError, TimeoutError) as error:
            log.warning("Telegram did not name a group's admins: %r", error)
            return _Answer(None, self._now() + FAILURE_KEPT_SECONDS)
        return _Answer(frozenset(admin.user.id for admin in admins), self._now() + KEPT_SECONDS)
