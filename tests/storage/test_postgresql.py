"""A real server, its TLS and its poolers, as hosting platforms hand them out."""

import asyncio
import os
from uuid import uuid4

import certifi
import pytest

from storage.db import postgresql
from storage.db.database import open_database, open_reader
from storage.db.errors import InUse, StorageError, Unavailable
from storage.db.failures import REST_SECONDS
from storage.money import ledger
from tests.databases import changed, postgresql_only, run_sql, through_pooler, unreliable_network
from tests.storage.club import MEI, Club
from tests.storage.test_faults import DROP_CONNECTIONS

pytestmark = postgresql_only

CERTIFICATE = os.environ.get("TEST_POSTGRESQL_CERTIFICATE")
IS_ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


async def ask(address, question="SELECT 1"):
    async with open_database(address) as database:
        return await database.write(lambda tx: tx.exec_driver_sql(question).scalar())


@pytest.mark.parametrize(
    "options",
    [
        f"sslmode=verify-full&sslrootcert={CERTIFICATE}",
        f"sslmode=verify-ca&sslrootcert={CERTIFICATE}",
        "sslmode=require&channel_binding=prefer&connect_timeout=5&application_name=cards",
        "sslmode=require&options=-c%20search_path%3Dpublic",
    ],
)
async def test_libpqs_options_connect(database_url, options, caplog):
    assert await ask(changed(database_url, options=options), IS_ENCRYPTED)
    assert "channel_binding" not in caplog.text


@pytest.mark.parametrize("mode", ["require", "disable"])
async def test_channel_binding_is_not_dropped_in_silence(database_url, mode, caplog):
    address = changed(database_url, options=f"sslmode={mode}&channel_binding=require")
    assert await ask(address, IS_ENCRYPTED)
    assert postgresql.NO_CHANNEL_BINDING in caplog.text


@pytest.mark.parametrize(
    ("host", "options", "fault"),
    [
        ("localhost", f"sslmode=verify-full&sslrootcert={CERTIFICATE}", "Hostname mismatch"),
        ("127.0.0.1", f"sslmode=verify-full&sslrootcert={certifi.where()}", "verify failed"),
        ("127.0.0.1", f"sslrootcert={certifi.where()}", "verify failed"),
        ("127.0.0.1", "sslmode=require&sslrootcert=system", "verify failed"),
        ("127.0.0.1", "sslmode=verify-full", "root certificate file"),
        ("127.0.0.1", "sslrootcert=missing.pem", "Cannot read missing.pem, the sslrootcert"),
        ("127.0.0.1", f"sslrootcert={__file__}", "no certificate"),
    ],
)
async def test_a_server_that_cannot_prove_itself_is_refused(database_url, host, options, fault):
    with pytest.raises(StorageError, match=fault):
        await ask(changed(database_url, host=host, options=options))


async def test_the_systems_authorities_can_vouch_for_the_server(database_url, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", CERTIFICATE)
    assert await ask(changed(database_url, options="sslrootcert=system"), IS_ENCRYPTED)


@pytest.mark.parametrize("mode", ["TRANSACTION", "ROUND_ROBIN"])
async def test_a_pooler_in_transaction_mode_is_one_line_at_every_start(database_url, mode):
    pooled = through_pooler(database_url, mode)
    for opening in (open_database, open_database, open_database, open_reader):
        with pytest.raises(StorageError, match="pooler in transaction mode"):
            await opening(pooled).__aenter__()
    assert await ask(database_url) == 1  # No lock was left behind in the pool.


async def test_a_pooler_in_session_mode_serves_one_bot_after_another(database_url):
    pooled = through_pooler(database_url, "SESSION")
    async with open_database(pooled) as database:
        club = await Club.found(database)
        with pytest.raises(InUse):
            await ask(pooled)
    async with open_database(pooled) as club.database:
        assert await club.read(ledger.wallet, MEI) == 10_000


async def test_a_lock_that_was_dropped_is_taken_again_before_another_bot_can(database_url):
    held = "SELECT 1 FROM pg_locks JOIN pg_database d ON d.oid = database "
    held += "WHERE locktype = 'advisory' AND datname = current_database()"
    async with open_database(database_url) as database:
        watching = asyncio.create_task(database.watch())
        await run_sql(database_url, DROP_CONNECTIONS)
        while not await run_sql(database_url, held):
            assert not watching.done()
        with pytest.raises(InUse):
            await ask(database_url)
        watching.cancel()


async def test_a_lock_that_went_to_another_bot_ends_the_watch(database_url):
    async with open_database(database_url) as first:
        await run_sql(database_url, DROP_CONNECTIONS)
        async with open_database(database_url):
            with pytest.raises(InUse):
                await first.watch()


async def test_a_silent_server_is_given_up_on_and_our_old_connection_is_no_rival(
    database_url, monkeypatch
):
    monkeypatch.setattr(postgresql, "WAIT_SECONDS", 1)
    async with unreliable_network(database_url) as network, open_database(network.address) as ours:
        club = await Club.found(ours)
        await ours.ping()
        network.is_cut = True
        tries = ours.ping(), ours.write(lambda tx: None)
        failures = await asyncio.gather(*tries, return_exceptions=True)
        assert list(map(type, failures)) == [Unavailable, Unavailable]
        network.is_cut = False  # The server still holds the old connection, and its lock.
        await asyncio.sleep(REST_SECONDS)
        assert await club.write(ledger.wallet, MEI) == 10_000


@pytest.fixture
async def encoded(database_url, request):
    name = f"test_{uuid4().hex}"
    creation = f"CREATE DATABASE {name} ENCODING '{request.param}' LOCALE 'C' TEMPLATE template0"
    await run_sql(database_url, creation)
    yield changed(database_url, database=name)
    await run_sql(database_url, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.mark.parametrize("encoded", ["LATIN1", "EUC_CN"], indirect=True)
async def test_an_encoding_that_cannot_hold_every_name_is_refused_at_the_start(encoded):
    with pytest.raises(StorageError, match=r"encoding is (LATIN1|EUC_CN), which cannot hold"):
        await ask(encoded)
    assert await run_sql(encoded, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.parametrize("encoded", ["SQL_ASCII"], indirect=True)
async def test_a_database_with_no_encoding_holds_every_name(encoded):
    async with open_database(encoded) as database:
        club = await Club.found(database)
        await club.open_table(1000, 1000)
        await club.hand()
    assert await ask(encoded, f"SELECT name FROM people WHERE id = {MEI}") == "美美"
