"""Handing one update to PTB's application."""

import asyncio
import logging
from typing import Any
from weakref import WeakValueDictionary

from telegram import Update
from telegram.ext import Application

UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")

log = logging.getLogger(__name__)


class Dispatcher:
    """A chat's updates are handled in order, and no chat waits for another's handler."""

    def __init__(self, application: Application[Any, Any, Any, Any, Any, Any]) -> None:
        self._application = application
        self._chats: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def handle(self, data: dict[str, Any]) -> None:
        """Return once the update's effect is committed. One that is unreadable is passed over."""
        try:
            update = Update.de_json(data, self._application.bot)
            chat_id = update.effective_chat.id if update.effective_chat else 0
            turn = self._chats.setdefault(chat_id, asyncio.Lock())
        except Exception as error:  # noqa: BLE001 - The error's text may quote someone's message.
            kind = type(error).__name__
            log.warning("Passed over update %s: it cannot be read (%s).", data["update_id"], kind)
            return
        async with turn:
            await self._application.process_update(update)
