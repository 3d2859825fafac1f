"""Opening, starting and closing a table, and seating computer players at it."""

from contextlib import suppress

from bot.core.answers import Declined
from bot.core.requests import permissions
from bot.core.requests.amounts import parse_stakes
from bot.core.requests.request import Command, Request, Tap
from bot.locales import in_any_language
from bot.table.actions import seats, tables
from bot.table.screens.menus import more_menu
from bot.table.screens.scene import scene_of
from engine.computer import Level
from storage.tables.rooms import Room


async def new_table(request: Request) -> None:
    table = request.table_room.table if request.table_room else None
    word, rest = (request.word, request.rest) if isinstance(request, Command) else ("", "")
    if table and not (table.deserted or rest) and word in in_any_language("deals-at-a-table"):
        await deal(request)
        return
    ante, cap = parse_stakes(rest)
    await request.run(tables.open_table, request.chat, request.actor, ante, cap)
    settle_menu(request)


async def show_table(request: Request) -> None:
    request.services.display.move_down(request.room.id)


async def deal(request: Request) -> None:
    after = request.number(0) if isinstance(request, Tap) else request.room.table.hands_dealt
    await request.run(tables.deal, request.room.id, request.actor, after)


async def add_computer(request: Request) -> None:
    room_id, beside = request.room.id, request.number(0) if isinstance(request, Tap) else None
    room = await request.run(seats.add_computer, room_id, request.actor, _level(request), beside)
    if isinstance(request, Tap) and request.message != request.services.display.posted(room_id):
        request.turn_page(more_menu(scene_of(room, language=request.words)))
    if isinstance(request, Tap) or room.table.running:
        request.answer("computer-seated", name=scene_of(room).names[room.table.seats[-1].player])


async def close(command: Command) -> None:
    actor = command.actor if command.room.table.deserted else await permissions.with_role(command)
    room = await command.run(tables.close, command.room.id, actor, tables.CONFIRM_CLOSE)
    if isinstance(room, Room) and room.table.running:
        command.answer("closing-after-hand")


def settle_menu(request: Request) -> None:
    """A chat with a table has a language, and its menu follows."""
    request.services.menus.set_for_chat(request.place.chat_id, request.words.language)


def _level(request: Request) -> Level:
    if isinstance(request, Tap):
        return Level(request.word(1, list(Level)))
    named = {word: level for level in Level for word in in_any_language(f"level.{level}")}
    with suppress(KeyError):
        return named[request.rest.lower()] if request.rest else Level.STRONG
    raise Declined("no-such-level")
