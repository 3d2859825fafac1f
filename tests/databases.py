"""A fresh database for each test: a SQLite file, or PostgreSQL if TEST_POSTGRESQL_URL is set.

That variable is a superuser's URL. `.ci/postgres COMMAND` starts a throwaway server and sets it.
"""

import asyncio
import os
import shutil
from contextlib import asynccontextmanager, contextmanager
from types import SimpleNamespace
from uuid import uuid4

import pytest
from sqlalchemy import Engine, event
from sqlalchemy.ext.asyncio import create_async_engine

from storage.db.database import open_database
from storage.db.engines import parse_url

POSTGRESQL_URL = os.environ.get("TEST_POSTGRESQL_URL")
PAGE_BYTES = 4096

sqlite_only = pytest.mark.skipif(
    bool(POSTGRESQL_URL), reason="is about SQLite, and TEST_POSTGRESQL_URL is set"
)
postgresql_only = pytest.mark.skipif(
    not POSTGRESQL_URL, reason="needs PostgreSQL: run the tests through .ci/postgres"
)


class _AcrossEngines(dict):
    """Compiled statements. SQLAlchemy's keys start with one engine's dialect, here its driver."""

    def get(self, key):
        return super().get((key[0].driver, *key[1:]))

    def __setitem__(self, key, statement):
        super().__setitem__((key[0].driver, *key[1:]), statement)


@pytest.fixture(scope="session", autouse=True)
def compile_each_statement_once():
    """Every test has new engines, and a short test would spend a fifth of its time compiling."""
    statements = _AcrossEngines()

    @event.listens_for(Engine, "engine_connect")
    def share(connection):
        if connection.dialect.name == "sqlite":
            connection.execution_options(compiled_cache=statements)


@pytest.fixture
def database_url(tmp_path, request):
    """The address of a database that no other test has used, as DATABASE_URL would give it.

    For a test that asks for `migrated_url`, it is a copy of one on which the migrations have run.
    """
    is_copy = "migrated_url" in request.fixturenames
    with new_database(tmp_path, request.getfixturevalue("template") if is_copy else None) as url:
        yield url


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """The file or the name of a database that is migrated and empty."""

    async def migrate(address):
        async with open_database(address):
            pass

    with new_database(tmp_path_factory.mktemp("template")) as address:
        _run_aside(migrate(address))
        yield parse_url(address).database


@pytest.fixture
def migrated_url(database_url):
    return database_url


@contextmanager
def new_database(folder, template=None):
    if not POSTGRESQL_URL:
        file = folder / "zhajinhua.db"
        if template:
            shutil.copy(template, file)
        yield f"sqlite+aiosqlite:///{file}"
        return
    name = f"test_{uuid4().hex}"
    _administer(f"CREATE DATABASE {name} TEMPLATE {template or 'template1'}")
    url = parse_url(POSTGRESQL_URL).set(drivername="postgresql", database=name)
    yield url.render_as_string(hide_password=False)
    _administer(f"DROP DATABASE {name} WITH (FORCE)")


def changed(address, *, options=None, **parts):
    """An address with other parts, such as `port`, or with `options` after the ?."""
    text = parse_url(address).set(**parts).render_as_string(hide_password=False)
    return f"{text}?{options}" if options else text


def through_pooler(address, mode):
    return changed(address, port=int(os.environ[f"TEST_PGBOUNCER_{mode}"]))


def zero_page(file, number):
    """Damage a SQLite file as a failing disk might. Its pages count from 1."""
    with file.open("r+b") as opened:
        opened.seek((number - 1) * PAGE_BYTES)
        opened.write(bytes(PAGE_BYTES))


@asynccontextmanager
async def unreliable_network(address):
    """A way to the server. Connections are cut in silence for as long as `is_cut` is set."""
    url, writers = parse_url(address), []
    network = SimpleNamespace(is_cut=False)

    async def pass_on(reader, writer):
        writers.append(writer)
        while (data := await reader.read(65536)) and not network.is_cut:
            writer.write(data)

    async def relay(from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(url.host, url.port)
        ways = pass_on(from_bot, to_server), pass_on(from_server, to_bot)
        await asyncio.gather(*ways, return_exceptions=True)

    async with await asyncio.start_server(relay, "127.0.0.1") as server:
        network.address = changed(address, port=server.sockets[0].getsockname()[1])
        try:
            yield network
        finally:
            for writer in writers:
                writer.close()


async def run_sql(address, *statements):
    """Commit SQL behind the bot's back, and give the rows of the last statement."""
    engine = create_async_engine(parse_url(address), isolation_level="AUTOCOMMIT")
    try:
        async with engine.connect() as connection:
            for statement in statements:
                result = await connection.exec_driver_sql(statement)
            return [tuple(row) for row in result] if result.returns_rows else []
    finally:
        await engine.dispose()


def _administer(statement):
    _run_aside(run_sql(POSTGRESQL_URL, statement))


def _run_aside(work):
    # Given a factory, the runner leaves the test's own event loop as the current one.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(work)
