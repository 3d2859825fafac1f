import re
import signal

from bot.sandbox import Fault
from storage.db.database import open_database
from tests.databases import run_sql
from tests.hosting.watching import health_becomes, request, stops_in_time
from tests.process import free_port


def assert_refused(finished, words):
    assert finished.status == 1
    (line,) = finished.err.splitlines()
    assert words in line


async def test_run_without_a_token_is_an_error(host):
    assert_refused(await host.run("run", BOT_TOKEN=None), "BOT_TOKEN is not set")


async def test_a_wrong_token_stops_the_start(host):
    (host.folder / ".env").write_bytes("\ufeffBOT_TOKEN='1:mistyped'\r\n".encode())
    finished = await host.run("run", BOT_TOKEN=None)
    assert_refused(finished, "Telegram rejects BOT_TOKEN")
    assert "mistyped" not in finished.err


async def test_a_database_from_a_newer_release_stops_the_start(host, database_url):
    async with open_database(database_url):
        await run_sql(database_url, "UPDATE alembic_version SET version_num = 'future'")
    assert_refused(await host.run("run"), "newer release")


async def test_a_second_bot_is_refused_and_the_first_runs_until_its_token_is_revoked(host, friends):
    first = await host.start()
    assert_refused(await host.run("run"), "Another zhajinhua is already running")
    await friends.say(friends.players[0], "/newtable")
    await friends.until(lambda: friends.table)
    await friends.until(lambda: any(call.method == "getChat" for call in friends.telegram.calls))
    await friends.until(lambda: friends.telegram.updates.polling)
    friends.telegram.revoke_token()
    assert_refused(await first.finished(), "Telegram rejects BOT_TOKEN")


async def test_no_token_and_no_command_start_the_demo(host, telegram):
    demo = await host.launch(BOT_TOKEN=None, TMPDIR=host.folder)
    port = (await demo.prints(r"Open http://127\.0\.0\.1:(\d+)/ in a browser"))[1]
    assert demo.out.startswith("BOT_TOKEN is not set")
    status, page = await request("GET", port)
    assert status == 200
    assert "<html" in page
    await stops_in_time(demo, signal.SIGINT)
    assert demo.err == ""
    assert list(host.folder.iterdir()) == []
    assert not telegram.calls


async def test_a_start_without_a_network_waits_for_it(host, telegram, friends):
    telegram.offline = telegram.privacy_mode = True
    port = free_port()
    bot = await host.launch(HEALTH_PORT=port)
    await bot.prints("Telegram did not answer")
    await health_becomes(port, 503, "updates are not arriving")

    telegram.offline = False
    await bot.prints("Privacy mode is on")
    await health_becomes(port, 200, "ok")
    await friends.say(friends.players[0], f"/newtable@{telegram.username}")
    await friends.until(lambda: friends.table)

    telegram.offline = True
    await health_becomes(port, 503, "updates are not arriving")
    await stops_in_time(bot)


async def test_sigterm_ends_a_bot_that_never_reached_telegram(host, telegram):
    telegram.interceptor = lambda method, params: Fault.server_error()
    bot = await host.launch("run")
    await bot.prints("Trying again in 1 s")
    await stops_in_time(bot)
    assert re.findall(r"Bad Gateway.*again in (\S+) s", bot.err)[:2] == ["0.5", "1"]


async def test_sigterm_ends_a_bot_whose_calls_hang(host, telegram, friends):
    bot = await host.start()
    await friends.deal()
    await friends.next_turn()
    telegram.interceptor = lambda method, params: Fault.timeout_before()
    await friends.tap("Bet")
    await friends.until(lambda: any(call.fault for call in telegram.calls))
    await stops_in_time(bot)
