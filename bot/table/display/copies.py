"""Which of a chat's messages is the table.

A send that is never answered may have left a copy whose id we do not know. A tap on it tells us.
"""

from bot.layout.screen import Screen
from bot.outbox.client import Client, Posted


class Copies:
    """Of all copies of a table that we come to know, only the newest stays."""

    def __init__(self, client: Client) -> None:
        self.posted: Posted | None = None
        self.overtaken_sends = 0
        """How often a tap has shown us a new copy while a send was still unanswered."""
        self._client = client
        self._is_lost = False
        self._is_sending = False

    def editable_in(self, chat_id: int) -> Posted | None:
        """The table's message, unless it is deleted or an upgrade has left it behind."""
        is_there = self.posted and self.posted.chat_id == chat_id and not self._is_lost
        return self.posted if is_there else None

    def lose(self) -> None:
        """Someone has deleted the message."""
        self._is_lost = True

    def sight(self, message: Posted) -> bool:
        """A tap has come from `message`. Say whether it has now become the table."""
        known = self.editable_in(message.chat_id)
        if message == known:
            return False
        if known and message.message_id < known.message_id:
            self._client.delete(message)
            return False
        self._replace_with(message)
        self.overtaken_sends += self._is_sending
        self._is_sending = False
        return True

    async def post(self, chat_id: int, screen: Screen, *, topic: int | None, loud: bool) -> bool:
        """Send the table anew, and say whether the answer came before a tap overtook it."""
        overtaken, self._is_sending = self.overtaken_sends, True
        try:
            message = await self._client.send(chat_id, screen, topic=topic, loud=loud)
        finally:
            if is_awaited := overtaken == self.overtaken_sends:
                self._is_sending = False
        if is_awaited:
            self._replace_with(message)
        elif message != self.posted:
            self._client.delete(message)
        return is_awaited

    def _replace_with(self, message: Posted) -> None:
        if old := self.editable_in(message.chat_id):
            self._client.delete(old)
        self.posted, self._is_lost = message, False
