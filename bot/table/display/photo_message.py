"""A picture that stays in the chat."""

from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from math import inf
from typing import NamedTuple

from telegram.error import TelegramError

from bot.layout.screen import Screen
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, fault_of
from bot.outbox.tries import Tries
from bot.pictures import drawn
from bot.table.display.retry import Retry
from storage.db.errors import StorageError
from storage.tables.rooms import Room


class Photo(NamedTuple):
    """A picture with its caption, and the text that stands in where photos are refused."""

    draw: Callable[[], bytes]
    caption: Screen
    text: Screen


class PhotoMessage:
    """Sends one message, and edits it if it is posted again. `on_change` hears of each try."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        key: Hashable,
        compose: Callable[[], Awaitable[Photo | None]],
        on_change: Callable[[], None],
    ) -> None:
        self.posted: Posted | None = None
        self._outbox = outbox
        self._client = client
        self._key = key
        self._compose = compose
        self._on_change = on_change
        self._chat_id: int | None = None
        self._post_again: Callable[[], None] = lambda: None
        self._retry = Retry(lambda: self._post_again())
        self._tries = Tries()
        self._as_text = False
        self._given_up = False

    @property
    def is_done(self) -> bool:
        return self.posted is not None or self._given_up

    def post(self, room: Room) -> None:
        """While the table is open, no amount of waiting puts this ahead of it.

        Once it has closed, this takes the place that the table had.
        """
        self._chat_id, self._post_again = room.chat_id, partial(self.post, room)
        send = partial(self._send, room.chat_id, room.topic)
        if room.table.closed:
            self._outbox.post(room.chat_id, self._key, Priority.TABLE, send)
        else:
            self._outbox.post(room.chat_id, self._key, Priority.EXTRA, send, patient_until=inf)

    def give_up(self) -> None:
        self._given_up = True
        self._retry.cancel()

    async def _send(self, chat_id: int, topic: int | None) -> bool:
        if self._given_up or chat_id != self._chat_id:
            return False
        try:
            return await self._deliver(chat_id, topic)
        except StorageError as error:
            self._retry.after(error)
            return False
        except Exception as error:
            self._failed(error)
            raise
        finally:
            self._on_change()

    async def _deliver(self, chat_id: int, topic: int | None) -> bool:
        content = await self._compose()
        if content is None:
            self.give_up()
            return False
        photo = None if self._as_text else await drawn(content.draw)
        screen = content.caption if photo else self._tries.form_of(content.text)
        if self.posted is None:
            self.posted = await self._client.send(chat_id, screen, topic=topic, photo=photo)
        elif photo:
            await self._client.edit_photo(self.posted, screen, photo)
        else:
            await self._client.edit(self.posted, screen)
        return True

    def _failed(self, error: Exception) -> None:
        """The outbox tries again after a passing fault, and a commit follows an upgrade."""
        fault = fault_of(error) if isinstance(error, TelegramError) else Fault.REJECTED
        if fault in (Fault.REJECTED, Fault.MUTED) and not (self._as_text or self.posted):
            self._as_text = True
            self._post_again()
        elif isinstance(error, TelegramError) and self._tries.count(error):
            self._post_again()
        elif self._tries.are_over or not (fault.is_temporary or fault is Fault.UPGRADED):
            self.give_up()
