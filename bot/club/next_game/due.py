"""Sending the private messages that /nextgame asked for."""

import asyncio
from functools import partial

from telegram.error import TelegramError

from bot.club.next_game import actions as next_game
from bot.club.next_game.screens import reminder_screen
from bot.core.commits import Commit, Reloaded, RemindersDue
from bot.core.croupier import Croupier
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client
from bot.outbox.faults import fault_of
from bot.outbox.tries import Tries
from bot.table.display import Display
from bot.table.screens.scene import scene_of
from storage.club import reminders
from storage.club.reminders import Reminder
from storage.db.database import Reader
from storage.db.errors import StorageError

RETRY_SECONDS = 5


class Reminders:
    """Works from the stored requests alone, so a restart goes on where it stopped."""

    def __init__(
        self, croupier: Croupier, database: Reader, display: Display, outbox: Outbox, client: Client
    ) -> None:
        self._croupier = croupier
        self._database = database
        self._display = display
        self._outbox = outbox
        self._client = client
        self._may_be_due = asyncio.Event()

    def on_commit(self, commit: Commit) -> None:
        if commit.of(RemindersDue, Reloaded):
            self._may_be_due.set()

    async def keep_sending(self) -> None:
        while True:
            await self._may_be_due.wait()
            self._may_be_due.clear()
            try:
                due = await self._database.read(reminders.due)
            except StorageError:
                self._look_again_later()
                continue
            for reminder in due:
                if self._croupier.rooms.get(reminder.table_id):
                    self._post(reminder, Tries())

    def _post(self, reminder: Reminder, tries: Tries) -> None:
        send = partial(self._send, reminder, tries)
        self._outbox.post(reminder.user_id, reminder, Priority.REPLY, send)

    async def _send(self, reminder: Reminder, tries: Tries) -> bool:
        try:
            room = await self._croupier.run(next_game.take, reminder)
        except StorageError:
            self._look_again_later()
            return False
        if room is None:
            return False
        table = self._display.posted(room.id)
        screen = reminder_screen(scene_of(room), room.chat_id, table.message_id if table else None)
        try:
            await self._client.send(reminder.user_id, tries.form_of(screen), loud=True)
        except TelegramError as error:
            if is_posted_anew := tries.count(error):
                self._post(reminder, tries)
            if is_posted_anew or (fault_of(error).is_temporary and not tries.are_over):
                await self._croupier.insist(next_game.put_back, reminder, room.chat_id)
            raise
        return True

    def _look_again_later(self) -> None:
        asyncio.get_running_loop().call_later(RETRY_SECONDS, self._may_be_due.set)
