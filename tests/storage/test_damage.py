"""A SQLite file that the disk, or the host, has done something to."""

import logging
import shutil

import pytest

from storage.db.backup import back_up
from storage.db.database import open_database
from storage.db.errors import Corrupt, LockLost, StorageError
from tests.databases import PAGE_BYTES, run_sql, sqlite_only, zero_page
from tests.storage.club import Club, findings

pytestmark = sqlite_only


@pytest.fixture
async def file(database_url, tmp_path):
    """A database in which hands were played, and which nothing holds open."""
    async with open_database(database_url) as database:
        club = await Club.found(database)
        await club.open_table(1000, 1000)
        await club.hand()
    await run_sql(database_url, "VACUUM")  # A free page holds nothing that could be lost.
    return tmp_path / "zhajinhua.db"


async def assert_refused(file):
    before = file.read_bytes()
    with pytest.raises(Corrupt, match="restore your newest backup") as caught:
        await open_database(f"sqlite:///{file}").__aenter__()
    assert "\n" not in str(caught.value)
    with pytest.raises(Corrupt):
        back_up(file, file.with_name("copy.db"))
    assert not list(file.parent.glob("copy*"))
    assert file.read_bytes() == before


async def test_any_zeroed_page_stops_the_start_and_the_backup(file):
    for page in range(1, file.stat().st_size // PAGE_BYTES + 1):
        damaged = shutil.copy(file, file.with_name(f"{page}.db"))
        zero_page(damaged, page)
        await assert_refused(damaged)


@pytest.mark.parametrize("size", [50, PAGE_BYTES, 10 * PAGE_BYTES + 7])
async def test_a_file_cut_short_stops_the_start_and_the_backup(file, size):
    file.write_bytes(file.read_bytes()[:size])
    await assert_refused(file)


async def test_a_file_cut_to_nothing_is_no_backup_and_is_said_to_be_new(file, database_url, caplog):
    file.write_bytes(b"")
    with pytest.raises(StorageError, match="holds no games"):
        back_up(file, file.with_name("copy.db"))
    async with open_database(database_url):
        (record,) = (r for r in caplog.records if r.levelno == logging.WARNING)
        assert "was empty, so this is a new database" in record.message


async def test_damage_that_is_met_in_mid_run_ends_the_watch(file, database_url):
    ((page,),) = await run_sql(
        database_url, "SELECT rootpage FROM sqlite_master WHERE name='hands'"
    )
    async with open_database(database_url) as database:
        zero_page(file, page)
        with pytest.raises(Corrupt):
            await database.read(findings)
        with pytest.raises(Corrupt):
            await database.watch()


@pytest.mark.parametrize("name", ["zhajinhua.db", "zhajinhua.db.lock"])
async def test_nothing_is_written_once_a_file_that_we_held_is_gone(database, tmp_path, name):
    (tmp_path / name).unlink()
    with pytest.raises(LockLost, match=f"{name} was deleted or replaced"):
        await Club.found(database)
    with pytest.raises(LockLost):
        await database.watch()
