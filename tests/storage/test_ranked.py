"""Points, rivalries and records: what counts, and that the audit recounts them."""

from dataclasses import replace

import pytest
from sqlalchemy import select, update

from engine.computer import Level
from engine.evening.points import PARTS
from engine.table import seating
from engine.table.earned import Achievement, Earned
from storage import upkeep
from storage.club import achievements, records, seasons, zones
from storage.club.records import Feat
from storage.db import schema
from storage.history import backlog, hands
from tests.engine.table.evening import TRIPS
from tests.storage.club import BO, MEI, NOW, Club, findings

COMPARE = ["1 compare 1"]
FEBRUARY = 1_801_440_000


async def points(club):
    def read(tx, group_id):
        each = (seasons.ranking(tx, [season.id]) for season in seasons.played(tx, group_id))
        return [{person: net / PARTS for person, net, _ in ranking} for ranking in each]

    return await club.read(read)


async def test_one_hand_counts_for_a_hundred_at_most(club):
    await club.open_table(5000, 5000)
    await club.hand(moves=["1 look", "2 look", "1 raise 95", *["2 call", "1 call"] * 6])
    await club.hand(moves=["1 call", "2 call"])
    assert await points(club) == [{MEI: 101.5, BO: -101.5}]


async def test_a_table_that_crosses_midnight_counts_in_two_seasons_and_as_one_game(club):
    await club.open_table(1000, 1000)
    for at in (FEBRUARY - 1, FEBRUARY, FEBRUARY + 1):
        await club.hand(now=at)
    assert await points(club) == [{MEI: 2, BO: -2}, {MEI: 1, BO: -1}]
    held = await club.read(records.of_group)
    assert (held[Feat.EVENING].figure, held[Feat.STREAK].figure) == (3 * PARTS, 3)
    assert held[Feat.POT] == (MEI, 20, FEBRUARY - 1)
    assert await club.database.read(findings) == []


async def test_hidden_cards_and_hands_with_a_computer_player_set_no_record(club):
    await club.open_table(1000, 1000)
    await club.hand(TRIPS)
    await club.change(lambda table: seating.add_computer(table, Level.EASY))
    await club.hand(TRIPS)
    held = await club.read(records.of_group)
    assert (Feat.HAND in held, held[Feat.STREAK].figure) == (False, 1)
    assert await club.database.read(findings) == []


async def test_merged_hands_count_in_the_seasons_of_the_group_that_stays(club):
    early = await Club.found(club.database, -42)
    await club.write(zones.choose, "Asia/Shanghai")
    for each in (club, early):
        await each.open_table(1000, 1000)
        await each.hand(now=NOW)
    await early.hand(now=FEBRUARY - 60)
    await early.change(seating.close)
    await club.database.write(
        lambda tx: upkeep.merge_groups(tx, early.group.id, club.group.id, NOW)
    )
    assert await points(club) == [{MEI: 1, BO: -1}, {MEI: 2, BO: -2}]
    assert not await club.read(backlog.is_group_behind, "ranked")
    assert await club.database.read(findings) == []


@pytest.mark.parametrize(
    ("tampering", "finding"),
    [
        ("UPDATE season_points SET points = points + 1", "in season 1"),
        ("DELETE FROM season_points", "in season 1"),
        (f"UPDATE seasons SET ends_at = {NOW}", "in season"),
        ("UPDATE rivalries SET won = 5", "the compares of"),
        ("UPDATE bests SET at = 5 WHERE feat = 'hand'", "the best hand"),
        ("DELETE FROM bests WHERE feat = 'streak'", "the best streak"),
        ("UPDATE runs SET points = 0", "the points at table 1"),
        ("UPDATE runs SET table_id = 9", "no stored hand"),
    ],
)
async def test_the_audit_recounts_each_figure(club, tampering, finding):
    await club.open_table(1000, 1000)
    await club.hand(TRIPS, moves=COMPARE)
    assert await club.database.read(findings) == []
    await club.database.write(lambda tx: tx.exec_driver_sql(tampering))
    assert finding in "\n".join(await club.database.read(findings))


async def test_a_bluff_that_1_1_counted_against_a_time_out_passes_the_audit(club):
    await club.open_table(1000, 1000)
    await club.hand("Ks 9d 5c", "8c 6d 3h", moves=["1 look", "1 call"])

    def show_and_grant(tx):
        last = club.room.table.last
        hands.add_shown(tx, club.room, replace(last, hand=last.hand.show(0)), 0)
        achievements.grant(tx, club.group.id, [Earned(MEI, Achievement.BLUFF)])
        record = tx.scalar(select(schema.hands.c.record))
        tx.execute(update(schema.hands).values(record=record | {"timed_out": [1]}))

    await club.database.write(show_and_grant)
    assert await club.database.read(findings) == []
