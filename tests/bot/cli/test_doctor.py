import asyncio
from pathlib import Path

import pytest

from bot.sandbox import Fault, Telegram, serve
from bot.sandbox.methods import METHODS
from bot.sandbox.updates import Webhook
from storage.database import open_database
from tests.databases import run_sql, sqlite_only
from tests.process import free_port


@pytest.fixture
def telegram():
    return Telegram()


@pytest.fixture
async def doctor(zhajinhua, telegram, database_url):
    """Run `doctor`, and give its lines by subject."""

    async def run(**changes):
        settings = {"BOT_TOKEN": telegram.token, "BOT_API_URL": url, "DATABASE_URL": database_url}
        finished = await asyncio.to_thread(zhajinhua, "doctor", **settings | changes)
        assert finished.exit_code == ("FAIL" in finished.stdout)
        assert finished.stderr == ""
        assert telegram.token not in finished.stdout
        return {line[6:].partition(":")[0]: line for line in finished.stdout.splitlines()}

    async with serve(telegram) as url:
        yield run


def the_failure(report):
    (line,) = (line for line in report.values() if line.startswith("FAIL"))
    return line.removeprefix("FAIL  ")


async def test_all_is_well_beside_a_running_bot_which_is_not_disturbed(
    doctor, telegram, database_url
):
    async with open_database(database_url):
        assert list((await doctor()).values()) == [
            "ok    settings: all are valid",
            "ok    connection: Telegram answers",
            "ok    token: it is @zhajinhua_bot's",
            "ok    privacy mode: it is off",
            "ok    database: it is up to date",
        ]
    assert {call.method for call in telegram.calls} == {"getMe", "getWebhookInfo"}


async def test_a_missing_token_does_not_keep_the_database_from_being_checked(doctor):
    report = await doctor(BOT_TOKEN=None)
    assert the_failure(report).startswith("settings: BOT_TOKEN is not set. Send /newbot")
    assert list(report) == ["settings", "database"]


async def test_a_wrong_setting(doctor):
    assert the_failure(await doctor(TURN_SECONDS="0")).startswith("settings: TURN_SECONDS")


async def test_a_wrong_token(doctor):
    assert the_failure(await doctor(BOT_TOKEN="1:mistyped")).startswith("token: Telegram rejects")


async def test_no_connection(doctor, telegram):
    telegram.offline = True
    failure = the_failure(await doctor())
    assert failure.startswith("connection: Telegram does not answer")
    assert "PROXY_URL" in failure


async def test_an_error_that_quotes_the_token_is_blanked(doctor, telegram):
    telegram.interceptor = lambda method, params: Fault(502, f"No route to /bot{telegram.token}")
    assert "[secret]" in the_failure(await doctor())


async def test_privacy_mode(doctor, telegram):
    telegram.privacy_mode = True
    assert "Send /setprivacy to @BotFather" in the_failure(await doctor())


async def test_a_bot_that_may_not_join_groups(doctor, telegram, monkeypatch):
    get_me = METHODS["getme"]
    monkeypatch.setitem(METHODS, "getme", lambda call: get_me(call) | {"can_join_groups": False})
    assert "Send /setjoingroups to @BotFather" in the_failure(await doctor())


async def test_a_webhook_that_telegram_cannot_reach(doctor, telegram):
    url = f"http://127.0.0.1:{free_port()}"
    webhook = telegram.updates.webhook = Webhook(url, None, 1)
    telegram.push({})
    await telegram.until(lambda: webhook.last_error)
    failure = the_failure(await doctor(WEBHOOK_URL=url))
    assert failure.startswith("webhook: Connection refused. Check that your proxy")


@sqlite_only
async def test_a_database_that_does_not_exist_yet_is_not_created(doctor, tmp_path):
    assert (await doctor())["database"].endswith("will be created at the first start")
    assert list(tmp_path.iterdir()) == []


async def test_a_database_that_is_behind(doctor, database_url):
    await run_sql(database_url, "CREATE TABLE other (id INTEGER)")
    assert (await doctor())["database"].endswith("brought up to date at the next start")


async def test_a_database_from_a_newer_release(doctor, database_url):
    async with open_database(database_url):
        await run_sql(database_url, "UPDATE alembic_version SET version_num = 'future'")
    assert "newer release" in the_failure(await doctor())


@pytest.mark.parametrize(
    ("address", "fault"),
    [
        ("sqlite:///nowhere/bot.db", "Cannot write to"),
        ("sqlite:///notes.txt", "file is not a database"),
        ("postgresql://mei:secret@127.0.0.1:1/bot", "cannot be reached"),
    ],
)
async def test_a_database_that_cannot_be_used(doctor, address, fault):
    await asyncio.to_thread(Path("notes.txt").write_text, "Buy tea. " * 100)
    failure = the_failure(await doctor(DATABASE_URL=address))
    assert fault in failure
    assert "DATABASE_URL" in failure
    assert "secret" not in failure
