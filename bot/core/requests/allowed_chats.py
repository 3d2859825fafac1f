"""Whom a private bot serves: the chats in ALLOWED_CHATS, and those who play in them."""

from bot.core import chats
from bot.core.answers import Declined
from bot.core.requests.request import Request
from bot.core.services import Services
from bot.layout.screen import Screen
from bot.locales import Words
from bot.outbox.replies import Place
from storage.core import groups
from storage.core.groups import Group
from storage.db.database import Transaction


def admits(services: Services, chat_id: int, group: Group | None) -> bool:
    """Whether ALLOWED_CHATS lets a chat in, under its present id or the one before an upgrade."""
    allowed = services.settings.allowed_chats
    return not allowed or chat_id in allowed or bool(group and any(map(group.is_chat, allowed)))


async def turn_away(services: Services, place: Place, group: Group | None, words: Words) -> None:
    """Tell a group that is not allowed its id, once."""
    chat_id = place.chat_id
    if group and group.refused:
        return
    if await services.croupier.run(chats.refuse, chat_id):
        services.replies.send(place, Screen(words.html("chat-not-allowed", id=str(chat_id))))


async def check_guest(request: Request) -> None:
    """In a private chat, a private bot serves only those who play in one of its groups."""
    services, user_id = request.services, request.place.chat_id

    def plays_in_a_group(tx: Transaction) -> bool:
        theirs = groups.of_user(tx, user_id)
        return any(admits(services, group.chat_id or 0, group) for group in theirs)

    if not (admits(services, user_id, None) or await services.database.read(plays_in_a_group)):
        raise Declined("private-bot")
