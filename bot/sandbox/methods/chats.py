"""A chat's settings, who is in it, and leaving it."""

from bot.sandbox import wire
from bot.sandbox.access import reach_chat
from bot.sandbox.chat import Chat
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.profiles import UserProfile
from bot.sandbox.request import Request


def get_chat(request: Request) -> Json:
    chat = reach_chat(request, only_to_read=True)
    details = wire.chat_details(
        chat, slow_mode_seconds=chat.slow_mode_seconds, photos_allowed=chat.photos_allowed
    )
    return details | wire.chat(chat, request.params["chat_id"])


def get_chat_member(request: Request) -> Json:
    """Telegram promises this only to an admin bot, so another learns only of itself and admins."""
    world, chat = request.world, reach_chat(request)
    user_id = request.params.get("user_id", 0)
    if user_id == world.bot_id:
        return wire.member(wire.bot_user(world), chat.bot_status)
    if user_id not in world.people:
        raise bad_request("user not found")
    if not (chat.is_private or chat.bot_status == "administrator" or user_id in chat.admins):
        raise bad_request("CHAT_ADMIN_REQUIRED")
    return _member(chat, world.people[user_id])


def get_chat_administrators(request: Request) -> list[Json]:
    chat = reach_chat(request)
    if chat.is_private:
        raise bad_request("there are no administrators in the private chat")
    named = (person for person in chat.admins.values() if person.id not in chat.anonymous_admins)
    admins = [_member(chat, person) for person in named]
    if chat.bot_status == "administrator":
        admins.append(wire.member(wire.bot_user(request.world), chat.bot_status))
    return admins


def leave_chat(request: Request) -> bool:
    chat = reach_chat(request)
    if chat.is_private:
        raise bad_request("chat member status can't be changed in private chats")
    chat.set_bot_status("left", by=None)
    return True


def _member(chat: Chat, person: UserProfile) -> Json:
    if person.id in chat.admins:
        status = "creator" if person is chat.founder else "administrator"
    else:
        status = "member" if person.id in chat.members else "left"
    return wire.member(wire.user(person), status)
