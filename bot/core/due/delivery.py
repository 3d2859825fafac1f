"""Getting one due message through the outbox."""

import asyncio
from functools import partial

from telegram.error import TelegramError

from bot.core.due.outcome import Outcome
from bot.core.due.work import DueMessage, Letter, NotYet
from bot.core.services import Services
from bot.outbox import Priority
from bot.outbox.client import Posted
from bot.outbox.faults import Fault, fault_of
from bot.outbox.tries import Tries
from bot.pictures import drawn
from bot.tasks import backoff
from storage.core import due
from storage.core.due import Item, Message
from storage.db.database import Transaction
from storage.db.errors import StorageError


class Delivery:
    """Sends a message, or edits the one that is kept up. It writes nothing to the database."""

    def __init__(self, services: Services, work: DueMessage, item: Item) -> None:
        self.item = item
        """As it was when the message was last composed."""
        self.message = item.message
        self.ended: asyncio.Future[Outcome] = asyncio.get_running_loop().create_future()
        self._services = services
        self._work = work
        self._tries = Tries()
        self._waits = backoff()
        self._as_text = False
        self._posted: tuple[int, Priority] | None = None

    def review(self) -> None:
        """Queue the message if it may go, and is not queued just so already."""
        chat_id, priority = self.item.chat_id, self._work.priority(self._services, self.item)
        if chat_id is None:
            self._end(Outcome.UNWANTED)
        elif priority and (chat_id, priority) != self._posted and not self.ended.done():
            self._posted = chat_id, priority
            send = partial(self._send, chat_id)
            self._services.outbox.post(chat_id, ("due", self.item.id), priority, send)

    async def _send(self, chat_id: int) -> bool:
        if self.ended.done() or chat_id != self.item.chat_id:
            return False
        try:
            letter = await self._compose(chat_id)
            if letter:
                await self._deliver(chat_id, letter)
            return letter is not None
        except (NotYet, StorageError):
            self._post_later()
            return False
        except TelegramError as error:
            self._failed(error)
            raise
        except Exception as error:  # noqa: BLE001 - The runner logs it, and tries again later.
            if not self.ended.done():
                self.ended.set_exception(error)
            return False

    async def _compose(self, chat_id: int) -> Letter | None:
        services, now = self._services, self._services.now()

        def read(tx: Transaction) -> tuple[Item | None, Letter | None]:
            item = due.if_ready(tx, self.item.id, now)
            if item and item.chat_id == chat_id and now <= item.until:
                return item, self._work.compose(services, tx, item)
            return item, None

        item, letter = await services.database.read(read)
        self.item = item or self.item
        self.message = self.item.message
        if item and item.chat_id != chat_id:  # The group has become a supergroup.
            self.review()
        elif letter is None:
            self._end(Outcome.UNWANTED)
        elif letter.covers:
            self.item = self.item._replace(data={**self.item.data, "covers": letter.covers})
        return letter

    async def _deliver(self, chat_id: int, letter: Letter) -> None:
        client, old = self._services.client, self.message
        old = old if old and old.chat_id == chat_id else None
        old, replaced = (None, old) if letter.left_behind else (old, None)
        screen, picture = self._tries.form_of(letter.text), None
        if letter.photo and (old.is_photo if old else not self._as_text):
            screen, picture = letter.photo.caption, await drawn(letter.photo.draw)
        else:
            self._as_text = True
        if old is None:
            topic, loud = self.item.topic, letter.is_loud
            sent = await client.send(chat_id, screen, topic=topic, loud=loud, photo=picture)
            self.message = Message(*sent, is_photo=picture is not None)
            if replaced and letter.left_behind:
                stale = Posted(chat_id, replaced.message_id)
                retire = partial(client.retire, stale, letter.left_behind)
                self._services.outbox.post(chat_id, stale, Priority.REPLY, retire)
        elif picture:
            await client.edit_photo(Posted(chat_id, old.message_id), screen, picture)
        else:
            await client.edit(Posted(chat_id, old.message_id), screen)
        self._end(Outcome.SENT)
        if old is None:
            self._work.on_sent(self._services, self.item)

    def _failed(self, error: TelegramError) -> None:
        """After a passing fault, the outbox itself tries again."""
        fault = fault_of(error)
        if fault in (Fault.REJECTED, Fault.MUTED) and not (self._as_text or self.message):
            self._as_text = True
            self._post_again()
        elif self._tries.count(error):
            self._post_again()
        elif fault is Fault.UPGRADED:
            self._post_later()
        elif not fault.is_temporary:
            self._end(Outcome.GONE if fault is Fault.CHAT_GONE else Outcome.REFUSED)
        elif self._tries.are_over:
            self._end(Outcome.SENT)

    def _post_again(self) -> None:
        self._posted = None
        self.review()

    def _post_later(self) -> None:
        asyncio.get_running_loop().call_later(next(self._waits), self._post_again)

    def _end(self, outcome: Outcome) -> None:
        if not self.ended.done():
            self.ended.set_result(outcome)
