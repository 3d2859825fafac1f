"""Greeting a group that has added the bot, and no group that has only been upgraded."""

import asyncio

from telegram import ChatMemberUpdated, User

from bot.core import chats
from bot.core.feature import Feature
from bot.core.requests import allowed_chats
from bot.core.services import Services
from bot.locales import language_for, words
from bot.outbox.replies import Place
from storage.core import groups

UPGRADE_SECONDS = 10
"""An upgrade first looks as if the bot had been added to a new supergroup. By then we know."""


async def on_added(services: Services, features: Feature, change: ChatMemberUpdated) -> None:
    chat_id = change.chat.id
    if change.chat.type == change.chat.GROUP:
        await _greet(services, features, chat_id, change.from_user)
    elif change.chat.type == change.chat.SUPERGROUP and chat_id not in services.arrivals:
        services.arrivals[chat_id] = asyncio.Event()
        services.tasks.start(_greet_unless_upgraded(services, features, chat_id, change.from_user))


def on_announced(services: Services, chat_id: int) -> None:
    """A service message says that someone has added the bot. An upgrade brings no such message."""
    if announced := services.arrivals.get(chat_id):
        announced.set()


async def _greet_unless_upgraded(
    services: Services, features: Feature, chat_id: int, adder: User
) -> None:
    try:
        await asyncio.wait_for(services.arrivals[chat_id].wait(), UPGRADE_SECONDS)
    except TimeoutError:
        group = await services.database.read(lambda tx: groups.find(tx, chat_id))
        if group and group.former_chat_id:
            return
    finally:
        del services.arrivals[chat_id]
    await _greet(services, features, chat_id, adder)


async def _greet(services: Services, features: Feature, chat_id: int, adder: User) -> None:
    group = await services.database.read(lambda tx: groups.find(tx, chat_id))
    language = words((group and group.language) or language_for(adder.language_code))
    if allowed_chats.admits(services, chat_id, group):
        for greeting in features.greetings:
            services.replies.send(Place(chat_id), greeting(language, services.client.bot_link))
        if group:
            await services.croupier.run_or_defer(chats.resume, group.id)
    else:
        await allowed_chats.turn_away(services, Place(chat_id), group, language)
