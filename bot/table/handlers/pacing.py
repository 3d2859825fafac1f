"""/pause, /resume, more time for a turn, and /last."""

from bot.core.requests import permissions
from bot.core.requests.amounts import parse_hands, parse_minutes
from bot.core.requests.request import Command, Request, Tap
from bot.locales import in_any_language
from bot.table.actions import moves, tables
from bot.table.handlers.typed_moves import hand_of
from bot.table.screens.menus import LAST_HANDS
from engine.table.pacing import MAX_PAUSE_SECONDS
from engine.table.state import Turn


async def pause(request: Request) -> None:
    room_id, most = request.room.id, MAX_PAUSE_SECONDS // 60
    minutes = parse_minutes(request.rest, most) if request.rest else None
    await request.run(tables.pause, room_id, request.actor, 60 * (minutes or most))
    if isinstance(request, Tap):
        request.answer("you-paused")


async def resume(request: Request) -> None:
    room, actor = request.room, request.actor
    if not actor.is_seated(room):
        actor = await permissions.with_role(request)
    await request.run(tables.resume, room.id, actor)


async def add_time(request: Request) -> None:
    if isinstance(request, Tap):
        room = request.room
        taken = (
            request.number(1)
            if request.arguments[1:]
            else (room.table.progress or Turn(0, 0)).taken
        )
        turn = Turn(request.number(0), taken)
    else:
        assert isinstance(request, Command)
        room, deal, _ = hand_of(request)
        turn = deal.turn
    running = (await request.run(moves.add_time, room.id, request.actor, turn)).table.running
    if running and isinstance(request, Tap):
        request.answer("time-added", seconds=running.turn_seconds)


async def last_hands(command: Command) -> None:
    room_id, hands = command.room.id, None
    if command.rest.casefold() not in in_any_language("off-words"):
        hands = parse_hands(command.rest) or LAST_HANDS
    room = await command.run(tables.end_after, room_id, await permissions.with_role(command), hands)
    if room.table.last_hand:
        command.answer("closes-after", number=room.table.last_hand)
    else:
        command.answer("no-last-hand")
