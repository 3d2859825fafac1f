import asyncio
import socket
import stat
import subprocess
import sys

import pytest

from storage.db.database import open_database, open_reader
from storage.db.engines import parse_url
from storage.db.errors import InUse, StorageError, Unavailable
from storage.money import ledger
from tests.databases import postgresql_only, run_sql, sqlite_only
from tests.storage.club import MEI

HOLD_OPEN = """
import asyncio, sys
from storage.db.database import open_database

async def main():
    async with open_database(sys.argv[1]):
        print("open", flush=True)
        sys.stdin.read()

asyncio.run(main())
"""


async def start(address):
    async with open_database(address) as database:
        await database.ping()


async def start_reading(address, **options):
    async with open_reader(address, **options) as reader:
        await reader.ping()


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("sqlite:///a.db", "sqlite+aiosqlite:///a.db"),
        ("postgres://bot@db/game", "postgresql+asyncpg://bot@db/game"),
        (
            "postgresql+psycopg2://db/game?sslmode=require",
            "postgresql+asyncpg://db/game?ssl=require",
        ),
    ],
)
def test_an_address_is_read_as_hosting_platforms_write_it(written, meant):
    assert str(parse_url(written)) == meant


@pytest.mark.parametrize(
    "address",
    [
        "",
        "a.db",
        "mysql://u:secret@db/x",
        "postgres://u:secret@db:port/x",
        "postgres://u:top@secret@db/x",
        "postgres://u:secret@db:70000/x",
        "postgres://u:secret@db/x?pgbouncer=true",
        "postgres://u:top@db?secret=1@db/x",
        "postgres://u:secret@db/x?sslmode=yes",
        "postgres://u:secret@db/x?connect_timeout=soon",
        "sqlite://",
        "sqlite:///:memory:",
    ],
)
def test_a_bad_address_is_refused_without_being_quoted(address):
    with pytest.raises(ValueError, match=r"^(must|has) ") as caught:
        parse_url(address)
    assert "secret" not in str(caught.value)


@sqlite_only
async def test_only_its_owner_can_read_the_databases_files(club, tmp_path):
    modes = {file.name: stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()}
    assert modes == {f"zhajinhua.db{end}": 0o600 for end in ("", "-wal", "-shm", ".lock")}


@sqlite_only
async def test_sqlite_syncs_each_commit_and_checks_references(database):
    def settings(tx):
        names = ("journal_mode", "synchronous", "foreign_keys")
        return [tx.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert await database.write(settings) == ["wal", 2, 1]


async def test_a_second_bot_is_refused_until_the_first_has_stopped(database_url):
    async with open_database(database_url) as first:
        with pytest.raises(InUse, match="already running"):
            await start(database_url)
        assert await first.write(lambda tx: tx.exec_driver_sql("SELECT 1").scalar()) == 1
    await start(database_url)


@sqlite_only
def test_a_killed_bot_leaves_no_lock_behind(database_url):
    command = [sys.executable, "-c", HOLD_OPEN, database_url]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as bot:
        assert bot.stdout.readline().strip() == b"open"
        with pytest.raises(InUse):
            asyncio.run(start(database_url))
        bot.kill()
    asyncio.run(start(database_url))


async def test_a_reader_works_beside_the_bot(club, database_url):
    async with open_reader(database_url) as reader:
        assert await reader.read(lambda tx: ledger.wallet(tx, club.group.id, MEI)) == 10_000


async def test_a_reader_cannot_write(club):
    with pytest.raises(StorageError, match=r"read-?only"):
        await club.database.read(lambda tx: tx.exec_driver_sql("UPDATE accounts SET balance = 0"))


@sqlite_only
async def test_a_reader_creates_no_database(database_url, tmp_path):
    with pytest.raises(StorageError, match="There is no database at"):
        await start_reading(database_url)
    assert not list(tmp_path.iterdir())


@sqlite_only
async def test_a_missing_folder_is_one_clear_line(tmp_path):
    with pytest.raises(StorageError, match=r"^Cannot open the database at .*: No such file"):
        await start(f"sqlite:///{tmp_path}/missing/a.db")


@sqlite_only
async def test_a_file_that_is_no_database_is_left_alone(database_url, tmp_path):
    file = tmp_path / "zhajinhua.db"
    file.write_text("Notes that someone wants to keep.\n" * 50)
    with pytest.raises(StorageError, match="file is not a database"):
        await start(database_url)
    assert file.read_text() == "Notes that someone wants to keep.\n" * 50


@postgresql_only
@pytest.mark.parametrize("wrong", [{"database": "missing"}, {"username": "stranger"}])
async def test_a_wrong_postgresql_address_is_one_clear_line(database_url, wrong):
    url = parse_url(database_url).set(**wrong)
    with pytest.raises(Unavailable, match=r"missing|stranger") as caught:
        await start(url.render_as_string(hide_password=False))
    assert "\n" not in str(caught.value)


@postgresql_only
async def test_a_role_that_may_not_create_tables_is_one_clear_line(database_url):
    await run_sql(
        database_url,
        "REVOKE CREATE ON SCHEMA public FROM PUBLIC",
        f"ALTER DATABASE {parse_url(database_url).database} SET role = pg_monitor",
    )
    with pytest.raises(StorageError, match=r"GRANT USAGE, CREATE ON SCHEMA public TO pg_monitor;$"):
        await start(database_url)


@postgresql_only
async def test_a_server_that_is_down_is_unavailable():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(Unavailable, match="cannot be reached"):
            await start(f"postgresql://bot@127.0.0.1:{deaf.getsockname()[1]}/game")
