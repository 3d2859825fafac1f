"""Checking an installation, and saying how to mend it. Nothing here disturbs a running bot."""

import asyncio
import os
import signal
from contextlib import suppress
from functools import partial
from pathlib import Path

from telegram import Bot, WebhookInfo
from telegram.error import TelegramError

from bot.app import PRIVACY_MODE_IS_ON
from bot.cli.group_check import check_group
from bot.cli.report import Report
from bot.config import logs
from bot.config.errors import CannotRun, TokenRejected
from bot.config.settings import Settings, StorageSettings, load
from bot.outbox.connection import connect
from bot.outbox.faults import Fault, fault_of
from bot.outbox.transport import Transport
from storage.db import migrating, postgresql
from storage.db.database import Transaction, check_pages, check_server, open_reader
from storage.db.engines import file_of, parse_url
from storage.db.errors import StorageError, Unavailable
from storage.tables import rooms

MAX_CLOCK_ERROR_SECONDS = 10


def examine(chat_id: int | None = None, topic: int | None = None) -> bool:
    """Print a line for each check, and say whether all passed. A chat gets a rehearsal."""
    report = Report()
    try:
        asyncio.run(_examine(report, chat_id, topic))
    except asyncio.CancelledError:
        return False
    return report.is_well


async def _examine(report: Report, chat_id: int | None, topic: int | None) -> None:
    task = asyncio.current_task()
    assert task
    with suppress(NotImplementedError, RuntimeError):  # On Windows, and off the main thread.
        # As Ctrl+C does, so that a rehearsal still takes its messages back.
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
    try:
        settings = load(Settings, partial(report.warn, "settings"))
    except CannotRun as error:
        report.fail("settings", str(error))
        await _check_database(report)
        return
    logs.configure(settings.log_level, settings.secrets)
    report.secrets = settings.secrets
    report.ok("settings", "all are valid")
    report.ok("serves", settings.whom_it_serves)
    is_reached = await _reach_telegram(report, settings)
    await _check_database(report)
    if is_reached and chat_id is not None:
        await check_group(report, settings, chat_id, topic)


async def _reach_telegram(report: Report, settings: Settings) -> bool:
    try:
        async with connect(settings) as bot:
            webhook = await bot.get_webhook_info()
    except CannotRun as error:
        report.fail("connection", str(error))
        return False
    except TelegramError as error:
        if fault_of(error) is Fault.BAD_TOKEN:
            report.ok("connection", "Telegram answers")
            report.fail("token", str(TokenRejected()))
        else:
            advice = "Check the network and BOT_API_URL. Where Telegram is blocked, set PROXY_URL."
            report.fail("connection", f"Telegram does not answer ({error}). {advice}")
        return False
    report.ok("connection", "Telegram answers")
    _check_bot(report, bot)
    _check_clock(report, bot)
    _check_webhook(report, webhook, settings.webhook_url or "")
    return True


def _check_webhook(report: Report, webhook: WebhookInfo, ours: str) -> None:
    """Another address is no failure: before a start, nothing has registered ours yet."""
    if webhook.url != ours:
        report.warn(
            "webhook",
            f"Telegram has {webhook.url or 'none'}, but WEBHOOK_URL is {ours or 'not set'}. "
            "A start mends that. If the bot is running, stop any other program with its token.",
        )
    elif ours and webhook.pending_update_count and webhook.last_error_message:
        advice = "Check that your proxy passes WEBHOOK_URL on to WEBHOOK_PORT."
        report.fail("webhook", f"{webhook.last_error_message}. {advice}")
    elif ours:
        report.ok("webhook", "Telegram has WEBHOOK_URL")


def _check_bot(report: Report, bot: Bot) -> None:
    """What was chosen at @BotFather."""
    me = bot.bot
    report.ok("token", f"it is @{me.username}'s")
    if me.can_read_all_group_messages:
        report.ok("privacy mode", "it is off")
    else:
        report.fail("privacy mode", PRIVACY_MODE_IS_ON)
    if not me.can_join_groups:
        advice = "Send /setjoingroups to @BotFather, and choose Enable."
        report.fail("groups", f"The bot may not join groups. {advice}")
    if me.has_topics_enabled:
        report.warn(
            "threaded mode",
            "It is on, so private chats have topics, and players may miss their cards. "
            "Switch it off in the bot's settings at @BotFather.",
        )


def _check_clock(report: Report, bot: Bot) -> None:
    assert isinstance(bot.request, Transport)
    ahead = bot.request.clock_ahead_seconds
    if ahead is not None and abs(ahead) > MAX_CLOCK_ERROR_SECONDS:
        seconds = round(abs(ahead))
        amount = f"{round(seconds / 60):,} minutes" if seconds >= 120 else f"{seconds} s"
        report.warn(
            "clock",
            f"This machine's is {amount} {'fast' if ahead > 0 else 'slow'} by Telegram's. "
            "Switch on time synchronisation: timedatectl set-ntp true",
        )


async def _check_database(report: Report) -> None:
    try:
        address = load(StorageSettings).database_url
        url = parse_url(address)
        if postgresql.lacks_channel_binding(url):
            report.warn("encryption", postgresql.NO_CHANNEL_BINDING)
        if not (file := file_of(url)) or _check_file(report, file):
            async with open_reader(address, current=False) as reader:
                await reader.read(lambda tx: _check_contents(report, tx))
    except Unavailable as error:
        report.fail("database", f"{error} Check DATABASE_URL.")
    except (CannotRun, StorageError) as error:
        report.fail("database", str(error))


def _check_file(report: Report, file: Path) -> bool:
    """Say whether there is anything in it to check further."""
    for path in (file.absolute().parent, *([file] if file.exists() else [])):
        if not os.access(path, os.W_OK):
            raise StorageError(f"Cannot write to {path}. Create it, or change DATABASE_URL.")
    if not file.exists():
        report.ok("database", f"{file} will be created at the first start")
    elif not file.stat().st_size:
        advice = "If it held games, restore your newest backup first."
        report.warn("database", f"{file} is empty, so the next start makes a new one. {advice}")
    else:
        return True
    return False


def _check_contents(report: Report, tx: Transaction) -> None:
    check_pages(tx)
    check_server(tx)
    if migrating.is_behind(tx):
        report.ok("database", "it will be brought up to date at the next start")
        return
    report.ok("database", "it is up to date")
    for room in rooms.read_all(tx)[1]:
        fate = "The next start sets it aside, and returns its chips."
        report.fail("tables", f"{room} cannot be read. {fate}")
    for room in rooms.every_set_aside(tx):
        report.warn("tables", f"{room} was set aside, and its chips were returned.")
