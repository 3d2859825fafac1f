"""The actions of a person in a hand. Each names the hand or the turn that it was meant for."""

from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.context import Context
from bot.table.actions.payout import conclude
from engine.moves import Action
from engine.refusal import Reason
from engine.table import dealing, pacing
from engine.table.money import PlayerId
from engine.table.state import Deal, Table, Turn
from storage.tables.rooms import Room

CONFIRM_FOLD = Question("confirm-fold")


class Offer(NamedTuple):
    """A move that uses a turn, as the player was shown it."""

    turn: Turn
    action: Action
    operand: int
    price: int


def take_turn(
    context: Context, room_id: int, actor: Actor, offer: Offer, confirmed: Question | None
) -> Room | Question:
    """Call, raise, compare or go all in. A price that is not the one shown must be confirmed."""
    room, player, _ = _in_hand(context, room_id, actor, offer.turn.hand)
    dealing.on_turn(room.table, offer.turn)
    table = dealing.play(room.table, player, offer.action, offer.operand)
    assert table.running
    price = table.running.hand.betting.history[-1].price
    question = Question("confirm-price", price=price)
    if price != offer.price and confirmed != question:
        return question
    return conclude(context, room, table)


def look(context: Context, room_id: int, actor: Actor, hand: int) -> Room:
    """Look, unless the player already has."""
    room, player, deal = _in_hand(context, room_id, actor, hand)
    if deal.has_looked(player):
        return room
    return context.save(room, dealing.play(room.table, player, Action.LOOK))


def fold(
    context: Context, room_id: int, actor: Actor, hand: int, confirmed: Question | None
) -> Room | Question:
    """Fold. Out of turn, it must be confirmed."""
    room, player, deal = _in_hand(context, room_id, actor, hand)
    if deal.is_live(player) and deal.to_act != player and confirmed != CONFIRM_FOLD:
        return CONFIRM_FOLD
    return conclude(context, room, dealing.play(room.table, player, Action.FOLD))


def add_time(context: Context, room_id: int, actor: Actor, turn: Turn) -> Room:
    room, player, _ = _in_hand(context, room_id, actor, turn.hand)
    return context.save(room, pacing.add_time(room.table, player, turn))


def toggle_auto_call(
    context: Context,
    room_id: int,
    actor: Actor,
    hand: int,
    shown_price: int,
    confirmed: Question | None,
) -> Room | Question:
    """Switch auto-call on or off.

    Starting must be confirmed at a price above the one shown, and by someone whose auto-call has
    just stopped, who may have meant to stop it.
    """
    room, player, deal = _in_hand(context, room_id, actor, hand)
    switched, price = dealing.toggle_auto_call(room.table, player), deal.call_price(player)
    has_stopped = player in deal.auto_call_stops
    key = "confirm-auto-call-again" if has_stopped else "confirm-auto-call"
    question = Question(key, price=price)
    is_doubtful = player not in deal.auto_callers and (has_stopped or price > shown_price)
    return question if is_doubtful and confirmed != question else context.save(room, switched)


def stop_auto_call(context: Context, room_id: int, actor: Actor, hand: int) -> Room:
    room, player, deal = _in_hand(context, room_id, actor, hand)
    if player not in deal.auto_callers:
        return room
    return context.save(room, dealing.toggle_auto_call(room.table, player))


def _in_hand(
    context: Context, room_id: int, actor: Actor, hand: int
) -> tuple[Room, PlayerId, Deal]:
    room = context.rooms.open(room_id)
    player = actor.player_in(room, Reason.NOT_DEALT_IN)
    check_not_away(room.table, player)
    return room, player, dealing.in_hand(room.table, hand)


def check_not_away(table: Table, player: PlayerId | None) -> None:
    """Tell someone who is sitting out why no move works, and the way back."""
    seat = table.find(player)
    if seat and seat.away and not (table.running and table.running.is_live(seat.player)):
        deals = (deal for deal in (table.running, table.last) if deal)
        was_late = any(deal.seat_of(player) in deal.timed_out for deal in deals)
        raise Declined("you-timed-out" if was_late else "you-sit-out")
