"""Coming and going."""

from collections.abc import Callable
from typing import TypeAlias

from bot.core.actor import Actor
from bot.core.answers import Question
from bot.core.context import Context
from bot.core.requests.amounts import parse_amounts
from bot.core.requests.request import Request, Tap
from bot.layout.buttons import unpack
from bot.table.actions import seats
from bot.table.actions.seats import BuyIn
from bot.table.buttons import Verb
from bot.table.screens.notices import refill_offer
from engine.table.money import FULL_WALLET
from storage.tables.rooms import Room

_Buy: TypeAlias = Callable[[Context, int, Actor, BuyIn, Question | None], Room | Question]


async def join(request: Request) -> None:
    room = request.room
    seat = room.table.find(room.player_of(request.profile.user_id))
    if seat and seat.away and seat.player not in room.table.short:
        await come_back(request, _typed_amount(request))
    elif bought := await _buy(request, seats.join):
        _welcome(request, bought)


async def buy_chosen(tap: Tap) -> None:
    had_a_place = tap.room.table.find(tap.room.player_of(tap.asker))
    if bought := await _buy(tap, seats.buy_chosen):
        (_tell_stack if had_a_place else _welcome)(tap, bought)


async def rebuy(request: Request) -> None:
    if bought := await _buy(request, seats.rebuy):
        _tell_stack(request, bought)


async def refill(tap: Tap) -> None:
    await tap.run(seats.refill, tap.room.id, tap.actor, tap.number(0))
    tap.answer("refilled", coins=FULL_WALLET, amount=tap.number(0))


async def leave(request: Request) -> None:
    room_id, player = request.room.id, request.player
    room: Room | Question | None
    if isinstance(request, Tap):
        room = await request.run_or_ask(seats.leave, room_id, request.actor)
    else:  # Nobody types it by accident.
        room = await request.run(seats.leave, room_id, request.actor, seats.CONFIRM_LEAVE)
    if isinstance(room, Room) and not request.room.table.find(player):
        request.answer("stepped-down")
    elif isinstance(room, Room):
        request.answer("left-after-hand" if room.table.find(player) else "left")


async def sit_out(request: Request) -> None:
    room = await request.run(seats.set_away, request.room.id, request.actor, True)
    if room.table.find(request.player) is None:
        request.answer("seat-given-away")
    else:
        request.answer("sat-out-for-good" if room.table.waiting else "sat-out")


async def come_back(request: Request, unbought: int | None = None) -> None:
    """`unbought` is the amount of a /join by someone who still has their seat and their chips."""
    was_away = request.room.table.seat(request.player).away
    table = (await request.run(seats.set_away, request.room.id, request.actor, False)).table
    may_win = table.running and table.running.is_live(request.player)
    if table.is_short(table.seat(request.player)) and not may_win:
        request.answer("came-back-short" if table.running else "you-are.short")
    elif unbought:
        stack = table.seat(request.player).stack
        request.answer("came-back-without-buying", stack=stack, amount=str(unbought))
    else:
        request.answer("came-back" if was_away else "not-away")


async def _buy(request: Request, buy: _Buy) -> Room | None:
    """Change coins into chips. Someone who has too few is offered a refill instead."""
    room_id = request.room.id
    if isinstance(request, Tap):
        shown = None if unpack(request.touch.data)[0] == Verb.SIT else request.number(0)
        return await request.run_or_ask(buy, room_id, request.actor, BuyIn(shown, by_button=True))
    result = await request.run(buy, room_id, request.actor, BuyIn(_typed_amount(request)), None)
    if isinstance(result, Room):
        return result
    request.show(refill_offer(request.words, room_id, result.values), brief=True)
    return None


def _typed_amount(request: Request) -> int | None:
    amounts = parse_amounts(request.rest, 1) if request.rest else []
    return amounts[0] if amounts else None


def _tell_stack(request: Request, room: Room) -> None:
    seat = room.table.seat(request.player)
    request.answer("rebuy-later" if seat.rebuy else "rebought", stack=seat.stack, chips=seat.rebuy)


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
