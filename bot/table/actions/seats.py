"""Actions of coming and going: buying chips, sitting out, leaving and being sent away."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.context import Context
from bot.table.actions.payout import conclude
from engine.computer import Level
from engine.refusal import Reason, Refusal
from engine.table import dealing, host_role, seating
from engine.table.money import FULL_WALLET, PlayerId, is_computer
from engine.table.state import Table
from storage.core import people
from storage.history import hands
from storage.money import ledger, wallets
from storage.tables.rooms import Room

CONFIRM_LEAVE = Question("confirm-leave")
NEW_FOR_HANDS = 3

_Buy: TypeAlias = Callable[[Table, PlayerId, int, int | None], Table]


class BuyIn(NamedTuple):
    """How many chips are asked for: by default, the table's offer."""

    amount: int | None = None
    by_button: bool = False
    """A button's amount is the most to take, since it is the same for every wallet.

    One that shows no amount asks first.
    """


def join(
    context: Context, room_id: int, actor: Actor, order: BuyIn, confirmed: Question | None
) -> Room | Question:
    """Buy in. For someone seated whose stack is too short to play, that is a rebuy and a return."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    room = replace(room, people=people.by_id(context.tx, room.people))  # The name may be new.
    if player in room.table.short:
        buy: _Buy = _top_up_and_return
    elif order.amount and not order.by_button and seating.has_yet_to_play(room.table, player):
        buy = seating.change_buy_in
    else:
        buy = _sitting_down(context, room, actor, player)
    return _buy_or_ask(context, room, player, coins, buy, order, confirmed)


def rebuy(
    context: Context, room_id: int, actor: Actor, order: BuyIn, confirmed: Question | None
) -> Room | Question:
    """Add to a stack. The button is everyone's, and serves only those who need it."""
    room = context.rooms.open(room_id)
    if not room.table.is_short(room.table.seat(actor.player_in(room))) and order.by_button:
        raise Declined("rebuy-not-needed")
    player, coins = enrol(context, room, actor)
    return _buy_or_ask(context, room, player, coins, seating.rebuy, order, confirmed)


def buy_chosen(
    context: Context, room_id: int, actor: Actor, order: BuyIn, confirmed: Question | None
) -> Room | Question:
    """Sit down with an amount, change to it before playing, or else add it to a stack."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    if seating.has_yet_to_play(room.table, player):
        return context.save(room, seating.change_buy_in(room.table, player, coins, order.amount))
    seat = room.table.find(player)
    if seat is None or player in room.table.short:
        return join(context, room_id, actor, order, confirmed)
    question = Question("confirm-more", amount=min(order.amount or 0, coins))
    if coins and (seat.unplayed or seat.rebuy) and confirmed != question:
        return question
    return _buy_or_ask(context, room, player, coins, seating.rebuy, order, confirmed)


def refill(context: Context, room_id: int, actor: Actor, amount: int) -> Room:
    """Refill the wallet of a player who cannot afford the table, and buy in."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    _check_broke(context, room, player, coins)
    wallets.refill(context.tx, room.group.id, player, context.now)
    buy = seating.rebuy if room.table.find(player) else _sitting_down(context, room, actor, player)
    return context.save(room, buy(room.table, player, FULL_WALLET, amount))


def set_away(context: Context, room_id: int, actor: Actor, away: bool) -> Room:
    room = context.rooms.open(room_id)
    return context.save(room, seating.set_away(room.table, actor.player_in(room), away))


def leave(
    context: Context, room_id: int, actor: Actor, confirmed: Question | None
) -> Room | Question:
    """Leave the table. Where that folds a hand, it must be confirmed.

    A host who has no seat gives up that role.
    """
    room = context.rooms.open(room_id)
    player, deal = actor.player_in(room), room.table.running
    if player == room.table.host and not room.table.find(player):
        return context.save(room, host_role.step_down(room.table, player, for_good=True))
    if deal and deal.is_live(player) and confirmed != CONFIRM_LEAVE:
        return CONFIRM_LEAVE
    return conclude(context, room, dealing.leave(room.table, player))


def kick(context: Context, room_id: int, actor: Actor, player: PlayerId) -> Room:
    """Whoever may seat a computer player may remove one. A person who has left can be barred."""
    room = context.rooms.open(room_id)
    if is_computer(player):
        actor.check_at_table(room)
    else:
        actor.check_in_charge(room)
    if not (room.table.find(player) or wallets.member(context.tx, room.group.id, player)):
        raise Declined("kick-absent")
    if actor.sender and player == room.player_of(actor.sender.user_id):
        raise Declined("kick-self")
    if player == room.table.host and not actor.is_admin:
        raise Declined("kick-host")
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


def hints_for(context: Context, player: PlayerId) -> int:
    """For how many hands someone who sits down is still new to the game."""
    return NEW_FOR_HANDS - len(hands.latest_of_person(context.tx, player, NEW_FOR_HANDS))


def _sitting_down(context: Context, room: Room, actor: Actor, player: PlayerId) -> _Buy:
    if room.mark_of(actor.profile.user_id) in room.table.marks.values():
        raise Refusal(Reason.KICKED)
    return partial(seating.join, hints=hints_for(context, player))


def _top_up_and_return(table: Table, player: PlayerId, coins: int, amount: int | None) -> Table:
    return seating.set_away(seating.rebuy(table, player, coins, amount), player, away=False)


def _buy_or_ask(
    context: Context,
    room: Room,
    player: PlayerId,
    coins: int,
    buy: _Buy,
    order: BuyIn,
    confirmed: Question | None,
) -> Room | Question:
    """Ask first where it takes a refill, or more than a button said."""
    setup = room.table.setup
    wanted = (order.by_button and order.amount) or setup.offered_buy_in
    amount = (min(wanted, coins) or wanted) if order.by_button else order.amount
    try:
        table = buy(room.table, player, coins, amount)
        if order.amount or not order.by_button:
            return context.save(room, table)
        amount = min(wanted, coins)
        question = Question("confirm-join", amount=amount)
    except Refusal as refusal:
        if refusal.reason is Reason.BUY_IN_TOO_SMALL and order.by_button:
            amount = min(setup.offered_buy_in, coins)
            question = Question("confirm-buy-in", amount=amount)
        elif refusal.reason is Reason.BROKE and setup.offered_buy_in <= FULL_WALLET:
            _check_broke(context, room, player, coins)
            is_possible = setup.min_buy_in <= (order.amount or 0) <= FULL_WALLET
            amount = order.amount if order.amount and is_possible else setup.offered_buy_in
            question = Question(
                "confirm-refill", **refusal.figures, coins=FULL_WALLET, amount=amount
            )
        else:
            raise
    if confirmed != question:
        return question
    if amount > coins:
        wallets.refill(context.tx, room.group.id, player, context.now)
    return context.save(room, buy(room.table, player, max(coins, amount), amount))


def _check_broke(context: Context, room: Room, player: PlayerId, coins: int) -> None:
    """Decline a refill to someone who could afford the table with their chips in the group."""
    chips = sum(other.table.chips_of(player) for other in context.rooms.in_chat(room.chat_id))
    least = room.table.setup.min_buy_in
    if coins >= FULL_WALLET or coins + chips >= least:
        raise Declined("refill-not-needed", least=least, total=coins + chips)
