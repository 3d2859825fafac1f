"""Actions of coming and going: buying chips, sitting out, leaving and being sent away."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.context import Context
from bot.table.actions.payout import conclude
from engine.computer import Level
from engine.refusal import Reason, Refusal
from engine.table import dealing, seating
from engine.table.money import FULL_WALLET, PlayerId, is_computer
from storage.core import people
from storage.money import ledger, wallets
from storage.tables.rooms import Room

CONFIRM_LEAVE = Question("confirm-leave")


class BuyIn(NamedTuple):
    """How many chips are asked for: by default, the table's offer."""

    amount: int | None = None
    by_button: bool = False
    """A button's amount is the most to take, since it is the same for every wallet."""


def join(
    context: Context, room_id: int, actor: Actor, order: BuyIn, confirmed: Question | None
) -> Room | Question:
    """Buy in. For someone seated whose stack is too short to play, that is a rebuy and a return."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    room = replace(room, people=people.by_id(context.tx, room.people))  # The name may be new.
    buy = _top_up_and_return if player in room.table.short else _sit_down
    return _buy_or_ask(context, room, player, coins, buy, order, confirmed)


def rebuy(
    context: Context, room_id: int, actor: Actor, order: BuyIn, confirmed: Question | None
) -> Room | Question:
    """Add to a stack. The button is everyone's, and serves only those who need it."""
    room = context.rooms.open(room_id)
    if not room.table.is_short(room.table.seat(actor.player_in(room))) and order.by_button:
        raise Declined("rebuy-not-needed")
    return _buy_or_ask(context, room, *enrol(context, room, actor), _top_up, order, confirmed)


def refill(context: Context, room_id: int, actor: Actor, amount: int) -> Room:
    """Refill the wallet of a player who cannot afford the table, and buy in."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    _check_broke(context, room, player, coins)
    wallets.refill(context.tx, room.group.id, player, context.now)
    buy = _top_up if room.table.find(player) else _sit_down
    return buy(context, room, player, FULL_WALLET, amount)


def set_away(context: Context, room_id: int, actor: Actor, away: bool) -> Room:
    room = context.rooms.open(room_id)
    return context.save(room, seating.set_away(room.table, actor.player_in(room), away))


def leave(
    context: Context, room_id: int, actor: Actor, confirmed: Question | None
) -> Room | Question:
    """Leave the table. Where that folds a hand, it must be confirmed."""
    room = context.rooms.open(room_id)
    player, deal = actor.player_in(room), room.table.running
    if deal and deal.is_live(player) and confirmed != CONFIRM_LEAVE:
        return CONFIRM_LEAVE
    return conclude(context, room, dealing.leave(room.table, player))


def kick(context: Context, room_id: int, actor: Actor, player: PlayerId) -> Room:
    room = context.rooms.open(room_id)
    actor.check_in_charge(room)
    if room.table.find(player) is None:
        raise Declined("kick-absent")
    return conclude(context, room, seating.kick(room.table, player))


def readmit(context: Context, room_id: int, actor: Actor, player: PlayerId) -> Room:
    room = context.rooms.open(room_id)
    actor.check_in_charge(room)
    return context.save(room, seating.readmit(room.table, player))


def add_computer(
    context: Context, room_id: int, actor: Actor, level: Level, beside: int | None
) -> Room:
    """Seat a computer player. A button names how many it saw, so that it seats only one."""
    room = context.rooms.open(room_id)
    actor.check_at_table(room)
    if beside not in (None, sum(is_computer(seat.player) for seat in room.table.seats)):
        raise Refusal(Reason.OUT_OF_DATE)
    return context.save(room, seating.add_computer(room.table, level))


def enrol(context: Context, room: Room, actor: Actor) -> tuple[PlayerId, int]:
    """The actor as a player in this room, and the coins in their wallet."""
    player = people.meet(context.tx, actor.profile).id
    wallets.enrol(context.tx, room.group.id, player, context.now)
    return player, ledger.wallet(context.tx, room.group.id, player)


def _sit_down(
    context: Context, room: Room, player: PlayerId, coins: int, amount: int | None
) -> Room:
    return context.save(room, seating.join(room.table, player, coins, amount))


def _top_up(context: Context, room: Room, player: PlayerId, coins: int, amount: int | None) -> Room:
    return context.save(room, seating.rebuy(room.table, player, coins, amount))


def _top_up_and_return(
    context: Context, room: Room, player: PlayerId, coins: int, amount: int | None
) -> Room:
    table = seating.rebuy(room.table, player, coins, amount)
    return context.save(room, seating.set_away(table, player, away=False))


def _buy_or_ask(
    context: Context,
    room: Room,
    player: PlayerId,
    coins: int,
    buy: Callable[[Context, Room, PlayerId, int, int | None], Room],
    order: BuyIn,
    confirmed: Question | None,
) -> Room | Question:
    """Ask first where it takes a refill, or more than a button said."""
    offered = room.table.setup.offered_buy_in
    try:
        amount = min(order.amount or 0, coins) if order.by_button else order.amount
        return buy(context, room, player, coins, amount)
    except Refusal as refusal:
        if refusal.reason is Reason.BUY_IN_TOO_SMALL and order.by_button:
            amount = min(offered, coins)
            question = Question("confirm-buy-in", amount=amount)
        elif refusal.reason is Reason.BROKE and offered <= FULL_WALLET:
            _check_broke(context, room, player, coins)
            amount, figures = offered, refusal.figures
            question = Question("confirm-refill", **figures, coins=FULL_WALLET, amount=amount)
        else:
            raise
    if confirmed != question:
        return question
    if amount > coins:
        wallets.refill(context.tx, room.group.id, player, context.now)
    return buy(context, room, player, max(coins, amount), amount)


def _check_broke(context: Context, room: Room, player: PlayerId, coins: int) -> None:
    """Decline a refill to someone who could afford the table with their chips in the group."""
    chips = sum(other.table.chips_of(player) for other in context.rooms.in_chat(room.chat_id))
    least = room.table.setup.min_buy_in
    if coins >= FULL_WALLET or coins + chips >= least:
        raise Declined("refill-not-needed", least=least, total=coins + chips)
