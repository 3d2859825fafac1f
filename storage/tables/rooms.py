"""Open tables, each with where it stands and who is at it."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from hashlib import blake2s
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, insert, select, update

from engine.table.money import POT, PlayerId, is_computer
from engine.table.state import Table
from storage.core import groups, people
from storage.core.groups import Group
from storage.core.people import Person
from storage.db import care
from storage.db.database import Transaction
from storage.db.schema import rooms
from storage.money import ledger
from storage.money.ledger import Book
from storage.tables.damage import UNREADABLE, playable, undecoded
from storage.tables.table_json import dump_table, load_table

_UPDATE = update(rooms).where(rooms.c.id == bindparam("room"))
_IN_USE = rooms.c.set_aside_for.is_(None)


@dataclass(frozen=True, slots=True)
class Room:
    """A table in its place. It is kept after closing until the group has been told."""

    id: int
    group: Group
    topic: int | None
    table: Table
    people: Mapping[PlayerId, Person]
    """Everyone whom the table mentions."""

    @property
    def book(self) -> Book:
        return Book(self.group.id, self.id)

    @property
    def chat_id(self) -> int:
        assert self.group.chat_id is not None  # A forgotten private chat keeps no room.
        return self.group.chat_id

    def player_of(self, user_id: int) -> PlayerId | None:
        return next((p.id for p in self.people.values() if p.user_id == user_id), None)

    def mark_of(self, user_id: int) -> str:
        """Enough to know a user again at this table, and of no use at any other."""
        return blake2s(f"{self.id}:{user_id}".encode(), digest_size=3).hexdigest()

    def is_turn_of(self, user_id: int) -> bool:
        deal = self.table.running
        return deal is not None and deal.to_act == self.player_of(user_id)


class Damaged(NamedTuple):
    """A room whose stored table cannot be read or replayed."""

    id: int
    group: Group
    topic: int | None
    fault: str

    def __str__(self) -> str:
        is_named = self.group.chat_id is not None and not self.group.is_private
        place = f"chat {self.group.chat_id}" if is_named else "a private chat"
        return f"table {self.id} of {place} ({self.fault})"


def create(tx: Transaction, group: Group, topic: int | None, table: Table) -> Room:
    row = {"group_id": group.id, "topic": topic, "state": dump_table(table), "message_ids": {}}
    room_id = tx.execute(insert(rooms).returning(rooms.c.id), row).scalar_one()
    room = Room(room_id, group, topic, table, people.by_id(tx, _mentioned(table)))
    ledger.open_accounts(tx, room.book, POT)
    return room


def save(tx: Transaction, room: Room, table: Table, now: float) -> Room:
    """Store a room's next table together with the transfers that led to it."""
    ledger.post(tx, room.book, table.journal, now)
    tx.execute(_UPDATE, {"room": room.id, "state": dump_table(table)})
    mentioned, present = _mentioned(table), room.people
    if mentioned != present.keys():
        present = people.by_id(tx, mentioned)
    return replace(room, table=replace(table, events=(), journal=()), people=present)


def remove(tx: Transaction, room_id: int) -> None:
    tx.execute(delete(rooms).where(rooms.c.id == room_id))


def every(tx: Transaction) -> list[Room]:
    """All rooms that can be read, oldest first."""
    return read_all(tx)[0]


def read_all(tx: Transaction) -> tuple[list[Room], list[Damaged]]:
    """The rooms that have not been set aside: those that can be read, and those that cannot."""
    query = select(rooms.c.id, rooms.c.group_id, rooms.c.topic, undecoded(tx, rooms.c.state))
    places, loaded, damaged = groups.every(tx), [], []
    for room_id, group_id, topic, state in tx.execute(query.where(_IN_USE).order_by(rooms.c.id)):
        try:
            table = playable(load_table(json.loads(state)))
            loaded.append(Room(room_id, places[group_id], topic, table, {}))
        except UNREADABLE as error:  # Its message may quote cards.
            damaged.append(Damaged(room_id, places[group_id], topic, type(error).__name__))
    known = people.by_id(tx, {player for room in loaded for player in _mentioned(room.table)})
    whole = []
    for room in loaded:
        if (mentioned := _mentioned(room.table)) <= known.keys():
            whole.append(replace(room, people={player: known[player] for player in mentioned}))
        else:
            damaged.append(Damaged(room.id, room.group, room.topic, "an unknown player"))
    return whole, damaged


def set_aside(tx: Transaction, room: Damaged, now: float) -> None:
    """Keep a damaged table's data, and return its bets and stacks as the ledger has them."""
    ledger.empty_table(tx, Book(room.group.id, room.id), now)
    tx.execute(_UPDATE, {"room": room.id, "set_aside_for": room.fault, "message_ids": {}})


def every_set_aside(tx: Transaction) -> list[Damaged]:
    query = select(rooms.c.id, rooms.c.group_id, rooms.c.topic, rooms.c.set_aside_for)
    rows = tx.execute(query.where(~_IN_USE).order_by(rooms.c.id)).all()
    places = groups.every(tx) if rows else {}
    return [Damaged(room_id, places[group], topic, fault) for room_id, group, topic, fault in rows]


def message_ids(tx: Transaction) -> dict[int, dict[str, Any]]:
    """For each room, which messages show it. Losing these costs a repeated message at worst."""
    found = {}
    for room_id, stored in tx.execute(select(rooms.c.id, undecoded(tx, rooms.c.message_ids))):
        with suppress(*UNREADABLE):
            found[room_id] = dict(json.loads(stored))
    return found


def save_message_ids(tx: Transaction, by_room: Mapping[int, dict[str, Any]]) -> None:
    if rows := [{"room": room_id, "message_ids": ids} for room_id, ids in by_room.items()]:
        tx.execute(_UPDATE, rows)


def _mentioned(table: Table) -> set[PlayerId]:
    players = {table.host, *table.gains, *(seat.player for seat in table.everyone)}
    players.update(table.barred, (told.player for told in table.news))
    players.update(table.pause[:1] if table.pause else ())
    players.update(table.last.players if table.last else ())
    return {player for player in players if player and not is_computer(player)}


care.declare(rooms, on_merge=care.moved(rooms))
