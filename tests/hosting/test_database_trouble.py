import os
import signal
import sqlite3
from contextlib import closing

from storage.db.engines import parse_url
from tests.databases import (
    POSTGRESQL_URL,
    postgresql_only,
    run_sql,
    sqlite_only,
    through_pooler,
    unreliable_network,
)
from tests.hosting.watching import audited_hands, health_becomes, stops_in_time, verbs
from tests.process import free_port


async def drop_connections(database_url, *, let_back_in):
    name = parse_url(database_url).database
    await run_sql(
        POSTGRESQL_URL,
        f"ALTER DATABASE {name} ALLOW_CONNECTIONS {let_back_in}",
        f"SELECT pg_terminate_backend(pid, 60000) FROM pg_stat_activity WHERE datname = '{name}'",
    )


async def refused_bet(friends):
    person, prompt = await friends.next_turn()
    return (await person.tap(prompt, "Bet").answered()).text


@sqlite_only
async def test_a_locked_database_refuses_a_move_and_then_heals(host, friends, database_url):
    port = free_port()
    await host.start(HEALTH_PORT=port)
    await friends.deal()
    await friends.next_turn()
    with closing(sqlite3.connect(parse_url(database_url).database, timeout=60)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "again" in await refused_bet(friends)
        await health_becomes(port, 503, "the database refuses writes")
    await friends.play_hand()
    await health_becomes(port, 200, "ok")
    assert list(map(verbs, await audited_hands(database_url))) == [["call", "compare"]]


@postgresql_only
async def test_postgresql_goes_away_in_mid_hand_and_nothing_is_lost(host, friends, database_url):
    port = free_port()
    bot = await host.start(HEALTH_PORT=port)
    await friends.deal()
    await friends.next_turn()
    await drop_connections(database_url, let_back_in=False)
    assert "again" in await refused_bet(friends)
    await health_becomes(port, 503, "the database is down")

    await drop_connections(database_url, let_back_in=True)
    await health_becomes(port, 200, "ok")
    await friends.play("Bet")
    await friends.next_turn()
    await drop_connections(database_url, let_back_in=True)
    await friends.play("⚔")
    assert list(map(verbs, await audited_hands(database_url))) == [["call", "compare"]]

    await drop_connections(database_url, let_back_in=False)
    await stops_in_time(bot)
    assert parse_url(database_url).password not in bot.log


@postgresql_only
async def test_sigterm_does_not_wait_for_a_server_that_has_gone_silent(host, friends, database_url):
    async with unreliable_network(database_url) as network:
        bot = await host.start(DATABASE_URL=network.address)
        await friends.deal()
        await friends.next_turn()
        network.is_cut = True
        await friends.tap("Bet")
        await stops_in_time(bot)
    assert await audited_hands(database_url) == []


@postgresql_only
async def test_a_bot_that_lost_its_lock_for_a_while_sees_what_another_did(
    host, friends, database_url
):
    first = await host.start()
    await friends.deal()
    person, prompt = await friends.next_turn()
    bet = prompt.button("Bet").data
    os.kill(first.pid, signal.SIGSTOP)
    await drop_connections(database_url, let_back_in=True)

    second = await host.start()
    await friends.play("Bet")
    await friends.until(lambda: not friends.telegram.pending)
    await second.stop()

    os.kill(first.pid, signal.SIGCONT)
    assert "You paid" not in (await person.tap_data(prompt, bet).answered()).text
    await friends.play("⚔")
    assert list(map(verbs, await audited_hands(database_url))) == [["call", "compare"]]


def last_line(finished):
    assert finished.status == 1
    return finished.err.splitlines()[-1]


@postgresql_only
async def test_an_idle_bot_whose_lock_goes_to_another_exits_1(host, friends, database_url):
    first = await host.start()
    await friends.deal()
    await friends.next_turn()
    os.kill(first.pid, signal.SIGSTOP)
    await drop_connections(database_url, let_back_in=True)
    await host.start()
    os.kill(first.pid, signal.SIGCONT)
    assert last_line(await first.finished()).startswith("Another zhajinhua is already running")
    await friends.play_hand()
    assert len(await audited_hands(database_url)) == 1


@sqlite_only
async def test_a_bot_whose_lock_file_is_deleted_exits_1_rather_than_write(host, friends):
    bot = await host.start()
    await bot.prints("Created a new database")
    (host.folder / "zhajinhua.db.lock").unlink()
    friends.players[0].say(friends.group, "/newtable")
    assert "zhajinhua.db.lock was deleted or replaced" in last_line(await bot.finished())


@postgresql_only
async def test_a_pooler_in_transaction_mode_is_one_line_at_each_start(host, database_url):
    for _ in range(2):
        finished = await host.run("run", DATABASE_URL=through_pooler(database_url, "TRANSACTION"))
        assert finished.err == last_line(finished) + "\n"
        assert "pooler in transaction mode" in finished.err
