from dataclasses import replace
from itertools import cycle

import pytest

from engine import Record
from engine.computer import Level
from engine.table import dealing, seating
from storage import audit, upkeep
from storage.audit import transfers
from storage.db.errors import StorageError
from storage.db.schema import tallies
from storage.history import hands
from storage.money import wallets
from storage.tables import rooms
from tests.databases import POSTGRESQL_URL, run_sql
from tests.engine.table.evening import SETUP, TRIPS, deal, play
from tests.storage.club import BO, CHAT, DAN, MEI, NOW, PROFILES, Club, findings, imbalances


def add(account, chips):
    return f"UPDATE accounts SET balance = balance + {chips} WHERE name = '{account}'"


def open_account(name):
    return f"INSERT INTO accounts VALUES ('{name}', 0)"


def forge(source, target, amount, cause, hand="NULL", at=0):
    """A transfer that the balances agree with."""
    return [
        "INSERT INTO transfers (at, source, target, amount, cause, table_id, hand_number) "
        f"VALUES ({at}, '{source}', '{target}', {amount}, '{cause}', 1, {hand})",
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
        ["DELETE FROM gains", "DELETE FROM hands"],
        "hand 1 of table 1 was paid, but is not stored",
    ),
}
LATER = NOW + 19 * 3600
FORGERIES = {
    "a second welcome": (forge("house", "wallet:1:1", 10_000, "welcome"), "is not the one welcome"),
    "a large daily": (forge("house", "wallet:1:1", 5000, "daily"), "is not 1,000 once in 20"),
    "a daily unclaimed": (forge("house", "wallet:1:1", 1000, "daily"), "daily coins unclaimed"),
    "a daily too soon": (
        [
            *forge("house", "wallet:1:1", 1000, "daily", at=NOW),
            *forge("house", "wallet:1:1", 1000, "daily", at=LATER),
            f"UPDATE members SET daily_at = {LATER}",
        ],
        "is not 1,000 once in 20",
    ),
    "a refill over the brim": (forge("house", "wallet:1:1", 1001, "refill"), "does not just fill"),
    "a refill uncounted": (forge("house", "wallet:1:1", 1000, "refill"), "got 1 refills, but 0"),
    "a gift between wallets": (forge("wallet:1:2", "wallet:1:1", 5, "daily"), "goes a way that"),
    "a cause made up": (forge("house", "wallet:1:1", 5, "luck"), "goes a way that"),
    "a merge that never was": (forge("house", "wallet:1:1", 5, "merge"), "belongs to no merge"),
    "a wallet taken": (forge("wallet:1:1", "house", 9000, "forget"), "of someone forgotten"),
    "a wallet merged away": (forge("wallet:1:1", "house", 9000, "merge"), "belongs to no merge"),
    "a wallet for a stranger": (
        [open_account("wallet:1:9"), *forge("house", "wallet:1:9", 10_000, "welcome")],
        "wallet:1:9 holds 10,000, but is no member's",
    ),
    "coins from the house by way of a stack": (
        [
            *forge("house", "stack:1:1", 5, "buy_in"),
            *forge("stack:1:1", "wallet:1:1", 5, "cash_out"),
        ],
        "a wallet that is not its player's",
    ),
    "another's coins by way of a stack": (
        [
            *forge("wallet:1:2", "stack:1:2", 5, "buy_in"),
            *forge("stack:1:2", "wallet:1:1", 5, "cash_out"),
        ],
        "a wallet that is not its player's",
    ),
    "coins from another group": (
        [
            open_account("wallet:2:1"),
            *forge("house", "wallet:2:1", 10_000, "welcome"),
            *forge("wallet:2:1", "stack:1:1", 10_000, "buy_in"),
            *forge("stack:1:1", "wallet:1:1", 10_000, "cash_out"),
        ],
        "uses a wallet of another group",
    ),
    "coins by way of a void hand": (
        [
            *forge("wallet:1:2", "stack:1:2", 5, "buy_in"),
            *forge("stack:1:2", "pot:1", 5, "bet", hand=9),
            *forge("pot:1", "stack:1:1", 5, "refund", hand=9),
            *forge("stack:1:1", "wallet:1:1", 5, "cash_out"),
        ],
        "returns more than its player had bet",
    ),
    "a bonus of no hand": (
        [
            *forge("wallet:1:2", "stack:1:1", 5, "bonus"),
            *forge("stack:1:1", "wallet:1:1", 5, "cash_out"),
        ],
        "or lacks one",
    ),
    **{
        f"{column} raised": (
            [f"UPDATE tallies SET {column} = {column} + 1 WHERE person_id = 1 AND hour {when}"],
            "the tally of person 1 in group 1 for",
        )
        for column, when in zip(tallies.columns.keys()[3:], cycle(["= -1", "> 0"]))
    },
    "a tally deleted": (["DELETE FROM tallies WHERE person_id = 2"], "all time is missing"),
    "a tally made up": (
        ["INSERT INTO tallies VALUES (1, 1, 7, 1, 1, 0, 500, 1, 500, 0, 0)"],
        "tallies that count no stored hand: 1",
    ),
    "a chart changed": (["UPDATE gains SET net = net + 1"], "is charted with other nets"),
    "a scorecard changed": (rewrite("evenings", "scores", "290", "990"), "scorecard of table 1"),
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


@pytest.mark.parametrize(("statements", "finding"), FORGERIES.values(), ids=FORGERIES)
async def test_a_forgery_that_the_balances_agree_with_is_found(
    evening, database_url, statements, finding
):
    await run_sql(database_url, *statements)
    assert await evening.database.read(imbalances) == []
    assert finding in "\n".join(await evening.database.read(findings))


@pytest.mark.parametrize(
    ("lost_early", "lost_here", "refilled"),
    [(200, 200, False), (9990, 200, True), (10_000, 200, False), (3000, 9000, False)],
)
async def test_honest_gifts_merges_and_forgetting_pass(club, lost_early, lost_here, refilled):
    """Bo loses to Mei in a group that is then merged into another, and in that other."""
    early = await Club.found(club.database, CHAT - 1)
    setup = replace(SETUP, rules=replace(SETUP.rules, ante=100, cap=100_000))
    for place, lost in ((early, lost_early), (club, lost_here)):
        await place.open_table(10_000, 10_000)
        await place.change(lambda table: replace(table, setup=setup))
        await place.hand(moves=[f"1 raise {lost - 150}", "2 call"])
        await place.change(seating.close)
        await place.write(wallets.give_daily, DAN, NOW)
        assert (await place.coins())[BO] == 10_000 - lost
    await club.database.write(lambda tx: rooms.remove(tx, early.room.id))
    if refilled:
        await early.write(wallets.refill, BO, NOW)

    def merge_and_forget(tx):
        upkeep.merge_groups(tx, early.group.id, club.group.id, NOW)
        assert findings(tx) == []
        wallets.give_daily(tx, club.group.id, DAN, NOW + 20 * 3600)
        upkeep.forget_person(tx, MEI, NOW)

    await club.database.write(merge_and_forget)
    assert await club.database.read(findings) == []


async def test_tallies_pass_when_the_clock_goes_back_and_pages_split_an_hour(club, monkeypatch):
    monkeypatch.setattr(hands, "PAGE", 2)
    monkeypatch.setattr(transfers, "PAGE", 3)
    await club.open_table(1000, 1000)
    for hours in (0, 0, 1, 0, 2, 2, 1):
        await club.hand(now=NOW + hours * 3600)
    assert await club.database.read(findings) == []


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
    await club.database.write(lambda tx: upkeep.forget_person(tx, BO, NOW))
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
