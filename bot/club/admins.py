"""Asking whether someone is an admin, where being a table's host counts for nothing."""

from dataclasses import replace

from bot.core.actor import Actor
from bot.core.requests.request import Request


async def with_admin_role(request: Request) -> Actor:
    actor = request.actor
    if actor.is_admin or actor.sender is None:
        return actor
    is_admin = await request.services.admins.include(request.place.chat_id, request.asker)
    return replace(actor, is_admin=is_admin)
