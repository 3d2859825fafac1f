"""`doctor --chat`: whether a group lets the bot play, by its settings and by a rehearsal."""

import time
from collections.abc import Callable, Collection
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import TypeVar

from telegram import Bot, Chat, ChatFullInfo, ChatMember, ChatMemberRestricted
from telegram.error import ChatMigrated, TelegramError
from telegram.request import BaseRequest

from bot.cli.rehearsal import Rehearsal, Venue
from bot.cli.report import Report
from bot.cli.spare_calls import NoLull, SpareCalls
from bot.config.settings import Settings
from bot.locales import words
from bot.outbox.connection import connect
from bot.outbox.faults import Fault, fault_of
from storage.core import groups
from storage.core.groups import Group
from storage.db.database import Reader, Transaction, open_reader
from storage.db.errors import StorageError
from storage.money import ledger
from storage.tables import rooms
from storage.tables.rooms import Room

MAX_GROUPS_NAMED = 10

_T = TypeVar("_T")


async def check_group(
    report: Report,
    settings: Settings,
    chat_id: int,
    topic: int | None = None,
    request: BaseRequest | None = None,
) -> None:
    """Report on a chat. Tests pass in the network as `request`."""
    async with AsyncExitStack() as stack:
        reader: Reader | None = None
        with suppress(StorageError):  # It has been reported, and the rehearsal can do without.
            reader = await stack.enter_async_context(open_reader(settings.database_url))

        async def read(work: Callable[[Transaction], list[_T]]) -> list[_T]:
            with suppress(StorageError):
                return await reader.read(work) if reader else []
            return []

        known = await read(lambda tx: list(groups.every(tx).values()))
        if chat_id == 0:
            report.ok("known groups", _named(known))
            return
        try:
            bot = await stack.enter_async_context(connect(settings, request))
            chat = await _find(report, bot, chat_id)
            member = await bot.get_chat_member(chat.id, bot.id)
        except TelegramError as error:
            advice = f"Known groups: {_named(known)}" if fault_of(error) is Fault.CHAT_GONE else ""
            report.fail("chat", f"The bot cannot reach {chat_id} ({error}). {advice}".strip())
            return
        group = next((group for group in known if group.is_chat(chat.id)), None)
        ids = {chat.id, group.former_chat_id if group else None}
        if not _is_playable(report, chat, member, ids, settings.allowed_chats):
            return
        await _check_admins(report, bot, chat)

        tables = partial(read, partial(_tables_in, chat.id))
        language = words(group.language if group else None)
        slow_mode_seconds = _check_slow_mode(report, chat, member)
        venue = Venue(chat.id, topic, language, SpareCalls(tables).wait, slow_mode_seconds)
        try:
            await Rehearsal(report, bot, venue).run(pictures=_check_pictures(report, chat, member))
        except NoLull:
            report.fail("rehearsal", "A table here needs the group's calls. Try when nobody plays.")


def _tables_in(chat_id: int, tx: Transaction) -> list[tuple[Room, int]]:
    """Each with its number of transfers, which shows a change that has since been undone."""
    theirs = (room for room in rooms.every(tx) if room.group.is_chat(chat_id))
    return [(room, ledger.count_at(tx, room.id)) for room in theirs]


async def _find(report: Report, bot: Bot, chat_id: int) -> ChatFullInfo:
    chat = await bot.get_chat(chat_id)
    try:
        if chat.type == Chat.GROUP:  # getChat answers even for one that has become a supergroup.
            await bot.get_chat_administrators(chat_id)
    except ChatMigrated as upgrade:
        report.warn("upgrade", f"{chat_id} has become the supergroup {upgrade.new_chat_id}.")
        return await bot.get_chat(upgrade.new_chat_id)
    return chat


def _named(known: list[Group]) -> str:
    newest = sorted((group for group in known if not group.is_private), reverse=True)
    names = [f"{group.chat_id} {group.title}".strip() for group in newest[:MAX_GROUPS_NAMED]]
    return "; ".join(names) or "none. Start the bot, add it to a group and send /newtable there."


def _is_playable(
    report: Report,
    chat: ChatFullInfo,
    member: ChatMember,
    ids: set[int | None],
    allowed: Collection[int],
) -> bool:
    if chat.type == Chat.CHANNEL or chat.is_direct_messages:
        report.fail("chat", f"{chat.id} belongs to a channel. The game needs a group.")
        return False
    kind = "forum" if chat.is_forum else chat.type
    report.ok("chat", f"{chat.effective_name} ({kind}), where the bot's status is {member.status}")
    if allowed and chat.type != Chat.PRIVATE and ids.isdisjoint(allowed):
        report.fail("allowed chats", f"The bot refuses this group. Add {chat.id} to ALLOWED_CHATS.")
    if not _may(chat, member, "can_send_messages"):
        report.fail("rights", "The bot may not send messages. Allow that, or make it an admin.")
        return False
    return True


def _check_pictures(report: Report, chat: ChatFullInfo, member: ChatMember) -> bool:
    if _may(chat, member, "can_send_photos"):
        report.ok("rights", "the bot may send messages and pictures")
        return True
    advice = "Play goes on without them. Allow photos, or make it an admin."
    report.warn("rights", f"The bot may not send pictures. {advice}")
    return False


def _check_slow_mode(report: Report, chat: ChatFullInfo, member: ChatMember) -> float:
    """The seconds for which we expect it to hold the bot back."""
    delay: int = chat.to_dict().get("slow_mode_delay", 0)  # The attribute's type is changing.
    if not delay or member.status == ChatMember.ADMINISTRATOR:
        report.ok("slow mode", "it spares the bot, an admin" if delay else "it is off")
        return 0
    report.warn(
        "slow mode",
        f"The bot may post once in {delay} s, so replies are late and the table stays where "
        "it is. Switch it off, or make the bot an admin.",
    )
    return delay


async def _check_admins(report: Report, bot: Bot, chat: ChatFullInfo) -> None:
    if chat.type != Chat.PRIVATE:
        began = time.monotonic()
        try:
            admins = await bot.get_chat_administrators(chat.id)
        except TelegramError as error:
            report.fail("list of admins", f"{error}. Only a table's host could /close it.")
        else:
            report.ok("list of admins", f"{len(admins)} named, {time.monotonic() - began:.2f} s")


def _may(chat: ChatFullInfo, member: ChatMember, right: str) -> bool:
    if member.status == ChatMember.ADMINISTRATOR:
        return True
    limits = chat.permissions, member if isinstance(member, ChatMemberRestricted) else None
    return all(getattr(limit, right) for limit in limits if limit)
