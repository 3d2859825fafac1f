"""What an action is given."""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from math import ceil, inf
from random import Random
from typing import Any, NamedTuple, TypeAlias

from bot.core.commits import TABLE, Commit, Scheduled, Subject
from bot.core.room_index import RoomIndex
from engine.table.dealing import Shuffle
from engine.table.events import Event
from engine.table.state import Table
from storage.core import due, groups
from storage.core.groups import Group
from storage.db.database import Transaction
from storage.tables import rooms
from storage.tables.rooms import Room

Reaction: TypeAlias = tuple[type[Event], Callable[["Context", int, Any], object]]
"""A kind of event, and what is to follow it in its transaction, given its subject's id."""


class Due(NamedTuple):
    """A kind of thing that an action can leave to be done."""

    name: str
    """This is stored."""
    subject: str
    """The kind of subject that it is about."""
    late_seconds: float
    """So long after its time it is dropped, and a message is kept up no longer."""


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
    """When the database last failed, by the monotonic clock."""
    _events: dict[Subject, list[Event]] = field(default_factory=dict, init=False)
    _unheard: deque[tuple[int, Event]] = field(default_factory=deque, init=False)

    @property
    def commits(self) -> list[Commit]:
        """What the subscribers are to hear, once the transaction is committed."""
        return [
            Commit(about, tuple(events), self.rooms.get(about.id) if about.kind == TABLE else None)
            for about, events in self._events.items()
        ]

    def tell(self, subject: Subject, *events: Event) -> None:
        """Record what has happened to a subject."""
        self._events.setdefault(subject, []).extend(events)
        self._unheard.extend((subject.id, event) for event in events)

    def react(self, reactions: Sequence[Reaction]) -> None:
        """Let the features follow up what has happened, and what then happens in turn."""
        while self._unheard:
            subject_id, event = self._unheard.popleft()
            for kind, follow in reactions:
                if isinstance(event, kind):
                    follow(self, subject_id, event)

    def schedule(
        self,
        kind: Due,
        subject_id: int,
        group_id: int,
        *,
        key: int = 0,
        at: float | None = None,
        topic: int | None = None,
        person_id: int | None = None,
        **data: object,
    ) -> None:
        """Leave something to be done at a time, or at once. It replaces any with the same `key`.

        A message goes to the person, or with none to the group's topic. `data` must suit JSON.
        """
        times = {
            "at": due.AT_ONCE if at is None else ceil(at),
            "until": ceil((at or self.now) + kind.late_seconds),
        }
        place = {"group_id": group_id, "topic": topic, "person_id": person_id}
        due.put(self.tx, kind.name, subject_id, key, data=data, **times, **place)
        self.tell(Subject(kind.subject, subject_id), Scheduled())

    def redraw(self, kind: Due, subject_id: int, key: int = 0) -> None:
        """Bring a message that is kept up into line with its subject, if there is one."""
        if due.renew(self.tx, kind.name, subject_id, key):
            self.tell(Subject(kind.subject, subject_id), Scheduled())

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
        self.tell(Subject(TABLE, room.id), *events)
        return room

    def remove(self, room_id: int) -> None:
        rooms.remove(self.tx, room_id)
        self.rooms.put(room_id, None)
        self.tell(Subject(TABLE, room_id))
