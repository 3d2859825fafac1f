"""Coming and going."""

from collections.abc import Callable

from bot.croupier import Declined, Work, tables
from bot.handlers.request import Command, Request, Tap
from bot.handlers.typed import parse_amounts
from bot.render.pages import refill_offer
from engine.refusal import Reason, Refusal
from engine.table import seating
from storage.people import Profile
from storage.rooms import Room
from storage.wallets import FULL_WALLET


async def join(request: Request) -> None:
    room = request.room
    seat = room.table.find(room.player_of(request.profile.user_id))
    if seat and seat.away:
        await come_back(request)
    elif bought := await _buy(request, tables.join):
        _welcome(request, bought)


async def rebuy(request: Request) -> None:
    table = request.room.table
    seat = table.seat(request.player())
    if isinstance(request, Tap) and not table.is_short(seat):  # It may be a double tap.
        raise Declined("rebuy-not-needed")
    if bought := await _buy(request, tables.rebuy):
        seat = bought.table.seat(seat.player)
        request.answer(
            "rebuy-later" if seat.rebuy else "rebought", stack=seat.stack, chips=seat.rebuy
        )


async def refill(tap: Tap) -> None:
    await tap.run(lambda work: tables.refill(work, tap.room.id, tap.profile))
    tap.answer("refilled", coins=FULL_WALLET)


async def leave(request: Request) -> None:
    room_id, player = request.room.id, request.player()

    def go(work: Work) -> Room:
        deal = work.floor.open(room_id).table.running
        if isinstance(request, Tap) and deal and deal.is_live(player):
            request.confirm("confirm-leave")
        return tables.leave(work, room_id, player)

    room = await request.run(go)
    request.answer("left-after-hand" if room.table.find(player) else "left")


async def sit_out(request: Request) -> None:
    room = await _set_away(request, True)
    if room.table.find(request.player()) is None:
        request.answer("seat-given-away")
    else:
        request.answer("sat-out-for-good" if room.table.waiting else "sat-out")


async def come_back(request: Request) -> None:
    room = await _set_away(request, False)
    request.answer("you-are.short" if request.player() in room.table.short else "came-back")


async def _set_away(request: Request, away: bool) -> Room:
    player = request.player()
    return await request.change(lambda table: seating.set_away(table, player, away))


async def _buy(
    request: Request, buy: Callable[[Work, int, Profile, int | None], Room]
) -> Room | None:
    """Change coins into chips. Someone who has too few is offered a refill instead."""
    room, profile = request.room, request.profile
    amounts = parse_amounts(request.rest, 1) if isinstance(request, Command) else []
    try:
        return await request.run(
            lambda work: buy(work, room.id, profile, next(iter(amounts), None))
        )
    except Refusal as refusal:
        if refusal.reason is not Reason.BROKE or room.table.setup.min_buy_in > FULL_WALLET:
            raise
        figures = refusal.figures | {"coins": FULL_WALLET}
    tables.check_broke(request.services.croupier.floor, room, profile.user_id, figures["wallet"])
    if isinstance(request, Tap):
        request.confirm("confirm-refill", **figures)
        await refill(request)
    else:
        offer = request.words.text("refill-offer", **figures)
        request.show(refill_offer(request.words, room.id, offer), brief=True)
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
