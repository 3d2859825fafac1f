import pytest

from engine.table.money import HOUSE, POT, Cause, Transfer, stack_of, wallet_of
from storage.money import ledger
from storage.money.ledger import Book
from tests.databases import run_sql
from tests.storage.club import BO, DAN, MEI, NOW, Club, findings, imbalances

FULL = {MEI: 10_000, BO: 10_000, DAN: 10_000}


async def post(club, *journal, table_id=7):
    book = Book(club.group.id, table_id)
    await club.database.write(lambda tx: ledger.post(tx, book, journal, NOW + 0.9))


async def test_a_transfer_is_written_down_and_moves_both_balances(club, database_url):
    await club.database.write(lambda tx: ledger.open_accounts(tx, Book(club.group.id, 7), POT))
    await post(
        club,
        Transfer(wallet_of(BO), stack_of(BO), 300, Cause.BUY_IN),
        Transfer(stack_of(BO), POT, 0, Cause.BET, 4),
        Transfer(stack_of(BO), POT, 1, Cause.BET, 4),
        Transfer(stack_of(BO), POT, 20, Cause.BET, 4),
    )
    columns = "at, source, target, amount, cause, table_id, hand_number"
    assert await run_sql(
        database_url, f"SELECT {columns} FROM transfers WHERE id > 3 ORDER BY id"
    ) == [
        (NOW, "wallet:1:2", "stack:7:2", 300, "buy_in", 7, None),
        (NOW, "stack:7:2", "pot:7", 1, "bet", 7, 4),
        (NOW, "stack:7:2", "pot:7", 20, "bet", 7, 4),
    ]
    assert dict(await run_sql(database_url, "SELECT name, balance FROM accounts")) == {
        "house": -30_000,
        "wallet:1:1": 10_000,
        "wallet:1:2": 9_700,
        "wallet:1:3": 10_000,
        "stack:7:2": 279,
        "pot:7": 21,
    }


async def test_a_second_buy_in_adds_to_the_same_stack_down_to_the_last_coin(club, database_url):
    for _ in range(2):
        await post(club, Transfer(wallet_of(BO), stack_of(BO), 5000, Cause.BUY_IN))
    stack = await run_sql(database_url, "SELECT balance FROM accounts WHERE name = 'stack:7:2'")
    assert (stack, await club.read(ledger.wallet, BO)) == ([(10_000,)], 0)


@pytest.mark.parametrize(
    ("transfer", "constraint"),
    [
        (Transfer(wallet_of(BO), HOUSE, 10_001, Cause.BONUS), "no_debt"),
        (Transfer(stack_of(MEI), HOUSE, 201, Cause.BET), "no_debt"),
        (Transfer(wallet_of(BO), wallet_of(DAN), -5, Cause.BONUS), "positive"),
        (Transfer(HOUSE, wallet_of(99), 5, Cause.DAILY), "(?i)foreign key"),
        (Transfer(wallet_of(99), HOUSE, 5, Cause.FORGET), "(?i)foreign key"),
    ],
    ids=["wallet in debt", "stack in debt", "negative", "to nowhere", "from nowhere"],
)
async def test_the_database_refuses_a_bad_transfer_and_all_that_came_with_it(
    club, transfer, constraint
):
    with pytest.raises(RuntimeError, match=constraint):
        await post(club, Transfer(wallet_of(MEI), stack_of(MEI), 200, Cause.BUY_IN), transfer)
    assert await club.coins() == FULL
    assert await club.database.read(findings) == []


async def test_amounts_beyond_32_bits_stay_exact(club):
    await post(club, Transfer(HOUSE, wallet_of(MEI), 2**53 + 1, Cause.DAILY))
    assert await club.read(ledger.wallet, MEI) == 2**53 + 10_001
    assert await club.database.read(imbalances) == []


async def test_each_group_has_wallets_of_its_own(club):
    other = await Club.found(club.database, -42)
    await post(other, Transfer(wallet_of(MEI), wallet_of(BO), 5, Cause.BONUS))
    assert await club.coins() == FULL
    assert await other.coins() == {MEI: 9_995, BO: 10_005, DAN: 10_000}


async def test_computer_players_and_strangers_have_no_wallet(club):
    assert await club.read(ledger.wallets, [-1, BO, 99]) == {BO: 10_000}
