"""Who is in charge of a table, which a handler may have to find out from Telegram."""

from dataclasses import replace

from bot.core.actor import Actor
from bot.core.requests.allowed_chats import check_guest
from bot.core.requests.request import Request


async def with_role(request: Request, *, host_will_do: bool = True) -> Actor:
    """The actor, with whether they are an admin. Telegram is asked only if that could matter."""
    actor, room = request.actor, request.table_room
    if actor.is_admin and request.is_private:
        await check_guest(request)
    if actor.is_admin or actor.sender is None or (host_will_do and actor.hosts(room)):
        return actor
    chat_id = room.chat_id if room else request.place.chat_id
    return replace(actor, is_admin=await request.services.admins.include(chat_id, request.asker))


async def check_in_charge(request: Request) -> Actor:
    """For what only those in charge may see. An action makes its own check."""
    actor = await with_role(request)
    actor.check_in_charge(request.table_room)
    return actor
