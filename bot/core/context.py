"""What an action is given."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import inf
from random import Random

from bot.core.commits import Commit
from bot.core.room_index import RoomIndex
from engine.table.dealing import Shuffle
from engine.table.events import Event
from engine.table.state import Table
from storage.core import groups
from storage.core.groups import Group
from storage.db.database import Transaction
from storage.tables import rooms
from storage.tables.rooms import Room


@dataclass
class Context:
    """One transaction, and a draft of the rooms, which only the commit makes real."""

    tx: Transaction
    now: float
    rooms: RoomIndex
    shuffle: Callable[[], Shuffle]
    rng: Random
    """For the computer players."""
    failed_at: float = -inf
    """When the database last failed."""
    _events: dict[int, list[Event]] = field(default_factory=dict, init=False)

    @property
    def commits(self) -> list[Commit]:
        """What the subscribers are to hear, once the transaction is committed."""
        return [Commit(i, self.rooms.get(i), tuple(events)) for i, events in self._events.items()]

    def save(self, room: Room, table: Table) -> Room:
        """Store a room's next table, with the transfers and the events that led to it."""
        if room.table.pause and not table.pause:  # The engine has no clock to time it by.
            table = replace(table, paused_seconds=room.table.seconds_paused(self.now))
        return self.put(rooms.save(self.tx, room, table, self.now), *table.events)

    def save_group(self, group: Group) -> None:
        groups.save(self.tx, group)
        for room in self.rooms.of_chat(group.former_chat_id or group.chat_id or 0):
            self.put(replace(room, group=group))

    def put(self, room: Room, *events: Event) -> Room:
        """Record a room as it is now stored, and what has happened to it."""
        self.rooms.put(room.id, room)
        self._events.setdefault(room.id, []).extend(events)
        return room

    def remove(self, room_id: int) -> None:
        rooms.remove(self.tx, room_id)
        self.rooms.put(room_id, None)
        self._events.setdefault(room_id, [])
