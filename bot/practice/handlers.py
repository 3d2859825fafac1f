"""/practice."""

from bot.core.requests import allowed_chats
from bot.core.requests.request import Request
from bot.practice import actions
from bot.table.handlers.tables import settle_menu, show_table


async def practice(request: Request) -> None:
    await allowed_chats.check_guest(request)
    if request.table_room:
        await show_table(request)
        return
    await request.run(actions.open_practice, request.chat, request.actor)
    settle_menu(request)
