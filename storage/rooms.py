"""Open tables, each with where it stands and who is at it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update

from engine.table.money import POT, PlayerId, is_computer
from engine.table.state import Table
from storage import groups, ledger, people
from storage.database import Transaction
from storage.groups import Group
from storage.ledger import Book
from storage.people import Person
from storage.schema import rooms
from storage.table_json import dump_table, load_table

_UPDATE = update(rooms).where(rooms.c.id == bindparam("room"))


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


def create(tx: Transaction, group: Group, topic: int | None, table: Table) -> Room:
    new = insert(rooms).values(group_id=group.id, topic=topic, state=dump_table(table), note={})
    room_id = tx.execute(new.returning(rooms.c.id)).scalar_one()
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
    return replace(room, table=replace(table, journal=()), people=present)


def move(tx: Transaction, room: Room, group: Group) -> Room:
    """Give a room that holds no chips to another group."""
    tx.execute(_UPDATE, {"room": room.id, "group_id": group.id})
    return replace(room, group=group)


def remove(tx: Transaction, room_id: int) -> None:
    tx.execute(delete(rooms).where(rooms.c.id == room_id))


def every(tx: Transaction) -> list[Room]:
    """All rooms, oldest first."""
    places, rows = groups.every(tx), tx.execute(select(rooms).order_by(rooms.c.id)).all()
    tables = [load_table(row.state) for row in rows]
    known = people.by_id(tx, {player for table in tables for player in _mentioned(table)})
    return [
        Room(
            row.id, places[row.group_id], row.topic, table, {p: known[p] for p in _mentioned(table)}
        )
        for row, table in zip(rows, tables, strict=True)
    ]


def notes(tx: Transaction) -> dict[int, dict[str, Any]]:
    """For each room, the note of which messages show it."""
    return {row.id: row.note for row in tx.execute(select(rooms.c.id, rooms.c.note))}


def save_notes(tx: Transaction, notes: Mapping[int, dict[str, Any]]) -> None:
    if rows := [{"room": room_id, "note": note} for room_id, note in notes.items()]:
        tx.execute(_UPDATE, rows)


def _mentioned(table: Table) -> set[PlayerId]:
    players = {table.host, *table.gains, *(seat.player for seat in table.everyone)}
    players.update(table.last.players if table.last else ())
    return {player for player in players if player and not is_computer(player)}
