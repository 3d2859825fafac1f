"""Troubles on the way to Telegram, for which a process would add nothing."""

import asyncio

import pytest
from aiohttp import web
from telegram.error import TimedOut

from bot.app import serve as serve_bot
from bot.config.errors import CannotRun
from bot.config.settings import Settings
from bot.intake import webhook
from bot.intake.web import listening
from bot.outbox import connection, transport
from bot.sandbox import Fault, serve
from tests.hosting.watching import health_becomes, request
from tests.process import PATIENCE_SECONDS, free_port

pytestmark = pytest.mark.usefixtures("bare_folder")


@pytest.fixture
async def settings(telegram, database_url):
    async with serve(telegram) as url:
        usual = {"bot_token": telegram.token, "bot_api_url": url, "database_url": database_url}
        yield lambda **changes: Settings(**usual | changes)


async def test_a_socks_proxy_that_never_answers_is_given_up_and_tried_again(settings, monkeypatch):
    monkeypatch.setattr(transport, "CONNECT_SECONDS", 0.1)
    monkeypatch.setattr(transport, "ANSWER_SECONDS", 0.1)
    callers = []
    async with await asyncio.start_server(lambda _, w: callers.append(w), "127.0.0.1") as proxy:
        port = proxy.sockets[0].getsockname()[1]
        bot = connection.connect(settings(proxy_url=f"socks5://127.0.0.1:{port}"))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while len(callers) < 2:
                with pytest.raises(TimedOut):
                    await bot.initialize()
        await bot.shutdown()
        for caller in callers:
            caller.close()


def test_the_machines_own_proxy_setting_may_be_wrong(monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "socks://127.0.0.1:1")
    with pytest.raises(CannotRun, match="Set PROXY_URL"):
        connection.connect(Settings(bot_token="1:a"))  # It makes no call yet.


async def test_a_server_on_loopback_is_reached_without_the_machines_proxy(settings, monkeypatch):
    monkeypatch.setenv("ALL_PROXY", "http://127.0.0.1:1")
    async with connection.connect(settings()) as bot:
        assert bot.username == "zhajinhua_bot"


async def test_a_webhook_that_telegram_rejects_stops_the_start(settings, telegram):
    rejection = Fault(400, "Bad Request: bad webhook: An HTTPS URL must be provided for webhook")
    telegram.interceptor = lambda method, params: rejection if method == "setWebhook" else None
    with pytest.raises(CannotRun, match=r"Telegram rejects WEBHOOK_URL: .*https url"):
        await serve_bot(settings(webhook_url="http://127.0.0.1:1", webhook_port=free_port()))


async def test_a_rival_for_the_token_is_named_in_the_log(settings, telegram, caplog):
    def conflict_and_then_revoke(method, params):
        if method != "getUpdates":
            return None
        telegram.revoke_token()
        telegram.interceptor = None
        return Fault(409, "Conflict: terminated by other getUpdates request")

    telegram.interceptor = conflict_and_then_revoke
    with pytest.raises(CannotRun):
        await serve_bot(settings())
    assert "Another program is using BOT_TOKEN" in caplog.text


def proxy_to(port):
    async def pass_on(delivery):
        body = await delivery.read()
        status, _ = await request("POST", port, data=body, headers=delivery.headers)
        return web.Response(status=status)

    proxy = web.Application()
    proxy.router.add_post("/", pass_on)
    return proxy


async def test_a_webhook_that_telegram_cannot_reach_shows_in_the_health_check(
    settings, telegram, friends, monkeypatch, caplog
):
    monkeypatch.setattr(webhook, "POLL_SECONDS", 0.05)
    port, health_port, proxy_port = free_port(), free_port(), free_port()
    url = f"http://127.0.0.1:{proxy_port}"  # The operator's proxy is down.
    chosen = settings(webhook_url=url, webhook_port=port, health_port=health_port)
    async with asyncio.TaskGroup() as tasks:
        bot = tasks.create_task(serve_bot(chosen))
        await friends.until(lambda: any(c.method == "getWebhookInfo" for c in telegram.calls))
        friends.players[0].say(friends.group, "/newtable")
        await health_becomes(health_port, 503, "updates are not arriving")
        assert "Telegram cannot reach the webhook: Connection refused" in caplog.text

        async with listening(proxy_to(port), "127.0.0.1", proxy_port, "PROXY"):
            await friends.until(lambda: friends.table)
            await health_becomes(health_port, 200, "ok")
        bot.cancel()
