"""Starting and stopping timers, beside a croupier that only writes down what it is asked."""

import asyncio

from bot.core.commits import TABLE, Commit, Subject
from bot.core.room_index import RoomIndex
from bot.intake.connectivity import Connectivity
from bot.table.clocks import Clocks
from bot.table.shown import Report, Shown, TurnShown
from bot.tasks import Tasks
from storage.core.groups import Group
from storage.tables.rooms import Room
from tests import virtual_time
from tests.engine.table.evening import deal, play, table_of

IN_HAND = deal(table_of(1000, 1000))


class Rig:
    def __init__(self):
        self.rooms, self.asked = RoomIndex(), []
        self.connectivity, self._loop = Connectivity(), asyncio.get_running_loop()
        self.connectivity.worked()
        self.clocks = Clocks(self, self.connectivity, Tasks(), 10)
        self.commit(IN_HAND)
        self.clocks.on_report(Report(1, Shown(TurnShown(IN_HAND.running.turn, since=0))))

    def commit(self, table):
        room = table and Room(1, Group(1, -1, None, "", None, {}, False), None, table, {})
        self.rooms.put(1, room)
        self.clocks.on_commit(Commit(Subject(TABLE, 1), (), room))

    async def insist(self, action, *arguments):
        self.asked.append((action.__name__, round(self._loop.time())))


def asked_after(script):
    async def run():
        rig = Rig()
        await asyncio.sleep(20)
        await script(rig)
        await asyncio.sleep(600)
        return rig.asked

    return virtual_time.run(run())


def test_a_timer_that_is_still_wanted_fires_once_and_on_time():
    async def look(rig):
        rig.commit(play(IN_HAND, "1 look"))

    assert asked_after(look) == [("nudge", 15), ("call_time", 45)]


def test_a_timer_that_is_no_longer_wanted_never_fires():
    for table in (play(IN_HAND, "1 call"), None):

        async def move_on(rig, table=table):
            rig.commit(table)

        assert asked_after(move_on) == [("nudge", 15)]


def test_time_without_updates_does_not_count():
    async def outage(rig):
        rig.connectivity.failed()
        await asyncio.sleep(100)
        rig.connectivity.worked()

    assert asked_after(outage) == [("nudge", 15), ("call_time", 145)]
