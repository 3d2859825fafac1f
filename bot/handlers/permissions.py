"""What a handler must find out before it asks: the allowed chats, and who is an admin."""

from dataclasses import replace

from bot.croupier import Actor, Declined, chats
from bot.handlers.request import Request
from bot.handlers.services import Services
from bot.locales import Words
from bot.outbox.replies import Place
from bot.render.screen import Screen
from storage import groups, people
from storage.database import Transaction
from storage.groups import Group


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
        person = people.find(tx, user_id)
        theirs = groups.of_person(tx, person.id) if person else []
        return any(admits(services, group.chat_id or 0, group) for group in theirs)

    if not (admits(services, user_id, None) or await services.database.read(plays_in_a_group)):
        raise Declined("private-bot")


async def with_rank(request: Request) -> Actor:
    """The actor, with whether they are an admin. Telegram is asked only if that could matter."""
    actor, room = request.actor, request.table_room
    if actor.is_admin and request.is_private:
        await check_guest(request)
    if actor.is_admin or actor.hosts(room) or actor.sender is None:
        return actor
    chat_id = room.chat_id if room else request.place.chat_id
    return replace(
        actor, is_admin=await request.services.admins.include(chat_id, actor.sender.user_id)
    )


async def check_in_charge(request: Request) -> Actor:
    """For what only those in charge may see. An action makes its own check."""
    actor = await with_rank(request)
    actor.check_in_charge(request.table_room)
    return actor
