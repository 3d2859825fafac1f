"""What an action has to work with."""

from dataclasses import dataclass, field, replace
from random import Random

from engine.refusal import Reason, Refusal
from engine.table import dealing, seating
from engine.table.state import Table
from storage import groups, hands, ledger, rooms
from storage.database import Transaction
from storage.groups import Group
from storage.rooms import Room


class Declined(Exception):
    """A request that is turned down for a reason outside the game. `key` names the sentence."""

    def __init__(self, key: str, **values: str | float) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


class Floor(dict[int, Room]):
    """All rooms, by id."""

    def open(self, room_id: int) -> Room:
        """The room that an action was meant for, if its table is still open."""
        room = self.get(room_id)
        if room is None or room.table.closed:
            raise Refusal(Reason.OUT_OF_DATE)
        return room

    def in_chat(self, chat_id: int) -> list[Room]:
        """The open tables of a chat, in all its topics."""
        return [r for r in self.values() if r.group.is_chat(chat_id) and not r.table.closed]

    def seats(self, user_id: int) -> list[Room]:
        """The tables at which a user sits or waits."""
        return [room for room in self.values() if room.table.find(room.player_of(user_id))]

    def at(self, chat_id: int, topic: int | None) -> Room | None:
        return next((room for room in self.in_chat(chat_id) if room.topic == topic), None)


@dataclass
class Work:
    """One action's transaction, and its own copy of the floor, which the commit makes real."""

    tx: Transaction
    now: float
    rng: Random
    floor: Floor
    touched: list[int] = field(default_factory=list)

    def store(self, room: Room, table: Table) -> Room:
        """Save a room's next table. A hand that has just ended is paid out first."""
        if table.running and table.running.hand.outcome:
            wallets = ledger.wallets(self.tx, room.group.id, table.running.players)
            table = dealing.pay_out(table, wallets)
            assert table.last
            hands.add(self.tx, room, table.last, self.now)
        if room.group.is_private and not (table.closing or table.find(table.host)):
            table = seating.close(table)  # A practice table closes behind its owner.
        return self.put(rooms.save(self.tx, room, table, self.now))

    def store_group(self, group: Group) -> None:
        groups.save(self.tx, group)
        for room in self.floor.values():
            if room.group.id == group.id:
                self.put(replace(room, group=group))

    def put(self, room: Room) -> Room:
        """Note a room as it is now stored."""
        self.floor[room.id] = room
        self.touched.append(room.id)
        return room

    def remove(self, room_id: int) -> None:
        rooms.remove(self.tx, room_id)
        self.floor.pop(room_id, None)
        self.touched.append(room_id)
