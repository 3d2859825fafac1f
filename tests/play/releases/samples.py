"""Putting a release's database in place, on SQLite or on PostgreSQL, as that release left it."""

import shutil
from pathlib import Path

from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine, func, select
from sqlalchemy.ext.asyncio import create_async_engine

from storage.db.engines import parse_url
from storage.db.migrating import MIGRATIONS, revision_of
from tests.databases import POSTGRESQL_URL, run_sql

FOLDER = Path(__file__).parent


async def upgrade_from(release, evening, *changes):
    """Start today's bot on the database of `release`, after any `changes` in SQL."""
    await put_in_place(release, evening, *changes)
    evening.telegram.restart_update_ids(1)
    await evening.start()


async def put_in_place(release, evening, *changes):
    await evening.stop()
    sample, url = FOLDER / f"{release}.db", parse_url(evening.database_url)
    if POSTGRESQL_URL:
        server = create_async_engine(url)
        async with server.begin() as connection:
            await connection.run_sync(_fill, sample)
        await server.dispose()
    else:
        shutil.copy(sample, url.database)
    if changes:
        await run_sql(evening.database_url, *changes)


def _fill(target, sample):
    """Build the sample's schema by the migrations that built it, and copy its rows."""
    target.exec_driver_sql("DROP SCHEMA public CASCADE")
    target.exec_driver_sql("CREATE SCHEMA public")
    config, schema = Config(attributes={"connection": target}), MetaData()
    config.set_main_option("script_location", str(MIGRATIONS))
    file = create_engine(f"sqlite:///{sample.as_uri()}?immutable=1&uri=true")
    with file.connect() as source:
        command.upgrade(config, revision_of(source))
        schema.reflect(target, only=lambda name, _: name != "alembic_version")
        target.execute(schema.tables["accounts"].delete())  # The sample has its own house.
        for table in schema.sorted_tables:
            if rows := source.execute(select(table)).mappings().all():
                target.execute(table.insert(), rows)
            if (key := table.autoincrement_column) is not None:
                sequence = func.pg_get_serial_sequence(table.name, key.name)
                target.execute(select(func.setval(sequence, func.max(key))))
    file.dispose()
