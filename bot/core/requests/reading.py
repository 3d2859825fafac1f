"""Turning Telegram's messages and queries into requests."""

from telegram import CallbackQuery, Message, User
from telegram.constants import ChatID

from bot.core.requests.request import Command, Tap
from bot.core.requests.touches import Touch
from bot.core.requests.typed import Typed
from bot.core.services import Services
from bot.intake.dispatch import KEYBOARD
from bot.locales import language_for
from bot.outbox.client import Posted
from bot.outbox.replies import Place
from bot.tasks import monotonic
from storage.core.people import Profile

TABLE_MARK = "🃏"
_MADE_UP = (ChatID.ANONYMOUS_ADMIN, ChatID.FAKE_CHANNEL, ChatID.SERVICE_CHAT)


def topic_of(services: Services, message: Message) -> int | None:
    """A message's forum topic. A plain thread of replies has an id too, but is no topic.

    Where topics have been switched off, it is that of a table which was opened in one.
    """
    if message.is_topic_message:
        return message.message_thread_id
    if message.chat.is_forum:
        return None
    topics = [room.topic for room in services.croupier.rooms.in_chat(message.chat.id)]
    return topics[0] if topics and None not in topics else None


def is_on_a_table(query: CallbackQuery) -> bool:
    """Whether the button is really there, under a table's message. A tap's data can be forged."""
    message = query.message
    if not isinstance(message, Message):
        return False
    is_there = any(query.data in row for row in query.api_kwargs[KEYBOARD])
    return is_there and (message.text or "").startswith(TABLE_MARK)


def profile_of(user: User | None) -> Profile | None:
    if user is None or user.is_bot or user.id in _MADE_UP:
        return None
    return Profile(
        user.id,
        user.full_name,
        user.username,
        user.language_code and language_for(user.language_code),
    )


def read_command(services: Services, update_id: int, message: Message, typed: Typed) -> Command:
    chat, user = message.chat, message.from_user
    return Command(
        services=services,
        update_id=update_id,
        place=Place(chat.id, topic_of(services, message), message.id if chat.id < 0 else None),
        title=chat.title or "",
        is_forum=bool(chat.is_forum),
        sender=None if message.sender_chat else profile_of(user),
        is_anonymous_admin=message.sender_chat == chat,
        language=language_for(user.language_code if user else None),
        message=message,
        word=typed.word,
        rest=typed.rest,
    )


def read_tap(services: Services, update_id: int, query: CallbackQuery, arguments: list[str]) -> Tap:
    message = query.message  # None for a message sent through inline mode, which we have not.
    chat_id = message.chat.id if message else 0
    tapped = Posted(chat_id, message.message_id if message else 0)
    asked = message.reply_to_message if isinstance(message, Message) else None
    return Tap(
        services=services,
        update_id=update_id,
        place=Place(chat_id, topic_of(services, message) if isinstance(message, Message) else None),
        title=(message and message.chat.title) or "",
        is_forum=bool(message and message.chat.is_forum),
        sender=profile_of(query.from_user),
        language=language_for(query.from_user.language_code),
        touch=Touch(query.id, tapped, query.api_kwargs[KEYBOARD], query.data or "", monotonic()),
        arguments=arguments,
        was_asked_for_by_sender=asked is not None and asked.from_user == query.from_user,
        was_asked_for_anonymously=asked is not None and asked.sender_chat == asked.chat,
    )
