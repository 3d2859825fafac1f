"""The rooms in memory, found by id, by chat or by user without a scan."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from engine.refusal import Reason, Refusal
from storage.tables.rooms import Room

_Key: TypeAlias = tuple[Literal["chat", "user", "practice"], int]
_PRACTICE: _Key = ("practice", 0)


class RoomIndex:
    """An index made over a `base` shows its own changes on top, and leaves the base alone."""

    def __init__(self, base: "RoomIndex | None" = None) -> None:
        self._base = base
        self._rooms: dict[int, Room | None] = {}
        self._ids: dict[_Key, set[int]] = {}

    def __iter__(self) -> Iterator[Room]:
        assert self._base is None  # An action has no business with every room.
        return iter([room for room in self._rooms.values() if room])

    def get(self, room_id: int) -> Room | None:
        if self._base and room_id not in self._rooms:
            return self._base.get(room_id)
        return self._rooms.get(room_id)

    def open(self, room_id: int) -> Room:
        """The room that an action was meant for, if its table is still open."""
        room = self.get(room_id)
        if room is None or room.table.closed:
            raise Refusal(Reason.OUT_OF_DATE)
        return room

    def of_chat(self, chat_id: int) -> list[Room]:
        """A chat's rooms, with those that have closed and not yet said so."""
        return self._find(("chat", chat_id))

    def in_chat(self, chat_id: int) -> list[Room]:
        """The open tables of a chat, in all its topics."""
        return [room for room in self.of_chat(chat_id) if not room.table.closed]

    def at(self, chat_id: int, topic: int | None) -> Room | None:
        return next((room for room in self.in_chat(chat_id) if room.topic == topic), None)

    def mentioning(self, user_id: int) -> list[Room]:
        """The rooms that name a user: as host, as a player, or as one who has played."""
        return self._find(("user", user_id))

    def seating(self, user_id: int) -> list[Room]:
        """The tables at which a user sits or waits."""
        return [r for r in self.mentioning(user_id) if r.table.find(r.player_of(user_id))]

    def in_practice(self) -> list[Room]:
        """The open tables of all private chats."""
        return [room for room in self._find(_PRACTICE) if not room.table.closed]

    def put(self, room_id: int, room: Room | None) -> None:
        """Add or replace a room, or with None remove it."""
        old, new = _keys(self._rooms.get(room_id)), _keys(room)
        for key in old - new:
            self._ids[key].remove(room_id)
            if not self._ids[key]:
                del self._ids[key]
        for key in new - old:
            self._ids.setdefault(key, set()).add(room_id)
        self._rooms[room_id] = room
        if room is None and self._base is None:
            del self._rooms[room_id]

    def _find(self, key: _Key) -> list[Room]:
        ids = self._ids.get(key, set())
        if self._base:
            ids = ids | (self._base._ids.get(key, set()) - self._rooms.keys())
        return [room for room in map(self.get, sorted(ids)) if room]


def _keys(room: Room | None) -> set[_Key]:
    if room is None:
        return set()
    chats = filter(None, (room.group.chat_id, room.group.former_chat_id))
    users = filter(None, (person.user_id for person in room.people.values()))
    keys: set[_Key] = {("chat", chat_id) for chat_id in chats}
    keys.update(("user", user_id) for user_id in users)
    return keys | {_PRACTICE} if room.group.is_private else keys
