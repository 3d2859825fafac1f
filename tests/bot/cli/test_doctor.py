import asyncio
import re
from pathlib import Path
from uuid import uuid4

import pytest

from bot.cli import spare_calls
from bot.sandbox import Fault, Telegram, serve
from bot.sandbox.methods import METHODS
from bot.sandbox.updates import Webhook
from storage.db.database import open_database
from storage.db.engines import parse_url
from storage.tables import rooms
from tests.databases import (
    changed,
    postgresql_only,
    run_sql,
    sqlite_only,
    through_pooler,
    zero_page,
)
from tests.process import Host, free_port
from tests.storage.club import CHAT, NOW, Club


@pytest.fixture
def telegram():
    return Telegram()


@pytest.fixture
async def doctor(zhajinhua, telegram, database_url):
    """Run `doctor`, and give its lines by subject."""

    async def run(*arguments, **changes):
        settings = {"BOT_TOKEN": telegram.token, "BOT_API_URL": url, "DATABASE_URL": database_url}
        finished = await asyncio.to_thread(zhajinhua, "doctor", *arguments, **settings | changes)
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
            "ok    serves: every group that adds it, since ALLOWED_CHATS is not set",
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


async def test_a_private_bot_names_its_groups_and_a_setting_that_has_no_effect(zhajinhua, doctor):
    assert (await doctor(ALLOWED_CHATS="-1001 -1002"))["serves"].endswith("CHATS: -1002, -1001")
    assert "open to every group" in the_failure(await doctor(ALLOWED_CHAT="-1001"))
    settings = {"BOT_TOKEN": "1:abc", "TURN_SECOND": "30"}
    finished = await asyncio.to_thread(zhajinhua, "doctor", **settings)
    assert finished.stdout.startswith("WARN  settings: 'TURN_SECOND' in the environment is no")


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


OURS, THEIRS = "http://127.0.0.1:1/cards", "http://127.0.0.1:1/other"


@pytest.mark.parametrize(
    ("registered", "ours", "said"),
    [
        (OURS, OURS, "ok    webhook: Telegram has WEBHOOK_URL"),
        (None, OURS, f"WARN  webhook: Telegram has none, but WEBHOOK_URL is {OURS}."),
        (THEIRS, OURS, f"WARN  webhook: Telegram has {THEIRS}, but WEBHOOK_URL is {OURS}."),
        (THEIRS, None, f"WARN  webhook: Telegram has {THEIRS}, but WEBHOOK_URL is not set."),
    ],
)
async def test_the_webhooks_address_is_compared(doctor, telegram, registered, ours, said):
    telegram.updates.webhook = registered and Webhook(registered, None, 1)
    assert (await doctor(WEBHOOK_URL=ours))["webhook"].startswith(said)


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


@pytest.mark.parametrize(
    ("offset", "error"), [(-660, "11 minutes fast"), (7200, "120 minutes slow")]
)
async def test_a_wrong_clock(doctor, telegram, offset, error):
    telegram.clock_offset_seconds = offset
    assert (await doctor())["clock"].startswith(f"WARN  clock: This machine's is {error}")


async def test_threaded_mode(doctor, telegram):
    telegram.threaded_mode = True
    assert (await doctor())["threaded mode"].startswith("WARN")


@pytest.mark.filterwarnings("ignore:unread_data")  # The sandbox's server, at an upload.
async def test_a_chat_is_rehearsed_in(doctor, telegram, monkeypatch):
    monkeypatch.setattr(spare_calls, "GROUP_GAP_SECONDS", 0)
    telegram.rate_limits = False
    group = telegram.group("Friday\nnight \x1b[2J", [])
    report = await doctor("--chat", str(group.id))
    assert all(line.startswith("ok") and line.isprintable() for line in report.values())
    assert "picture by its id" in report
    assert group.messages == []


@sqlite_only
async def test_a_damaged_or_emptied_file_is_named_by_each_command(doctor, database_url):
    async with open_database(database_url) as database:
        await Club.found(database)
    file = Path(parse_url(database_url).database)
    zero_page(file, 5)
    assert "restore your newest backup" in the_failure(await doctor())
    async with Host(file.parent, DATABASE_URL=database_url) as host:
        for command in (["run"], ["audit"], ["backup", "copy.db"]):
            status, out, err = await host.run(*command)
            assert (status, out) == (1, "")
            assert re.fullmatch("The database is damaged .* your newest backup.*\n", err)
    await asyncio.to_thread(file.write_bytes, b"")
    assert "is empty, so the next start makes a new one" in (await doctor())["database"]


async def test_a_table_that_cannot_be_read_is_named_before_and_after_it_is_set_aside(
    doctor, zhajinhua, database_url
):
    name = f"table 1 of chat {CHAT} (KeyError)"
    async with open_database(database_url) as database:
        club = await Club.found(database)
        await club.open_table(1000, 1000)
        await run_sql(database_url, "UPDATE rooms SET state = '{}'")
        assert the_failure(await doctor()).startswith(f"tables: {name} cannot be read")
        await database.write(lambda tx: rooms.set_aside(tx, *rooms.read_all(tx)[1], NOW))
    assert (await doctor())["tables"].startswith(f"WARN  tables: {name} was set aside")
    audited = await asyncio.to_thread(zhajinhua, "audit", DATABASE_URL=database_url)
    assert audited.exit_code == 0
    assert audited.stdout.startswith(f"{name} was set aside")


@pytest.fixture
async def stranger(database_url):
    """The database's address for a role that has been granted nothing."""
    role = f"Bot {uuid4().hex}"
    await run_sql(database_url, f"""CREATE ROLE "{role}" LOGIN PASSWORD 'secret'""")
    await run_sql(database_url, "REVOKE CREATE ON SCHEMA public FROM PUBLIC")
    yield changed(database_url, username=role, password="secret")
    await run_sql(database_url, f'DROP OWNED BY "{role}" CASCADE', f'DROP ROLE "{role}"')


@postgresql_only
@pytest.mark.parametrize("has_tables", [False, True], ids=["empty", "another's tables"])
@pytest.mark.parametrize("is_hidden", [False, True], ids=["", "no use of the schema"])
async def test_the_statements_that_it_gives_are_all_that_a_role_needs(
    doctor, database_url, stranger, has_tables, is_hidden
):
    if has_tables:
        async with open_database(database_url):
            pass
    if is_hidden:
        await run_sql(database_url, "REVOKE USAGE ON SCHEMA public FROM PUBLIC")
    for _ in range(1 + (has_tables and is_hidden)):
        advice = the_failure(await doctor(DATABASE_URL=stranger)).partition("run: ")[2]
        await run_sql(database_url, *re.findall("GRANT .*?;", advice))
    assert (await doctor(DATABASE_URL=stranger))["database"].startswith("ok")
    async with open_database(stranger) as database:
        club = await Club.found(database)
        await club.open_table(1000, 1000)
        await club.hand()


@postgresql_only
async def test_an_upgrade_needs_the_tables_to_be_the_roles_own(doctor, database_url, stranger):
    async with open_database(database_url):
        grants = (
            f"GRANT ALL ON ALL {k} IN SCHEMA public TO PUBLIC" for k in ("TABLES", "SEQUENCES")
        )
        await run_sql(database_url, *grants, "UPDATE alembic_version SET version_num = '0001'")
    assert 'ALTER TABLE rooms OWNER TO "Bot ' in the_failure(await doctor(DATABASE_URL=stranger))


@postgresql_only
async def test_a_pooler_and_an_option_that_the_driver_lacks(doctor, database_url):
    address = through_pooler(database_url, "TRANSACTION")
    assert "pooler in transaction mode" in the_failure(await doctor(DATABASE_URL=address))
    address = changed(database_url, options="sslmode=require&channel_binding=require")
    assert "channel_binding" in (await doctor(DATABASE_URL=address))["encryption"]
