"""Actions of coming and going: buying chips, sitting out, leaving and being sent away."""

from dataclasses import replace

from bot.croupier import next_game
from bot.croupier.answers import Declined, Question
from bot.croupier.context import Context
from bot.croupier.payout import conclude
from bot.croupier.permissions import Actor
from engine.computer import Level
from engine.refusal import Reason, Refusal
from engine.table import dealing, seating
from engine.table.events import Departure
from engine.table.money import PlayerId, is_computer
from storage import ledger, people, wallets
from storage.rooms import Room
from storage.wallets import FULL_WALLET

CONFIRM_LEAVE = Question("confirm-leave")


def join(
    context: Context, room_id: int, actor: Actor, amount: int | None, confirmed: Question | None
) -> Room | Question:
    """Buy in. Someone who has too few coins is asked whether they want a refill."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    room = replace(room, people=people.by_id(context.tx, room.people))  # The name may be new.
    try:
        return _sit_down(context, room, player, coins, amount)
    except Refusal as refusal:
        return _offer_refill(context, room, actor, refusal, confirmed)


def rebuy(
    context: Context, room_id: int, actor: Actor, amount: int | None, confirmed: Question | None
) -> Room | Question:
    """Add to a stack. Someone who has too few coins is asked whether they want a refill."""
    room = context.rooms.open(room_id)
    room.table.seat(actor.player_in(room))
    player, coins = enrol(context, room, actor)
    try:
        return context.save(room, seating.rebuy(room.table, player, coins, amount))
    except Refusal as refusal:
        return _offer_refill(context, room, actor, refusal, confirmed)


def rebuy_if_short(
    context: Context, room_id: int, actor: Actor, amount: int | None, confirmed: Question | None
) -> Room | Question:
    """As `rebuy`, for a button, which must not buy twice if it is tapped twice."""
    room = context.rooms.open(room_id)
    if not room.table.is_short(room.table.seat(actor.player_in(room))):
        raise Declined("rebuy-not-needed")
    return rebuy(context, room_id, actor, amount, confirmed)


def refill(context: Context, room_id: int, actor: Actor) -> Room:
    """Refill the wallet of a player who cannot afford the table, and buy in."""
    room = context.rooms.open(room_id)
    player, coins = enrol(context, room, actor)
    _check_broke(context, room, player, coins)
    wallets.refill(context.tx, room.group.id, player, context.now)
    if room.table.find(player):
        return context.save(room, seating.rebuy(room.table, player, FULL_WALLET))
    return _sit_down(context, room, player, FULL_WALLET, None)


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
    return conclude(context, room, seating.dismiss(room.table, player, Departure.KICKED))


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
    table = seating.join(room.table, player, coins, amount)
    next_game.before_sitting_down(context, room, player)
    return context.save(room, table)


def _offer_refill(
    context: Context, room: Room, actor: Actor, refusal: Refusal, confirmed: Question | None
) -> Room | Question:
    """Pass a refusal on, unless a full wallet would mend it."""
    if refusal.reason is not Reason.BROKE or room.table.setup.min_buy_in > FULL_WALLET:
        raise refusal
    _check_broke(context, room, *enrol(context, room, actor))
    question = Question("confirm-refill", **refusal.figures, coins=FULL_WALLET)
    return refill(context, room.id, actor) if confirmed == question else question


def _check_broke(context: Context, room: Room, player: PlayerId, coins: int) -> None:
    """Decline a refill to someone who could afford the table with their chips in the group."""
    chips = sum(other.table.chips_of(player) for other in context.rooms.in_chat(room.chat_id))
    least = room.table.setup.min_buy_in
    if coins >= FULL_WALLET or coins + chips >= least:
        raise Declined("refill-not-needed", least=least, total=coins + chips)
