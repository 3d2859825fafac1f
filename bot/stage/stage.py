"""All the tables on show."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from bot.stage.crew import Crew
from bot.stage.showing import Showing
from storage import rooms
from storage.database import Database
from storage.errors import StorageError
from storage.rooms import Room

NOTE_SECONDS = 1
"""Notes are saved together, at most this often. Losing one costs a repeated message at worst."""


class Stage:
    """Follows the croupier's commits, and notes which messages show each table."""

    def __init__(self, crew: Crew, database: Database) -> None:
        self._crew = crew
        self._database = database
        self._showings: dict[int, Showing] = {}
        self._saved: dict[int, dict[str, Any]] = {}
        self._unsaved: set[int] = set()
        self._any_unsaved = asyncio.Event()

    def __getitem__(self, room: Room) -> Showing:
        return self._showings[room.id]

    async def restore(self) -> None:
        """Redraw every table, those in play first, and follow the croupier from then on."""
        notes = await self._database.read(rooms.message_ids)
        for room in self._crew.croupier.floor.values():
            if not room.group.is_private:
                self._crew.outbox.spend_burst(room.chat_id)
            self._begin(room, notes[room.id])
        self._crew.croupier.on_change = self._follow

    async def keep_notes(self) -> None:
        while True:
            await self._any_unsaved.wait()
            await self.save_notes()
            await asyncio.sleep(NOTE_SECONDS)

    async def save_notes(self) -> None:
        self._any_unsaved.clear()
        notes = {room_id: self._showings[room_id].note for room_id in sorted(self._unsaved)}
        self._unsaved.clear()
        if changed := {i: note for i, note in notes.items() if note != self._saved.get(i)}:
            with suppress(StorageError):
                await self._database.write(lambda tx: rooms.save_message_ids(tx, changed))
                self._saved.update((i, changed[i]) for i in changed if i in self._showings)

    def _follow(self, room_id: int, room: Room | None) -> None:
        showing = self._showings.get(room_id)
        if room and showing:
            showing.show(room)
        elif room:
            self._begin(room, {})
        elif showing:
            self._showings.pop(room_id).end()
            self._saved.pop(room_id, None)
            self._unsaved.discard(room_id)

    def _begin(self, room: Room, note: dict[str, Any]) -> None:
        self._showings[room.id] = Showing(self._crew, room, note, partial(self._mark, room.id))

    def _mark(self, room_id: int) -> None:
        self._unsaved.add(room_id)
        self._any_unsaved.set()
