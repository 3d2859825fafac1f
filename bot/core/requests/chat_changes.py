"""What befalls a chat: the bot comes or goes, people leave, the group is upgraded."""

from contextlib import suppress

from telegram import ChatMember, ChatMemberUpdated, Message

from bot.core import chats
from bot.core.feature import Feature
from bot.core.requests import arrivals
from bot.core.requests.reading import topic_of
from bot.core.services import Services
from storage.core import people
from storage.db.errors import StorageError


async def on_message(services: Services, update_id: int, message: Message) -> None:
    """Take in what any message tells us. Its text is not read here, and never kept."""
    chat_id = message.chat.id
    if message.migrate_to_chat_id or message.migrate_from_chat_id:
        old, new = message.migrate_from_chat_id or chat_id, message.migrate_to_chat_id or chat_id
        await services.croupier.run_or_defer(chats.upgrade, old, new)
    elif message.left_chat_member:
        await _depart(services, update_id, chat_id, message.left_chat_member.id)
    elif any(user.id == message.get_bot().id for user in message.new_chat_members):
        arrivals.on_announced(services, chat_id)
    elif room := services.croupier.rooms.at(chat_id, topic_of(services, message)):
        services.display.count_message(room.id)
        if message.forum_topic_closed or message.forum_topic_reopened:
            services.display.move_down(room.id)  # Whether that works pauses or resumes play.
    for user in message.new_chat_members:
        await _arrive(services, chat_id, user.id)
    if chat_id > 0:
        _reach(services, chat_id)


async def on_member(services: Services, update_id: int, change: ChatMemberUpdated) -> None:
    if not _is_in(change.new_chat_member):
        await _depart(services, update_id, change.chat.id, change.new_chat_member.user.id)
    elif not _is_in(change.old_chat_member):
        await _arrive(services, change.chat.id, change.new_chat_member.user.id)


async def on_own_status(
    services: Services, features: Feature, update_id: int, change: ChatMemberUpdated
) -> None:
    chat_id, old, new = change.chat.id, change.old_chat_member, change.new_chat_member
    rooms = services.croupier.rooms.in_chat(chat_id)
    if not _is_in(new):
        if rooms or chat_id < 0:
            await services.croupier.run_or_defer(chats.abandon, chat_id, update_id=update_id)
    elif chat_id > 0:
        _reach(services, chat_id)
    elif ChatMember.RESTRICTED in (old.status, new.status) and rooms:
        for room in rooms:
            services.display.move_down(room.id)
    elif not (_is_in(old) or rooms):
        await arrivals.on_added(services, features, change)


async def _depart(services: Services, update_id: int, chat_id: int, user_id: int) -> None:
    if not any(room.group.is_chat(chat_id) for room in services.croupier.rooms.mentioning(user_id)):
        with suppress(StorageError):  # If we cannot tell, we may know them.
            if not await services.database.read(lambda tx: people.find(tx, user_id)):
                return
    await services.croupier.run_or_defer(chats.depart, chat_id, user_id, update_id=update_id)


async def _arrive(services: Services, chat_id: int, user_id: int) -> None:
    with suppress(StorageError):  # Taking a seat tells us too.
        if await services.database.read(lambda tx: people.find(tx, user_id)):
            await services.croupier.run(chats.arrive, chat_id, user_id)


def _reach(services: Services, user_id: int) -> None:
    for room in services.croupier.rooms.mentioning(user_id):
        services.display.reach(room.id, user_id)


def _is_in(member: ChatMember) -> bool:
    gone = member.status in (ChatMember.LEFT, ChatMember.BANNED)
    return not gone and getattr(member, "is_member", True)  # A restricted user may have left.
