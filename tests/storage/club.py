"""A group whose members play and have it stored, with no bot in between."""

from dataclasses import dataclass

from engine.table import dealing, seating
from engine.table.state import Table
from storage import audit
from storage.core import groups, people
from storage.core.groups import Group
from storage.core.people import Profile
from storage.db.database import Database
from storage.history import hands
from storage.money import ledger, wallets
from storage.tables import rooms
from tests.engine.table.evening import SETUP, deal, fold_to, play

NOW = 1_800_000_000
"""On the hour."""
CHAT = -100_123_456_789
MEI, BO, DAN = 1, 2, 3
PROFILES = (
    Profile(7_000_000_001, "美美", "mei"),
    Profile(7_000_000_002, "Bo", None),
    Profile(7_000_000_003, "Dan", "dan"),
)


def store(tx, room, table, now=NOW):
    """Save a room's next table, paying a hand that has ended."""
    if table.running and table.running.hand.outcome:
        table = dealing.pay_out(table, ledger.wallets(tx, room.group.id, table.running.players))
        hands.add(tx, room, table.last, now)
    return rooms.save(tx, room, table, now)


def findings(tx):
    return list(audit.problems(tx))


def imbalances(tx):
    """The audit of the sums alone, for a test that makes transfers which no game would."""
    return list(audit.balances.problems(tx))


@dataclass
class Club:
    """Mei, Bo and Dan, each with a wallet in one group."""

    database: Database
    group: Group
    room: rooms.Room | None = None

    @classmethod
    async def found(cls, database, chat_id=CHAT):
        def work(tx):
            group = groups.add(tx, chat_id)
            for profile in PROFILES:
                wallets.enrol(tx, group.id, people.meet(tx, profile).id, NOW)
            return group

        return cls(database, await database.write(work))

    async def write(self, function, *arguments):
        """Commit one of the functions that take a transaction and a group's id."""
        return await self.database.write(lambda tx: function(tx, self.group.id, *arguments))

    async def read(self, function, *arguments):
        return await self.database.read(lambda tx: function(tx, self.group.id, *arguments))

    async def coins(self):
        return await self.read(ledger.wallets, [MEI, BO, DAN])

    async def open_table(self, *stacks):
        """Open a table at which Mei, Bo and Dan, as far as `stacks` go, buy in."""

        def work(tx):
            room = rooms.create(tx, self.group, None, Table(MEI, SETUP))
            table = room.table
            for person, stack in enumerate(stacks, MEI):
                table = seating.join(table, person, ledger.wallet(tx, self.group.id, person), stack)
            return store(tx, room, table)

        self.room = await self.database.write(work)

    async def change(self, step, now=NOW):
        room = self.room
        self.room = await self.database.write(lambda tx: store(tx, room, step(room.table), now))

    async def hand(self, *cards, moves=(), winner=MEI, now=NOW):
        """Play a whole hand. After `moves`, whoever is left folds to `winner`."""
        await self.change(lambda table: fold_to(play(deal(table, *cards), *moves), winner), now)
