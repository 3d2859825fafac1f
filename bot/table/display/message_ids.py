"""Storing which messages show each table, so that a restart edits them and posts no others."""

import asyncio
from typing import Any

from bot.core.commits import TABLE, Commit
from bot.table.display.display import Display
from bot.table.shown import Report
from bot.tasks import MAX_BACKOFF_SECONDS
from storage.db.database import Database
from storage.db.errors import StorageError
from storage.tables import rooms

GAP_SECONDS = 1
"""Ids are saved together, at most this often. Losing some costs a repeated message at worst."""


class MessageIds:
    """Follows the display's reports."""

    def __init__(self, display: Display, database: Database) -> None:
        self._display = display
        self._database = database
        self._saved: dict[int, dict[str, Any]] = {}
        self._unsaved: set[int] = set()
        self._any_unsaved = asyncio.Event()

    def on_report(self, report: Report) -> None:
        self._unsaved.add(report.room_id)
        self._any_unsaved.set()

    def on_commit(self, commit: Commit) -> None:
        if commit.subject.kind == TABLE and commit.room is None:
            self._saved.pop(commit.subject.id, None)

    async def keep_saving(self) -> None:
        while True:
            await self._any_unsaved.wait()
            await asyncio.sleep(GAP_SECONDS if await self.save() else MAX_BACKOFF_SECONDS)

    async def save(self) -> bool:
        """Say whether it worked. What is not saved is left for the next time."""
        self._any_unsaved.clear()
        unsaved, self._unsaved = self._unsaved, set()
        try:
            await self._store(sorted(unsaved))
            unsaved.clear()
        except StorageError:
            self._any_unsaved.set()
            return False
        finally:
            self._unsaved |= unsaved
        return True

    async def _store(self, room_ids: list[int]) -> None:
        current = {room_id: self._display.message_ids(room_id) for room_id in room_ids}
        if changed := {i: ids for i, ids in current.items() if ids and ids != self._saved.get(i)}:
            await self._database.write(lambda tx: rooms.save_message_ids(tx, changed))
            self._saved.update((i, changed[i]) for i in changed if self._display.message_ids(i))
