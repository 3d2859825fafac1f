import json
from contextlib import suppress
from dataclasses import replace
from random import Random

from engine import Refusal
from engine.table import dealing, seating
from engine.table.state import Table
from storage import upkeep
from storage.core import people
from storage.core.people import Profile
from storage.db.database import open_database
from storage.money import ledger, wallets
from storage.tables import rooms
from storage.tables.table_json import dump_table, load_table
from tests.engine.table.evening import SETUP, deal, play
from tests.engine.table.random_evening import PEOPLE, random_action, random_setup
from tests.storage.club import BO, CHAT, DAN, MEI, NOW, PROFILES, Club, findings, store


def through_json(table):
    return load_table(json.loads(json.dumps(dump_table(table))))


def test_every_table_comes_back_from_its_json_as_it_was():
    coins = dict.fromkeys(PEOPLE, 777)
    for seed in range(8):
        rng = Random(seed)
        table = Table(rng.choice([None, 1]), random_setup(rng))
        for _ in range(150):
            with suppress(Refusal):
                table = random_action(table, coins, rng)
            if table.running and table.running.hand.outcome:
                table = dealing.pay_out(table, coins)
            assert through_json(table) == table, seed
        for ended in (seating.close(table), dealing.abandon(table)):
            assert through_json(ended) == ended, seed


async def test_random_play_keeps_the_stored_room_and_the_ledger_in_step(club):
    def evening(tx, rng):
        for person in PEOPLE[DAN:]:
            people.meet(tx, Profile(person, "Guest", None))
            wallets.enrol(tx, club.group.id, person, NOW)
        room = rooms.create(tx, club.group, 5, Table(None, random_setup(rng)))
        for _ in range(5):
            for _ in range(40):
                coins = ledger.wallets(tx, club.group.id, PEOPLE)
                with suppress(Refusal):
                    room = store(tx, room, random_action(room.table, coins, rng))
            assert (rooms.every(tx), findings(tx)) == ([room], [])
        return store(tx, room, dealing.abandon(room.table))

    room = await club.database.write(lambda tx: evening(tx, Random(1)))
    assert room.table.hands_dealt >= 5
    assert await club.database.read(findings) == []


async def test_a_hand_plays_on_after_a_restart(database_url):
    async with open_database(database_url) as database:
        club = await Club.found(database)
        await club.open_table(1000, 1000)
        await club.change(lambda table: play(deal(table), "1 raise 20", "2 look"))
    async with open_database(database_url) as database:
        (room,) = await database.read(rooms.every)
        assert room == club.room
        club = Club(database, room.group, room)
        await club.change(lambda table: play(table, "2 compare 0"))
        await club.change(seating.close)
        assert await club.coins() == {MEI: 10_110, BO: 9_890, DAN: 10_000}


async def test_a_room_knows_everyone_whom_its_table_mentions(club):
    await club.open_table(1000, 1000, 1000)
    await club.change(lambda table: dealing.leave(table, DAN))
    await club.hand()
    await club.change(lambda table: dealing.leave(table, BO))
    assert [club.room.player_of(profile.user_id) for profile in PROFILES] == [MEI, BO, None]
    assert (club.room.people[MEI].name, club.room.chat_id) == ("美美", CHAT)


async def test_a_rooms_id_is_never_used_again(club):
    await club.open_table()
    first = club.room.id
    await club.database.write(lambda tx: rooms.remove(tx, first))
    await club.open_table()
    assert [room.id for room in await club.database.read(rooms.every)] == [first + 1]


async def test_a_closed_room_can_move_to_another_group(club):
    other = await Club.found(club.database, -42)
    await club.open_table(1000)
    await club.change(seating.close)
    await club.write(upkeep.merge_groups, other.group.id, NOW)
    moved = replace(club.room, group=other.group)
    assert (await club.database.read(rooms.every), moved.chat_id) == ([moved], -42)


async def test_the_ids_of_a_rooms_messages_outlast_changes_to_its_table(club):
    idle = await club.database.write(lambda tx: rooms.create(tx, club.group, 5, Table(None, SETUP)))
    await club.open_table(1000, 1000)
    note = {"table": 17, "cards": [[1, 18]]}
    await club.database.write(lambda tx: rooms.save_message_ids(tx, {club.room.id: note, 99: note}))
    await club.database.write(lambda tx: rooms.save_message_ids(tx, {}))
    await club.hand()
    assert await club.database.read(rooms.message_ids) == {idle.id: {}, club.room.id: note}
