import pytest

from engine.table.money import HOUSE, Cause, Transfer, wallet_of
from storage import upkeep
from storage.core import groups
from storage.money import ledger, wallets
from storage.money.ledger import Book
from storage.money.wallets import Member
from tests.databases import run_sql
from tests.storage.club import BO, DAN, MEI, NOW, Club, imbalances

HOUR = 3600


def lose(tx, group_id, person, coins):
    ledger.post(tx, Book(group_id), [Transfer(wallet_of(person), HOUSE, coins, Cause.BET)], NOW)


def merge(source, target):
    return source.write(upkeep.merge_groups, target.group.id, NOW)


async def test_a_member_is_welcomed_with_10000_coins_once(club):
    await club.write(lose, MEI, 1)
    assert await club.write(wallets.enrol, MEI, NOW) == Member(refills=0, daily_at=None)
    assert await club.coins() == {MEI: 9_999, BO: 10_000, DAN: 10_000}


async def test_a_person_is_a_member_only_where_they_are_enrolled(club):
    other = await club.database.write(lambda tx: groups.add(tx, -42))
    await club.write(wallets.give_daily, BO, NOW)
    elsewhere = Club(club.database, other)
    assert await elsewhere.read(wallets.member, BO) is None
    assert await elsewhere.write(wallets.enrol, BO, NOW) == Member(refills=0, daily_at=None)
    assert await elsewhere.coins() == {BO: 10_000}


async def test_a_refill_brings_the_wallet_to_10000_and_is_counted(club):
    for loss in (9_950, 1):
        await club.write(lose, MEI, loss)
        await club.write(wallets.refill, MEI, NOW)
        assert await club.read(ledger.wallet, MEI) == 10_000
    assert [(await club.read(wallets.member, who)).refills for who in (MEI, BO)] == [2, 0]


async def test_a_refill_never_takes_coins_away(club):
    await club.write(wallets.give_daily, MEI, NOW)
    await club.write(wallets.refill, MEI, NOW)
    assert await club.read(ledger.wallet, MEI) == 11_000


async def test_the_daily_1000_coins_are_due_again_after_20_hours(club):
    await club.write(wallets.give_daily, MEI, NOW)
    assert await club.coins() == {MEI: 11_000, BO: 10_000, DAN: 10_000}
    mei, bo = [await club.read(wallets.member, who) for who in (MEI, BO)]
    waits = [mei.seconds_to_daily(NOW + hours * HOUR) for hours in (0, 19, 20, 21)]
    assert (waits, bo.seconds_to_daily(NOW)) == ([20 * HOUR, HOUR, 0, 0], 0)


async def test_closing_a_wallet_returns_its_coins_to_the_house(club):
    await club.write(lose, MEI, 2_500)
    await club.write(lose, BO, 10_000)
    assert await club.write(wallets.close, MEI, Cause.FORGET, NOW) == 7_500
    assert await club.write(wallets.close, BO, Cause.FORGET, NOW) == 0
    assert await club.coins() == {MEI: 0, BO: 0, DAN: 10_000}
    assert [await club.read(wallets.member, who) for who in (MEI, DAN)] == [None, Member(0, None)]
    assert await club.database.read(imbalances) == []


async def test_each_gift_is_in_the_ledger_under_its_cause(club, database_url):
    await club.write(lose, MEI, 300)
    await club.write(wallets.refill, MEI, NOW + 1)
    await club.write(wallets.give_daily, MEI, NOW + 2)
    await club.write(wallets.close, MEI, Cause.FORGET, NOW + 3)
    query = "SELECT cause, source, amount, at FROM transfers WHERE id = 1 OR id > 4 ORDER BY id"
    assert await run_sql(database_url, query) == [
        ("welcome", "house", 10_000, NOW),
        ("refill", "house", 300, NOW + 1),
        ("daily", "house", 1_000, NOW + 2),
        ("forget", "wallet:1:1", 11_000, NOW + 3),
    ]


async def test_a_merge_moves_gains_and_losses_but_no_second_welcome_and_no_debt(club):
    early = await Club.found(club.database, -42)
    await early.write(wallets.give_daily, MEI, NOW)
    await early.write(lose, BO, 300)
    await early.write(lose, DAN, 6_000)
    await club.write(lose, DAN, 6_000)
    await merge(early, club)
    assert await club.coins() == {MEI: 11_000, BO: 9_700, DAN: 0}
    assert await early.coins() == {MEI: 0, BO: 0, DAN: 0}
    assert await early.read(wallets.member, MEI) is None
    assert await club.database.read(imbalances) == []


async def test_a_merge_brings_a_new_members_wallet_as_it_was(club):
    await club.write(lose, BO, 300)
    empty = Club(club.database, await club.database.write(lambda tx: groups.add(tx, -42)))
    await merge(club, empty)
    assert await empty.coins() == {MEI: 10_000, BO: 9_700, DAN: 10_000}


@pytest.mark.parametrize(("first", "second"), [(0, 1), (1, 0)])
async def test_a_merge_adds_up_refills_and_keeps_the_later_daily(club, first, second):
    clubs = [club, await Club.found(club.database, -42)]
    for each in (*clubs, clubs[first]):
        await each.write(lose, MEI, 9_999)
        await each.write(wallets.refill, MEI, NOW)
    await clubs[first].write(wallets.give_daily, MEI, NOW)
    await clubs[second].write(wallets.give_daily, MEI, NOW + HOUR)
    await clubs[first].write(wallets.give_daily, BO, NOW)
    await merge(clubs[1], club)
    members = [await club.read(wallets.member, who) for who in (MEI, BO, DAN)]
    assert members == [Member(3, NOW + HOUR), Member(0, NOW), Member(0, None)]
