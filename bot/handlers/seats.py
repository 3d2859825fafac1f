"""Coming and going."""

from collections.abc import Callable
from typing import TypeAlias

from bot.croupier import Actor, Context, Question, seats
from bot.handlers.request import Command, Request, Tap
from bot.handlers.typed import parse_amounts
from bot.render.pages import refill_offer
from storage.rooms import Room
from storage.wallets import FULL_WALLET

_Buy: TypeAlias = Callable[[Context, int, Actor, int | None, Question | None], Room | Question]


async def join(request: Request) -> None:
    room = request.room
    seat = room.table.find(room.player_of(request.profile.user_id))
    if seat and seat.away:
        await come_back(request)
    elif bought := await _buy(request, seats.join):
        _welcome(request, bought)


async def rebuy(request: Request) -> None:
    buy = seats.rebuy_if_short if isinstance(request, Tap) else seats.rebuy
    if bought := await _buy(request, buy):
        seat = bought.table.seat(request.player)
        key = "rebuy-later" if seat.rebuy else "rebought"
        request.answer(key, stack=seat.stack, chips=seat.rebuy)


async def refill(tap: Tap) -> None:
    await tap.run(seats.refill, tap.room.id, tap.actor)
    tap.answer("refilled", coins=FULL_WALLET)


async def leave(request: Request) -> None:
    room_id, player = request.room.id, request.player
    room: Room | Question | None
    if isinstance(request, Tap):
        room = await request.run_or_ask(seats.leave, room_id, request.actor)
    else:  # Nobody types it by accident.
        room = await request.run(seats.leave, room_id, request.actor, seats.CONFIRM_LEAVE)
    if isinstance(room, Room):
        request.answer("left-after-hand" if room.table.find(player) else "left")


async def sit_out(request: Request) -> None:
    room = await request.run(seats.set_away, request.room.id, request.actor, True)
    if room.table.find(request.player) is None:
        request.answer("seat-given-away")
    else:
        request.answer("sat-out-for-good" if room.table.waiting else "sat-out")


async def come_back(request: Request) -> None:
    room = await request.run(seats.set_away, request.room.id, request.actor, False)
    request.answer("you-are.short" if request.player in room.table.short else "came-back")


async def _buy(request: Request, buy: _Buy) -> Room | None:
    """Change coins into chips. Someone who has too few is offered a refill instead."""
    room_id = request.room.id
    if isinstance(request, Tap):
        return await request.run_or_ask(buy, room_id, request.actor, None)
    assert isinstance(request, Command)
    amount = next(iter(parse_amounts(request.rest, 1)), None)
    result = await request.run(buy, room_id, request.actor, amount, None)
    if isinstance(result, Room):
        return result
    offer = request.words.text("refill-offer", **result.values)
    request.show(refill_offer(request.words, room_id, offer), brief=True)
    return None


def _welcome(request: Request, room: Room) -> None:
    table, player = room.table, room.player_of(request.profile.user_id)
    assert player
    seat = table.seat(player)
    if seat in table.waiting:
        request.answer("joined-waiting", place=table.waiting.index(seat) + 1)
    elif table.running:
        request.answer("joined-watching", stack=seat.stack)
    elif isinstance(request, Tap):  # A typed /join is answered by the table itself.
        request.answer("joined", stack=seat.stack)
