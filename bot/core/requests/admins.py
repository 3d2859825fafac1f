"""Who is an admin of a group."""

import asyncio
import logging

from telegram import Bot
from telegram.error import TelegramError

from bot.core.answers import Declined
from bot.tasks import Tasks

KEPT_SECONDS = 60
FAILURE_KEPT_SECONDS = 10
WAIT_SECONDS = 1
"""All chats wait for a batch of updates, so a slower look-up is finished in the background."""

log = logging.getLogger(__name__)


class StillAsking(Exception):
    """Telegram has not named the admins yet. Try again once `look_up` is done."""

    def __init__(self, look_up: asyncio.Task[frozenset[int] | None]) -> None:
        self.look_up = look_up


class Admins:
    """Asks for the whole list, since Telegram promises to tell of one member only to an admin."""

    def __init__(self, bot: Bot, tasks: Tasks) -> None:
        self._bot = bot
        self._tasks = tasks
        self._look_ups: dict[int, asyncio.Task[frozenset[int] | None]] = {}

    async def include(self, chat_id: int, user_id: int) -> bool:
        if (look_up := self._look_ups.get(chat_id)) is None:
            look_up = self._look_ups[chat_id] = self._tasks.start(self._ask(chat_id))
            await asyncio.wait([look_up], timeout=WAIT_SECONDS)
        if not look_up.done():
            raise StillAsking(look_up)
        if (user_ids := look_up.result()) is None:
            raise Declined("admins-unknown")
        return user_id in user_ids

    async def _ask(self, chat_id: int) -> frozenset[int] | None:
        kept_seconds = FAILURE_KEPT_SECONDS
        try:
            admins = await self._bot.get_chat_administrators(chat_id)
            kept_seconds = KEPT_SECONDS
            return frozenset(admin.user.id for admin in admins)
        except TelegramError as error:
            log.warning("Telegram did not name a group's admins: %r", error)
            return None
        finally:
            asyncio.get_running_loop().call_later(kept_seconds, self._look_ups.pop, chat_id)
