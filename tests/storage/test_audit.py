import pytest

from engine import Record
from engine.computer import Level
from engine.table import dealing, seating
from storage import audit, hands, people
from storage.errors import StorageError
from tests.databases import POSTGRESQL_URL, run_sql
from tests.engine.table.evening import TRIPS, deal, play
from tests.storage.club import BO, CHAT, DAN, MEI, PROFILES, findings


def add(account, chips):
    return f"UPDATE accounts SET balance = balance + {chips} WHERE name = '{account}'"


def forge(source, target, amount, cause, hand="NULL"):
    """A transfer that the balances agree with."""
    return [
        "INSERT INTO transfers (at, source, target, amount, cause, table_id, hand_number) "
        f"VALUES (0, '{source}', '{target}', {amount}, '{cause}', 1, {hand})",
        add(source, -amount),
        add(target, amount),
    ]


def rewrite(table, column, old, new):
    text = f"replace(CAST({column} AS TEXT), '{old}', '{new}')"
    return [f"UPDATE {table} SET {column} = {f'CAST({text} AS JSON)' if POSTGRESQL_URL else text}"]


ALLOW_DEBT = (
    "ALTER TABLE accounts DROP CONSTRAINT ck_accounts_no_debt"
    if POSTGRESQL_URL
    else "PRAGMA ignore_check_constraints = ON"
)
TAMPERING = {
    "a balance raised": (
        [add("wallet:1:1", 5)],
        "wallet:1:1 holds 9,005, but its transfers add up to 9,000",
    ),
    "a transfer deleted": (
        ["DELETE FROM transfers WHERE id = 1"],
        "house holds -30,000, but its transfers add up to -20,000",
    ),
    "a transfer altered": (
        ["UPDATE transfers SET amount = 10001 WHERE id = 3"],
        "wallet:1:3 holds 9,000, but its transfers add up to 9,001",
    ),
    "a debt": (
        [ALLOW_DEBT, *forge("wallet:1:3", "house", 9001, "forget")],
        "wallet:1:3 is in debt",
    ),
    "chips that the table does not show": (
        forge("house", "stack:1:3", 7, "buy_in"),
        "stack:1:3 holds 937, but its table shows 930",
    ),
    "a pot skimmed": (
        forge("pot:1", "house", 7, "bet"),
        "pot:1 holds 18, but its table shows 25",
    ),
    "a table deleted with its chips": (
        ["DELETE FROM rooms"],
        "pot:1 holds 25, but its table shows 0",
    ),
    "a running hand's bet erased": (
        rewrite("rooms", "state", '["0 call"]', "[]"),
        "stack:1:1 is 1,280 in the hand, but 1,275 at the table",
    ),
    "a table damaged": (
        rewrite("rooms", "state", '"seats"', '"chairs"'),
        "an open table cannot be read: KeyError",
    ),
    "a running hand's move made illegal": (
        rewrite("rooms", "state", '["0 call"]', '["1 call"]'),
        "an open table cannot be read: IllegalMove",
    ),
    "a bonus paid twice": (
        forge("wallet:1:2", "wallet:1:1", 50, "bonus", hand=1),
        "hand 1 of table 1 should have paid [290, -230, -60], but paid [340, -280, -60]",
    ),
    "a hand's cards changed": (
        rewrite("hands", "record", TRIPS, "3s 3h 4d"),
        "hand 1 of table 1 should have paid [190, -180, -10], but paid [290, -230, -60]",
    ),
    "a hand's move made illegal": (
        rewrite("hands", "record", "2 fold", "2 allin"),
        "hand 1 of table 1 does not replay to its end",
    ),
    "a hand's record damaged": (
        rewrite("hands", "record", TRIPS, "3s 3s 3s"),
        "hand 1 of table 1 does not replay to its end",
    ),
    "a hand's players damaged": (
        ["UPDATE hands SET players = '7'"],
        "a stored hand cannot be read: TypeError",
    ),
    "a hand deleted": (
        ["DELETE FROM parts", "DELETE FROM hands"],
        "hand 1 of table 1 was paid, but is not stored",
    ),
}


@pytest.fixture
async def evening(club):
    """Bo has paid a bonus from stack and wallet, and Mei has bet in a second hand against Dan."""
    await club.open_table(1000, 200, 1000)
    moves = ["1 raise 80", "2 call", "3 fold", "1 call", "2 call"]
    await club.hand(TRIPS, moves=moves)
    await club.change(lambda table: play(deal(table), "1 call"))
    return club


async def export(club):
    return await club.database.read(lambda tx: list(audit.export(tx)))


async def test_an_empty_database_passes(database):
    assert (await database.read(findings), await database.read(audit.size)) == ([], (0, 0))


async def test_honest_play_passes_in_mid_hand_and_after_a_void_hand(evening):
    assert await evening.database.read(findings) == []
    assert await evening.database.read(audit.size) == (1, 20)
    await evening.change(dealing.abandon)
    assert await evening.database.read(findings) == []
    assert await evening.coins() == {MEI: 10_290, BO: 9_770, DAN: 9_940}


@pytest.mark.parametrize(("statements", "finding"), TAMPERING.values(), ids=TAMPERING)
async def test_tampering_is_found(evening, database_url, statements, finding):
    await run_sql(database_url, *statements)
    assert finding in await evening.database.read(findings)


async def test_an_export_is_the_record_with_its_chat_users_and_result(evening):
    (line,) = await export(evening)
    assert line["chat"] == CHAT
    assert [seat["user"] for seat in line["seats"]] == [profile.user_id for profile in PROFILES]
    assert [seat["wallet"] for seat in line["seats"]] == [9000, 9800, 9000]
    assert line["result"] == Record.from_json(line).result()
    assert line["result"]["net"] == [290, -230, -60]


async def test_an_export_gives_the_net_as_the_ledger_paid_it(evening, database_url):
    await run_sql(database_url, *forge("wallet:1:2", "wallet:1:1", 50, "bonus", hand=1))
    assert (await export(evening))[0]["result"]["net"] == [340, -280, -60]


async def test_an_export_names_a_damaged_hand(evening, database_url):
    await run_sql(database_url, *rewrite("hands", "record", TRIPS, "3s 3s 3s"))
    with pytest.raises(StorageError, match="Hand 1 of table 1 is damaged"):
        await export(evening)


async def test_computer_players_and_the_forgotten_are_exported_without_a_user(club):
    await club.open_table(1000, 1000)
    await club.change(lambda table: seating.add_computer(table, Level.EASY))
    await club.hand(winner=-1)
    await club.database.write(lambda tx: people.erase(tx, BO))
    (line,) = await export(club)
    assert [seat["user"] for seat in line["seats"]] == [PROFILES[0].user_id, None, None]
    assert line["result"]["net"] == [-10, -10, 20]


async def test_every_page_of_hands_is_exported_and_audited(club, database_url, monkeypatch):
    monkeypatch.setattr(hands, "PAGE", 2)
    await club.open_table(1000, 1000)
    for step in range(5, 10):
        await club.hand(moves=[f"1 raise {step}", "2 call"])
    assert [line["result"]["net"][0] for line in await export(club)] == [20, 21, 22, 23, 24]
    await run_sql(database_url, *rewrite("hands", "record", "raise 9", "raise 10"))
    assert await club.database.read(findings) == [
        "hand 5 of table 1 should have paid [25, -25], but paid [24, -24]"
    ]
