from dataclasses import replace

import pytest

from bot.club.seasons import standings
from bot.locales import words
from engine import Kind, parse_cards
from engine.computer import Level
from engine.table import seating
from storage import upkeep
from storage.core import groups
from storage.history import hands, tallies
from storage.history.tallies import Totals
from storage.money import wallets
from tests.engine.table.evening import TRIPS
from tests.storage.club import BO, DAN, MEI, NOW, Club, findings

HOUR = 3600
SHOWN = ["1 compare 1"]


async def ranking(club, since=None):
    return await club.read(tallies.ranking, since)


async def test_a_stored_hand_replays_to_the_hand_that_was_played(club):
    await club.open_table(1000, 600)
    await club.hand(moves=["1 raise 5", "2 look", "2 compare 0"])
    (stored,) = await club.read(hands.latest_in_group, 5)
    assert (stored.record.replay(), stored.record.wallets) == (
        club.room.table.last.hand,
        (9000, 9400),
    )
    assert (stored.table_id, stored.number, stored.at, stored.players) == (
        club.room.id,
        1,
        NOW,
        [MEI, BO],
    )
    found = await club.database.read(lambda tx: [hands.get(tx, stored.id + n) for n in (0, 1)])
    assert found == [stored, None]
    assert stored.deal.settlement == club.room.table.last.settlement


async def test_the_latest_hands_are_a_groups_or_a_persons_own_newest_first(club):
    other = await Club.found(club.database, -42)
    await club.open_table(1000, 1000)
    await other.open_table(1000, 1000, 1000)
    for each in (club, other, club, other, club):
        await each.hand()
    assert [hand.id for hand in await club.read(hands.latest_in_group, 2)] == [5, 3]
    for person, ids in ((DAN, [4, 2]), (MEI, [5, 4, 3])):
        latest = await club.database.read(lambda tx, who=person: hands.latest_of_person(tx, who, 3))
        assert [hand.id for hand in latest] == ids


async def test_totals_add_up_a_members_hands(club):
    await club.open_table(1000, 1000)
    await club.hand("9s 9h 2d", moves=["1 look", "1 compare 1"])
    await club.hand(moves=["1 raise 45", "2 call"], now=NOW + HOUR)
    await club.hand(winner=BO, now=NOW + HOUR)
    assert [await club.read(tallies.totals, person) for person in (MEI, BO, DAN)] == [
        Totals(
            hands=3,
            wins=2,
            blind=2,
            net=60,
            biggest_pot=120,
            best_shown=parse_cards("9s 9h 2d"),
            best_kind=Kind.PAIR,
            ranked_hands=3,
            ranked_net=60,
        ),
        Totals(3, 1, 3, -60, biggest_pot=20, best_shown=None, ranked_hands=3, ranked_net=-60),
        None,
    ]


async def test_the_best_hand_is_the_best_that_everyone_saw(club):
    await club.open_table(1000, 1000)
    for shown in ("As Ah 2d", "2c 3d 4c", "Ac Ad Kd"):
        await club.hand(shown, moves=SHOWN)
    await club.hand(TRIPS)
    await club.hand("2s 4s 6s", TRIPS, moves=SHOWN, winner=BO)
    assert (await club.read(tallies.totals, MEI)).best_shown == parse_cards("2c 3d 4c")


@pytest.mark.parametrize(
    ("choices", "best", "kind"),
    [
        ({}, "Ks 9s 4s", Kind.FLUSH),
        ({"straight_over_flush": 1}, "Jc Qd Kc", Kind.STRAIGHT),
        ({"straight_over_flush": 1, "a23": 2}, "Ac 2d 3c", Kind.STRAIGHT),
    ],
)
async def test_the_best_hand_follows_the_tables_rules(club, choices, best, kind):
    await club.open_table(1000, 1000)
    await club.change(lambda table: replace(table, setup=table.setup.choose(choices)))
    await club.hand("Ks 9s 4s", moves=SHOWN)
    assert (await club.read(tallies.totals, MEI)).best_kind is Kind.FLUSH
    for shown in ("Ac 2d 3c", "Jc Qd Kc"):
        await club.hand(shown, moves=SHOWN)
    totals = await club.read(tallies.totals, MEI)
    assert (totals.best_shown, totals.best_kind) == (parse_cards(best), kind)


async def test_the_ranking_is_by_net_winnings_and_never_by_gifts(club):
    await club.open_table(1000, 1000, 1000)
    await club.hand(TRIPS, now=NOW - 1)
    await club.hand(winner=DAN)
    await club.write(wallets.give_daily, BO, NOW)
    assert await ranking(club) == [(MEI, 110, 2), (DAN, -40, 2), (BO, -70, 2)]
    assert await ranking(club, NOW + 60) == [(DAN, 20, 1), (MEI, -10, 1), (BO, -10, 1)]
    assert await ranking(club, NOW + HOUR) == []
    assert await ranking(await Club.found(club.database, -42)) == []


async def test_a_ranking_that_reaches_back_before_1970_counts_each_hand_once(club):
    await club.open_table(1000, 1000)
    await club.hand(now=5)
    assert (
        await ranking(club) == await ranking(club, -7 * 24 * HOUR) == [(MEI, 10, 1), (BO, -10, 1)]
    )


async def test_a_hand_with_a_computer_player_counts_for_no_ranking(club):
    await club.open_table(1000, 1000)
    await club.change(lambda table: seating.add_computer(table, Level.EASY))
    await club.hand()
    assert (await ranking(club), (await club.read(tallies.totals, MEI)).net) == ([], 20)


async def test_someone_who_was_forgotten_is_in_no_ranking(club):
    await club.open_table(1000, 1000)
    await club.hand()
    await club.database.write(lambda tx: upkeep.forget_person(tx, MEI, NOW))
    listed = await ranking(club)
    shown = await club.read(lambda tx, group: standings.rank(tx, words("en"), group, listed))
    assert shown.rows == [(1, "Bo", (BO, -10, 1))]


async def test_a_merged_group_leaves_its_history_to_the_other_and_can_be_removed(club):
    early = await Club.found(club.database, -42)
    await club.open_table(1000, 1000)
    await club.hand("9s 9h 2d", moves=SHOWN)
    await early.open_table(1000, 1000, 1000)
    await early.hand(TRIPS)
    await early.change(seating.close)

    def absorb(tx):
        upkeep.merge_groups(tx, early.group.id, club.group.id, NOW)

    await club.database.write(absorb)
    assert (
        await ranking(club)
        == await ranking(club, NOW)
        == [(MEI, 130, 2), (DAN, -60, 1), (BO, -70, 2)]
    )
    assert await club.read(tallies.totals, MEI) == Totals(
        2, 2, 2, 130, 30, parse_cards("9s 9h 2d"), Kind.PAIR, 2, 130
    )
    assert len(await club.read(hands.latest_in_group, 5)) == 2
    assert await club.database.read(groups.every) == {club.group.id: club.group}
    assert await club.database.read(findings) == []
