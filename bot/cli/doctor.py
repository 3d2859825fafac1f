"""Checking an installation, and saying how to mend it. Nothing here disturbs a running bot."""

import asyncio
import os
from collections.abc import AsyncIterator
from typing import NamedTuple

from telegram.error import TelegramError

from bot import logs
from bot.app import PRIVACY_MODE_IS_ON
from bot.connection import connect
from bot.errors import CannotRun, TokenRejected
from bot.outbox.faults import Fault, fault_of
from bot.settings import Settings, StorageSettings, load
from storage import migrating
from storage.database import open_reader
from storage.engines import file_of, parse_url
from storage.errors import StorageError, Unavailable


class Finding(NamedTuple):
    subject: str
    is_well: bool
    remark: str


def examine() -> bool:
    """Print a line for each check, and say whether all passed."""

    async def report() -> bool:
        all_well = True
        async for subject, is_well, remark in _findings():
            print(f"{'ok  ' if is_well else 'FAIL'}  {subject}: {remark}", flush=True)
            all_well &= is_well
        return all_well

    return asyncio.run(report())


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load(Settings)
    except CannotRun as error:
        yield Finding("settings", False, str(error))
    else:
        logs.configure(settings.log_level, settings.secrets)
        yield Finding("settings", True, "all are valid")
        async for finding in _telegram(settings):
            yield finding._replace(remark=logs.redact(finding.remark, settings.secrets))
    try:
        yield Finding("database", True, await _database(load(StorageSettings).database_url))
    except (CannotRun, StorageError) as error:
        yield Finding("database", False, str(error))


async def _telegram(settings: Settings) -> AsyncIterator[Finding]:
    reached = Finding("connection", True, "Telegram answers")
    try:
        async with connect(settings) as bot:
            me, webhook = bot.bot, await bot.get_webhook_info()
    except CannotRun as error:
        yield Finding("connection", False, str(error))
        return
    except TelegramError as error:
        if fault_of(error) is Fault.BAD_TOKEN:
            yield reached
            yield Finding("token", False, str(TokenRejected()))
        else:
            advice = "Check the network and BOT_API_URL. Where Telegram is blocked, set PROXY_URL."
            yield Finding("connection", False, f"Telegram does not answer ({error}). {advice}")
        return
    yield reached
    yield Finding("token", True, f"it is @{me.username}'s")
    hears_all = bool(me.can_read_all_group_messages)
    yield Finding("privacy mode", hears_all, "it is off" if hears_all else PRIVACY_MODE_IS_ON)
    if not me.can_join_groups:
        advice = (
            "The bot may not join groups. Send /setjoingroups to @BotFather, and choose Enable."
        )
        yield Finding("groups", False, advice)
    if settings.webhook_url and webhook.pending_update_count and webhook.last_error_message:
        advice = "Check that your proxy passes WEBHOOK_URL on to WEBHOOK_PORT."
        yield Finding("webhook", False, f"{webhook.last_error_message}. {advice}")


async def _database(address: str) -> str:
    if file := file_of(parse_url(address)):
        needed = [file.absolute().parent, *([file] if file.exists() else [])]
        for path in needed:
            if not os.access(path, os.W_OK):
                raise StorageError(f"Cannot write to {path}. Create it, or change DATABASE_URL.")
        if not file.exists():
            return f"{file} will be created at the first start"
    try:
        async with open_reader(address, current=False) as reader:
            behind = await reader.read(migrating.is_behind)
    except Unavailable as error:
        raise StorageError(f"{error}. Check DATABASE_URL, or restore a backup.") from None
    return "it will be brought up to date at the next start" if behind else "it is up to date"
