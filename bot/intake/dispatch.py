"""Handing one update to PTB's application."""

import asyncio
import logging
from typing import Any
from weakref import WeakValueDictionary

from cachetools import FIFOCache
from telegram import Update
from telegram.ext import Application

UPDATE_KINDS = ("message", "callback_query", "my_chat_member", "chat_member")
KEYBOARD = "keyboard_data"
"""Where a query's `api_kwargs` hold the data of its message's buttons, row by row."""
MAX_RECENT = 1_000
_SENDER = ("message_id", "date", "chat", "from", "sender_chat")

log = logging.getLogger(__name__)


class Dispatcher:
    """A chat's updates are handled in order, and no chat waits for another's handler."""

    def __init__(self, application: Application[Any, Any, Any, Any, Any, Any]) -> None:
        self._application = application
        self._chats: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._recent: FIFOCache[tuple[int, int], None] = FIFOCache(MAX_RECENT)

    async def handle(self, data: dict[str, Any]) -> None:
        """Return once the update's effect is committed. One that is unreadable is passed over."""
        try:
            update = Update.de_json(_trimmed(data), self._application.bot)
            chat_id = update.effective_chat.id if update.effective_chat else 0
            lock = self._chats.setdefault(chat_id, asyncio.Lock())
        except Exception as error:  # noqa: BLE001 - The error's text may quote someone's message.
            kind = type(error).__name__
            log.warning("Passed over update %s: it cannot be read (%s).", data["update_id"], kind)
            return
        async with lock:
            # The database knows the updates that had an effect. This spares the others an echo.
            identity = update.update_id, chat_id
            if identity not in self._recent:
                await self._application.process_update(update)
                self._recent[identity] = None


def _trimmed(data: dict[str, Any]) -> dict[str, Any]:
    """A tap repeats our whole message, which is slow to parse. Its buttons' data is enough."""
    query = data.get("callback_query", {})
    message = query.get("message", {})
    for field in ("entities", "caption_entities", "photo"):
        message.pop(field, None)
    asked = message.pop("reply_to_message", None)
    if asked and "forum_topic_created" not in asked:  # Who asked for a panel may close it.
        message["reply_to_message"] = {key: asked[key] for key in _SENDER if key in asked}
    rows = message.pop("reply_markup", {}).get("inline_keyboard", ())
    query[KEYBOARD] = [[button.get("callback_data") for button in row] for row in rows]
    return data
