import asyncio
import os
import signal
import sqlite3
from contextlib import closing

from storage.engines import parse_url
from tests.databases import POSTGRESQL_URL, postgresql_only, run_sql, sqlite_only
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
    url, flowing, writers = parse_url(database_url), True, []

    async def pass_on(reader, writer):
        writers.append(writer)
        while (data := await reader.read(65536)) and flowing:
            writer.write(data)

    async def relay(from_bot, to_bot):
        from_server, to_server = await asyncio.open_connection(url.host, url.port)
        ways = pass_on(from_bot, to_server), pass_on(from_server, to_bot)
        await asyncio.gather(*ways, return_exceptions=True)

    async with await asyncio.start_server(relay, "127.0.0.1") as network:
        relayed = url.set(host="127.0.0.1", port=network.sockets[0].getsockname()[1])
        bot = await host.start(DATABASE_URL=relayed.render_as_string(hide_password=False))
        await friends.deal()
        await friends.next_turn()
        flowing = False
        await friends.tap("Bet")
        try:
            await stops_in_time(bot)
        finally:
            for writer in writers:
                writer.close()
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
