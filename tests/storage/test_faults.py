import asyncio
import signal
import traceback
from contextlib import contextmanager

import pytest
from sqlalchemy import insert
from sqlalchemy.ext.asyncio import create_async_engine
from sqlalchemy.util import await_

from storage.core import people, updates
from storage.core.people import Profile
from storage.db import engines, migrating, schema
from storage.db.database import open_database
from storage.db.errors import InUse, Unavailable
from storage.money import ledger, wallets
from storage.tables import rooms
from tests.databases import postgresql_only, run_sql, sqlite_only
from tests.engine.table.evening import deal, play
from tests.storage.club import BO, DAN, MEI, NOW, findings, store

DROP_CONNECTIONS = """
    SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity
    WHERE datname = current_database() AND pid <> pg_backend_pid()
"""


@pytest.fixture(autouse=True)
def short_lock_wait(monkeypatch):
    monkeypatch.setattr(engines, "LOCK_WAIT_SECONDS", 0.05)


@pytest.fixture
async def club(club):
    """A hand is running, and it is Mei's turn."""
    await club.open_table(1000, 1000)
    await club.change(deal)
    return club


@contextmanager
def no_file_can_be_written():
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        signal.signal(signal.SIGXFSZ, handler)


def bet(tx, club):
    updates.claim(tx, 1, NOW)
    return store(tx, club.room, play(club.room.table, "1 call"))


async def assert_nothing_lost_and_play_goes_on(club):
    assert await club.database.read(rooms.every) == [club.room]
    room = await club.database.write(lambda tx: bet(tx, club))
    assert await club.database.read(rooms.every) == [room]
    assert await club.database.read(findings) == []


async def test_work_that_raises_is_rolled_back(club):
    with pytest.raises(ZeroDivisionError):
        await club.database.write(lambda tx: (bet(tx, club), 1 / 0))
    await assert_nothing_lost_and_play_goes_on(club)


async def test_work_that_is_cancelled_is_rolled_back(club):
    def work(tx):
        bet(tx, club)
        writing.get_loop().call_soon_threadsafe(writing.cancel)
        while not writing.done():
            rooms.every(tx)

    writing = asyncio.create_task(club.database.write(work))
    with pytest.raises(asyncio.CancelledError):
        await writing
    await club.database.write(rooms.every)  # It follows the work that was cancelled.
    await assert_nothing_lost_and_play_goes_on(club)


async def test_writes_at_the_same_time_lose_no_update(club):
    def add_one(tx):
        bo = people.by_id(tx, [BO])[BO]
        return people.meet(tx, Profile(bo.user_id, bo.name + "o", None)).name

    names = await asyncio.gather(*(club.database.write(add_one) for _ in range(10)))
    assert names[-1] == "Bo" + "o" * 10


async def test_a_reader_sees_one_snapshot_and_holds_up_no_write(club):
    def read_around_a_write(tx):
        before = ledger.wallet(tx, club.group.id, DAN)
        await_(asyncio.create_task(club.write(wallets.give_daily, DAN, NOW)))
        return before, ledger.wallet(tx, club.group.id, DAN)

    assert await club.database.read(read_around_a_write) == (10_000, 10_000)
    assert await club.read(ledger.wallet, DAN) == 11_000


async def test_a_locked_database_is_unavailable_and_loses_nothing(club, database_url):
    other = create_async_engine(engines.parse_url(database_url))
    async with other.connect() as locker:
        await locker.exec_driver_sql("UPDATE accounts SET balance = balance")
        with pytest.raises(Unavailable, match="lock"):
            await club.database.write(lambda tx: bet(tx, club))
        assert await club.read(ledger.wallet, MEI) == 9_000
    await other.dispose()
    await assert_nothing_lost_and_play_goes_on(club)


@sqlite_only
async def test_a_full_database_is_unavailable_and_loses_nothing(club):
    def fill(tx):
        migrating.pragma(tx, "max_page_count=1")
        bet(tx, club)
        people.meet(tx, Profile(5, "long" * 10_000, None))

    with pytest.raises(Unavailable, match="disk is full"):
        await club.database.write(fill)
    await assert_nothing_lost_and_play_goes_on(club)


@sqlite_only
async def test_a_disk_that_fails_at_the_commit_is_unavailable_and_loses_nothing(club):
    with no_file_can_be_written(), pytest.raises(Unavailable, match="disk"):
        await club.database.write(lambda tx: bet(tx, club))
    await assert_nothing_lost_and_play_goes_on(club)


@sqlite_only
async def test_a_disk_that_fails_in_a_scrub_is_unavailable_and_loses_nothing(club):
    with no_file_can_be_written(), pytest.raises(Unavailable, match="disk"):
        await club.database.scrub()
    await assert_nothing_lost_and_play_goes_on(club)


async def test_an_error_quotes_no_card(club):
    row = insert(schema.hands).values(record={"cards": "As Kd Tc"})
    with pytest.raises(RuntimeError) as caught:
        await club.database.write(lambda tx: tx.execute(row))
    assert "As Kd" not in "".join(traceback.format_exception(caught.value))


@postgresql_only
async def test_a_value_that_can_never_be_stored_is_not_worth_another_try(club):
    for profile in (Profile(5, "a\0b", None), Profile(2**63, "Big", None)):
        with pytest.raises(RuntimeError):
            await club.database.write(lambda tx, profile=profile: people.meet(tx, profile))


@postgresql_only
async def test_connections_that_drop_while_idle_heal_unnoticed(club, database_url):
    await club.database.ping()
    await run_sql(database_url, DROP_CONNECTIONS)
    await assert_nothing_lost_and_play_goes_on(club)


@postgresql_only
@pytest.mark.parametrize(
    "then", [rooms.every, lambda tx: None], ids=["at a query", "at the commit"]
)
async def test_a_connection_that_drops_in_a_transaction_loses_nothing(club, database_url, then):
    def work(tx):
        bet(tx, club)
        await_(run_sql(database_url, DROP_CONNECTIONS))
        then(tx)

    with pytest.raises(Unavailable):
        await club.database.write(work)
    await assert_nothing_lost_and_play_goes_on(club)


@postgresql_only
async def test_a_bot_that_lost_its_connection_does_not_write_beside_another(club, database_url):
    await run_sql(database_url, DROP_CONNECTIONS)
    async with open_database(database_url):
        with pytest.raises(InUse):
            await club.database.write(lambda tx: bet(tx, club))
    await assert_nothing_lost_and_play_goes_on(club)
    with pytest.raises(InUse):
        await open_database(database_url).__aenter__()
