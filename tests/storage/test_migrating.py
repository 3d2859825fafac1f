import shutil
import stat

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import CheckConstraint, inspect

from storage.db import migrating, schema
from storage.db.database import open_database, open_reader
from storage.db.errors import StorageError
from tests.databases import run_sql, sqlite_only
from tests.storage.club import Club, findings

HEAD = ScriptDirectory(migrating.MIGRATIONS).get_current_head()
NEXT_MIGRATION = f"""
import sqlalchemy as sa
from alembic import op

revision, down_revision = "next", "{HEAD}"

def upgrade():
    with op.batch_alter_table("people") as people:
        people.add_column(sa.Column("motto", sa.Text()))
        people.alter_column("name", existing_type=sa.Text(), nullable=True)
"""


@pytest.fixture
async def next_release(database_url, tmp_path, monkeypatch):
    """Leave a database with a hand in it, and give the file of a migration that is now due."""
    async with open_database(database_url) as database:
        club = await Club.found(database)
        await club.open_table(1000, 1000)
        await club.hand()
    folder = shutil.copytree(migrating.MIGRATIONS, tmp_path / "100% new")
    monkeypatch.setattr(migrating, "MIGRATIONS", folder)
    script = folder / "versions" / "next.py"
    script.write_text(NEXT_MIGRATION)
    return script


async def enter(opening):
    async with opening as database:
        return await database.read(findings)


async def revision(address):
    return (await run_sql(address, "SELECT version_num FROM alembic_version"))[0][0]


async def test_the_migrations_build_the_schema(database):
    def differences(tx):
        options = {"compare_type": True, "compare_server_default": True}
        return compare_metadata(MigrationContext.configure(tx, opts=options), schema.metadata)

    assert await database.read(differences) == []


async def test_the_migrations_build_the_checks_and_keys_that_alembic_does_not_compare(database):
    def compare(tx):
        for name, table in schema.metadata.tables.items():
            checks = {c.name for c in table.constraints if isinstance(c, CheckConstraint)}
            assert {c["name"] for c in inspect(tx).get_check_constraints(name)} == checks
            key = inspect(tx).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()

    await database.read(compare)


async def test_a_database_from_a_newer_release_is_refused_and_left_alone(database_url):
    await enter(open_database(database_url))
    await run_sql(database_url, "UPDATE alembic_version SET version_num = 'future'")
    for opening in (open_database, open_reader):
        with pytest.raises(StorageError, match="made by a newer release"):
            await enter(opening(database_url))
    assert await revision(database_url) == "future"


async def test_a_reader_does_not_migrate(database_url, next_release):
    with pytest.raises(StorageError, match="not up to date"):
        await enter(open_reader(database_url))
    assert await enter(open_reader(database_url, current=False)) == []
    assert await revision(database_url) == HEAD


async def test_a_migration_keeps_what_refers_to_the_table_that_it_alters(
    database_url, next_release
):
    async with open_database(database_url) as database:
        assert await database.read(findings) == []
        with pytest.raises(RuntimeError, match=r"(?i)foreign key"):
            await database.write(lambda tx: tx.exec_driver_sql("DELETE FROM people"))
    query = "SELECT motto FROM people JOIN members ON person_id = id"
    assert await run_sql(database_url, query) == [(None,)] * 3


async def test_a_migration_that_fails_is_undone_whole(database_url, next_release):
    next_release.write_text(NEXT_MIGRATION + "    raise ZeroDivisionError\n")
    with pytest.raises(ZeroDivisionError):
        await enter(open_database(database_url))
    assert await revision(database_url) == HEAD
    assert len((await run_sql(database_url, "SELECT * FROM people"))[0]) == len(schema.people.c)


@sqlite_only
async def test_a_migration_that_breaks_references_is_undone(database_url, next_release):
    next_release.write_text(NEXT_MIGRATION + "    op.execute('DELETE FROM people')\n")
    with pytest.raises(StorageError, match="was undone"):
        await enter(open_database(database_url))
    assert await run_sql(database_url, "SELECT count(*) FROM people") == [(3,)]


@sqlite_only
async def test_a_backup_is_made_before_a_migration_and_only_then(
    database_url, next_release, tmp_path
):
    assert not list(tmp_path.glob("*.backup"))
    for _ in range(2):
        await enter(open_database(database_url))
    (backup,) = tmp_path.glob("*.backup")
    assert stat.S_IMODE(backup.stat().st_mode) == 0o600
    assert (await revision(f"sqlite:///{backup}"), await revision(database_url)) == (HEAD, "next")
    assert await run_sql(f"sqlite:///{backup}", "SELECT count(*) FROM hands") == [(1,)]


@sqlite_only
async def test_an_upgrade_that_was_killed_starts_again_within_the_second_and_tidies(
    database_url, next_release, tmp_path, monkeypatch
):
    monkeypatch.setattr(migrating.time, "strftime", lambda *_: "NOW")
    whole = f"zhajinhua.db.{HEAD}-NOW.backup"
    halves = [f"zhajinhua.db.0001-THEN.backup.partial{end}" for end in ("", "-journal", "-wal")]
    for name in (whole, "friday.db.partial", *halves):
        (tmp_path / name).write_text("Left behind")
    assert await enter(open_database(database_url)) == []
    assert [file.name for file in tmp_path.glob("*partial*")] == ["friday.db.partial"]
    assert (tmp_path / whole).read_text() == "Left behind"
    assert await revision(f"sqlite:///{tmp_path}/zhajinhua.db.{HEAD}-NOW-2.backup") == HEAD
