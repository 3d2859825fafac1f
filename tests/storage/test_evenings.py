"""Evenings, gains, achievements and reminders, as they are stored."""

from dataclasses import replace

import pytest
from sqlalchemy import delete

from bot.core import old_hands
from engine import parse_cards
from engine.table import seating
from engine.table.earned import Achievement, Earned
from storage import upkeep
from storage.club import achievements, records, reminders
from storage.club.seasons import season_points, seasons
from storage.db import schema
from storage.history import backlog, evenings, gains, hands, tallies
from storage.money import ledger
from tests.engine.table.evening import TRIPS
from tests.storage.club import BO, DAN, MEI, NOW, Club, findings

BLUFF, STREAK = Achievement.BLUFF, Achievement.STREAK


async def evening_of(club):
    return await club.database.read(lambda tx: evenings.get(tx, club.room.id))


async def course_of(club):
    return await club.database.read(lambda tx: evenings.course(tx, evenings.get(tx, club.room.id)))


async def test_an_evening_follows_its_hands_and_a_latecomer_starts_level(club):
    await club.open_table(1000, 600)
    assert await evening_of(club) is None
    await club.hand(now=NOW + 60)
    await club.change(lambda table: seating.join(table, DAN, 10_000, 500))
    await club.change(lambda table: seating.rebuy(table, BO, 9_400, 300))
    await club.hand(winner=DAN, now=NOW + 300)
    evening = await evening_of(club)
    assert (evening.began_at, evening.ended_at, evening.scores.hands) == (NOW + 60, NOW + 300, 2)
    assert await course_of(club) == (
        [0, 1, 2],
        {MEI: [0, 10, 0], BO: [0, -10, -20], DAN: [0, 0, 20]},
    )
    bought = await club.database.read(lambda tx: ledger.buy_ins(tx, club.room.id))
    assert bought == {MEI: 1000, BO: 900, DAN: 500}
    assert await club.read(gains.latest, MEI, 5) == [10, -10]
    assert await club.read(gains.latest, MEI, 1) == [-10]


async def test_a_long_evening_is_charted_at_even_steps_up_to_its_last_hand(club, monkeypatch):
    monkeypatch.setattr(evenings, "CHART_HANDS", 3)
    await club.open_table(1000, 1000)
    for _ in range(7):
        await club.hand()
    assert await course_of(club) == ([0, 2, 4, 7], {MEI: [0, 20, 40, 70], BO: [0, -20, -40, -70]})


async def test_evenings_are_listed_for_a_group_or_a_person_newest_first(club):
    other = await Club.found(club.database, -42)
    for each, seats in ((club, 3), (other, 3), (club, 2), (club, 2)):
        await each.open_table(*[1000] * seats)
        await each.hand()

    async def ids(function, *arguments):
        return [e.id for e in await club.database.read(lambda tx: function(tx, *arguments))]

    assert await ids(evenings.latest_in_group, club.group.id, 2) == [4, 3]
    assert await ids(evenings.latest_in_group, club.group.id, 2, 3) == [1]
    assert await ids(evenings.latest_of_person, DAN, 5) == [2, 1]
    assert await ids(evenings.latest_of_person, MEI, 2, 4) == [3, 2]


async def test_shown_cards_reach_the_record_the_evening_and_the_tallies(club):
    await club.open_table(1000, 1000)
    await club.hand("2s 3c 5d", TRIPS, moves=["1 compare 1"])
    shown = replace(club.room.table.last, hand=club.room.table.last.hand.show(1))
    await club.database.write(lambda tx: hands.add_shown(tx, club.room, shown, 1))
    (stored,) = await club.read(hands.latest_in_group, 5)
    assert [seat.get("showed") for seat in stored.data["seats"]] == [None, True]
    assert (await evening_of(club)).scores.best_hand.player == BO
    totals = await club.read(tallies.totals, BO)
    assert (totals.hands, totals.best_shown) == (1, parse_cards(TRIPS))
    assert await club.database.read(findings) == []


async def uncount(club):
    """Leave the database as the migration leaves one of 1.0."""

    def work(tx):
        for table in (schema.gains, schema.attendances, schema.evening_nets, schema.evenings):
            tx.execute(delete(table))
        for table in (season_points, seasons, records.runs, records.bests, records.rivalries):
            tx.execute(delete(table))
        rows = [
            {"figure": name, "table_id": club.room.id, "counted": 0} for name in backlog.FIGURES
        ]
        tx.execute(schema.backlog.insert(), rows)

    await club.database.write(work)


async def recount(club):
    await uncount(club)
    for _ in range(2):
        await old_hands.count_all(club.database)


async def test_hands_that_are_played_while_older_ones_wait_are_counted_in_order(club, monkeypatch):
    monkeypatch.setattr(backlog, "PAGE", 2)
    await club.open_table(1000, 1000)
    for _ in range(7):
        await club.hand(winner=BO)
    await uncount(club)
    for counted in (2, 4):
        await club.hand(winner=MEI)
        assert (await evening_of(club)).scores.hands == counted
        assert await club.database.read(findings) == []
    await old_hands.count_all(club.database)
    assert await club.read(gains.latest, MEI, 99) == [-10] * 7 + [10] * 2
    assert (await evening_of(club)).scores.players[MEI].streak == 2
    assert await club.database.read(findings) == []


async def test_older_hands_are_counted_as_they_would_have_been(club, monkeypatch):
    monkeypatch.setattr(backlog, "PAGE", 2)
    await club.open_table(1000, 1000, 1000)
    for winner in (MEI, BO, BO, DAN, MEI):
        await club.hand(TRIPS, winner=winner)

    async def counted():
        return await evening_of(club), await course_of(club), await club.read(gains.latest, BO, 9)

    as_played = await counted()
    await recount(club)
    assert await counted() == as_played
    assert (await evening_of(club)).last_hand_id == 5


@pytest.mark.parametrize(
    "damage", ["record = '[7]'", "players = '[1]'", "players = '[1, 99]'", "players = 'null'"]
)
async def test_a_damaged_older_hand_is_left_out(club, damage):
    await club.open_table(1000, 1000)
    for _ in range(3):
        await club.hand()
    await club.database.write(
        lambda tx: tx.exec_driver_sql(f"UPDATE hands SET {damage} WHERE number = 2")
    )
    await recount(club)
    assert (await evening_of(club)).scores.hands == 2


async def test_an_achievement_is_new_once_in_each_group(club):
    other = await Club.found(club.database, -42)
    first, second = Earned(MEI, STREAK), Earned(MEI, BLUFF)
    assert await club.write(achievements.grant, [first]) == [first]
    assert await club.write(achievements.grant, [first, second]) == [second]
    assert await other.write(achievements.grant, [first]) == [first]
    assert await club.read(achievements.held, MEI) == [BLUFF, STREAK]


async def test_a_merged_group_leaves_its_evenings_achievements_and_reminders(club):
    early = await Club.found(club.database, -42)
    for each, earned in ((club, [BLUFF]), (early, [BLUFF, STREAK])):
        await each.open_table(1000, 1000)
        await each.hand()
        await each.write(achievements.grant, [Earned(MEI, name) for name in earned])
        await each.write(reminders.add, BO)
    await early.write(reminders.add, DAN)
    await early.change(seating.close)

    def absorb(tx):
        upkeep.merge_groups(tx, early.group.id, club.group.id, NOW)

    await club.database.write(absorb)
    assert len(await club.read(evenings.latest_in_group, 5)) == 2
    assert await club.read(gains.latest, MEI, 5) == [10, 10]
    assert await club.read(achievements.held, MEI) == [BLUFF, STREAK]
    assert await club.read(reminders.asked) == {BO: None, DAN: None}
