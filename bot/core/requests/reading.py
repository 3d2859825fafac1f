"""Turning Telegram's messages and queries into requests."""

from telegram import CallbackQuery, Message, User
from telegram.constants import ChatID

from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.core.requests.touches import Touch
from bot.core.requests.typed import Typed
from bot.core.services import Services
from bot.intake.dispatch import KEYBOARD
from bot.locales import language_for, words
from bot.outbox.client import Posted
from bot.outbox.replies import Place
from bot.tasks import monotonic
from engine.refusal import Reason, Refusal
from storage.core import groups
from storage.core.groups import Group
from storage.core.people import Profile
from storage.db.database import Transaction
from storage.tables.rooms import Room

MAX_GROUPS = 30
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
        sender=profile_of(query.from_user),
        language=language_for(query.from_user.language_code),
        touch=Touch(query.id, tapped, query.api_kwargs[KEYBOARD], query.data or "", monotonic()),
        arguments=arguments,
        was_asked_for_by_sender=asked is not None and asked.from_user == query.from_user,
        was_asked_for_anonymously=asked is not None and asked.sender_chat == asked.chat,
    )


async def locate(request: Request) -> None:
    """Find the group and the table in a request's place, and the language to answer in."""
    chat_id = request.place.chat_id
    if room := request.services.croupier.rooms.at(chat_id, request.place.topic):
        request.table_room, request.group, language = room, room.group, room.group.language
    else:
        request.group, language = await request.services.database.read(
            lambda tx: _find(tx, chat_id)
        )
    if language:
        request.language = language


def locate_own_table(command: Command) -> None:
    """Find the table that a private command means.

    That is the chat's practice table, unless it is the sender's turn in a group. Without one, it is
    the table at which they sit; and of several, the one at which they are in a hand.
    """
    user_id, practice = command.place.chat_id, command.table_room
    theirs = [room for room in command.services.croupier.rooms.seating(user_id) if room != practice]
    playing = [room for room in theirs if room.table.is_dealt_in(room.player_of(user_id) or 0)]
    if practice:
        meant = [practice, *(room for room in playing if room.is_turn_of(user_id))]
    else:
        meant = playing or theirs
    if len(meant) > 1:
        raise Declined("which-table")
    for room in meant:
        _direct(command, room)


async def locate_table(tap: Tap) -> None:
    """Find the table that a button names. It counts only in its group, or for its own players."""
    room, chat_id = tap.services.croupier.rooms.get(tap.number(0)), tap.place.chat_id
    is_open = room is not None and not room.table.closed
    if room and is_open and (room.group.is_chat(chat_id) or _is_own_chat(tap, room)):
        _direct(tap, room)
        tap.arguments = tap.arguments[1:]
    else:
        await locate(tap)
        raise Refusal(Reason.OUT_OF_DATE)


def groups_in_view(tx: Transaction, request: Request) -> list[Group]:
    """The groups that may be spoken of in a request's chat: in private, all of the sender's."""
    if request.is_private:
        return groups.of_user(tx, request.profile.user_id)[:MAX_GROUPS]
    return [request.group] if request.group else []


def _direct(request: Request, room: Room) -> None:
    request.table_room, request.group = room, room.group
    request.language = words(room.group.language).language


def _is_own_chat(tap: Tap, room: Room) -> bool:
    user_id = tap.profile.user_id
    return tap.place.chat_id == user_id and room.table.find(room.player_of(user_id)) is not None


def _find(tx: Transaction, chat_id: int) -> tuple[Group | None, str | None]:
    """A chat's group and language. A private chat follows its owner's newest group."""
    group = groups.find(tx, chat_id)
    candidates = [group, *(groups.of_user(tx, chat_id) if chat_id > 0 else ())]
    return group, next((known.language for known in candidates if known and known.language), None)
