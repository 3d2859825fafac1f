"""Whether the bot may reach a chat, and write in it."""

import math

from bot.sandbox.chat import Chat
from bot.sandbox.errors import bad_request, forbidden, too_many_requests
from bot.sandbox.request import Request


def reach_chat(request: Request, *, only_to_read: bool = False) -> Chat:
    """The chat that a call names, if the bot has any business there.

    A group that has become a supergroup can still be read under its old id.
    """
    chat_id = request.params.get("chat_id")
    if chat_id is None:
        raise bad_request("chat_id is empty")
    chat = request.chats.get(chat_id)
    if chat is None:
        raise bad_request("chat not found")
    if chat_id != chat.id and not only_to_read:
        raise bad_request(
            "group chat was upgraded to a supergroup chat", migrate_to_chat_id=chat.id
        )
    if chat.is_private:
        _check_private(chat)
    else:
        _check_group(chat)
    return chat


def check_may_send(chat: Chat, topic: int | None, *, photo: bool) -> None:
    if chat.bot_status == "restricted" or (photo and not chat.photos_allowed):
        what = "photos" if photo else "text messages"
        raise bad_request(f"not enough rights to send {what} to the chat")
    if chat.direct_messages:
        raise bad_request("channel direct messages topic must be specified")
    if topic is not None and topic not in chat.topics:
        raise bad_request("message thread not found")
    _check_topic_open(chat, topic)


def check_slow_mode(chat: Chat, now: float) -> None:
    wait = chat.bot_sent_at + chat.slow_mode_seconds - now
    if chat.slow_mode_seconds and wait > 0 and chat.bot_status != "administrator":
        raise too_many_requests(math.ceil(wait))


def check_may_edit(chat: Chat, topic: int | None, *, photo: bool) -> None:
    if chat.bot_status == "restricted":
        raise bad_request("CHAT_WRITE_FORBIDDEN")
    check_may_send(chat, topic, photo=photo)


def _check_topic_open(chat: Chat, topic: int | None) -> None:
    if topic and chat.topics[topic] == "closed" and chat.bot_status != "administrator":
        raise bad_request("TOPIC_CLOSED")


def _check_private(chat: Chat) -> None:
    person = chat.founder
    if person.deactivated:
        raise forbidden("user is deactivated")
    if chat.bot_status == "kicked":
        raise forbidden("bot was blocked by the user")
    if not person.started and person.met_in_group:
        raise forbidden("bot can't initiate conversation with a user")
    if not person.started:
        raise bad_request("chat not found")


def _check_group(chat: Chat) -> None:
    kind = "supergroup" if chat.is_supergroup else "group"
    if chat.dissolved:
        raise forbidden("the group chat was deleted")
    if chat.bot_status == "kicked":
        raise forbidden(f"bot was kicked from the {kind} chat")
    if chat.bot_status == "left":
        raise forbidden(f"bot is not a member of the {kind} chat")
