"""What nobody can say twice, such as a departure, while the database refuses every write."""

from unittest.mock import patch

from storage.core import groups
from storage.db.database import Database
from storage.db.errors import Unavailable
from storage.tables import rooms
from tests.evening import is_table


def full_disk():
    return patch.object(Database, "write", side_effect=Unavailable("The disk is full."))


async def seated(evening):
    (room,) = await evening.read(rooms.every)
    return [room.people[seat.player].name for seat in room.table.seats if not seat.leaving]


async def test_a_departure_holds_up_nobody_and_takes_effect_when_it_can(evening):
    await evening.deal(3)
    table, player = evening.table, evening.to_act
    with full_disk():
        evening.dan.leave(evening.group)
        await evening.wait(1)
        assert "nothing has changed" in (await player.tap(table, "Bet").answered()).text
        evening.chen.say(evening.chen.private, "/help")
        await evening.shows("/newtable", evening.chen.private, seconds=2)
        await evening.wait(60)
        assert evening.telegram.pending == 0
    await evening.wait(20)
    assert await seated(evening) == ["Mei", "Bo"]
    assert "Pot 30" in evening.table.text  # The refused bet is not made after all.


async def test_a_departure_goes_ahead_of_its_players_return(evening):
    await evening.seat(3)
    with full_disk():
        evening.bo.leave(evening.group)
        await evening.wait(60)
    evening.bo.join(evening.group)
    await evening.say(evening.bo, "/join")
    await evening.wait(60)
    assert await seated(evening) == ["Mei", "Dan", "Bo"]


async def test_an_upgrade_is_followed_once_the_database_is_back(evening):
    evening.group = evening.new_group(supergroup=False)
    await evening.seat(2)
    with full_disk():
        evening.group.upgrade()
        await evening.wait(60)
        assert evening.telegram.pending == 0
    await evening.wait(20)
    await evening.say(evening.dan, "/join")
    assert await seated(evening) == ["Mei", "Bo", "Dan"]
    assert len(await evening.read(groups.every)) == 1


async def test_the_bots_removal_closes_the_table_once_the_database_is_back(evening):
    await evening.deal(2)
    with full_disk():
        evening.group.remove_bot()
        await evening.wait(60)
        assert evening.telegram.pending == 0
    await evening.wait(20)
    assert all(room.table.closed for room in await evening.read(rooms.every))


async def test_a_hand_outlasts_a_disk_that_is_full_for_more_than_half_an_hour(evening):
    await evening.deal(2)
    with full_disk():
        await evening.wait(31 * 60)
    await evening.wait(20)
    assert (await evening.tap(evening.bo, "Bet")).text.startswith("You paid 5")


async def test_nobody_loses_a_seat_while_their_return_is_refused(evening):
    await evening.seat(2)
    await evening.say(evening.bo, "/sitout")
    with full_disk():
        assert "nothing has changed" in (await evening.ask(evening.bo, "/back")).text
        await evening.wait(11 * 60)
    await evening.wait(60)
    assert await seated(evening) == ["Mei", "Bo"]
    await evening.wait(20 * 60)
    assert await seated(evening) == ["Mei"]


async def test_a_table_that_moved_during_an_outage_is_found_after_a_restart(evening):
    await evening.seat(2)
    await evening.wait(5)
    with full_disk():
        await evening.say(evening.bo, "/table")
        await evening.wait(10)
    await evening.wait(20)
    await evening.crash()
    await evening.start()
    await evening.wait(30)
    assert [m for m in evening.group.messages if is_table(m)] == [evening.table]
