"""The actions of a person in a hand. Each names the hand or the turn that it was meant for."""

from bot.croupier.answers import Question
from bot.croupier.context import Context
from bot.croupier.payout import conclude
from bot.croupier.permissions import Actor
from engine.moves import Action
from engine.refusal import Reason
from engine.table import dealing
from engine.table.money import PlayerId
from engine.table.state import Deal, Turn
from storage.rooms import Room

CONFIRM_FOLD = Question("confirm-fold")


def take_turn(
    context: Context, room_id: int, actor: Actor, turn: Turn, action: Action, operand: int
) -> Room:
    """Call, raise, compare or go all in."""
    room, player, _ = _in_hand(context, room_id, actor, turn.hand)
    dealing.on_turn(room.table, turn)
    return conclude(context, room, dealing.play(room.table, player, action, operand))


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


def toggle_auto_call(
    context: Context,
    room_id: int,
    actor: Actor,
    hand: int,
    shown_stake: int,
    confirmed: Question | None,
) -> Room | Question:
    """Switch auto-call on or off. It agrees only to a stake that the player has been shown."""
    room, player, deal = _in_hand(context, room_id, actor, hand)
    switched = dealing.toggle_auto_call(room.table, player)
    question = Question("confirm-auto-call", price=deal.call_price(player))
    is_news = player not in deal.auto_callers and deal.hand.betting.stake != shown_stake
    return question if is_news and confirmed != question else context.save(room, switched)


def stop_auto_call(context: Context, room_id: int, actor: Actor, hand: int) -> Room:
    room, player, deal = _in_hand(context, room_id, actor, hand)
    if player not in deal.auto_callers:
        return room
    return context.save(room, dealing.toggle_auto_call(room.table, player))


def _in_hand(
    context: Context, room_id: int, actor: Actor, hand: int
) -> tuple[Room, PlayerId, Deal]:
    room = context.rooms.open(room_id)
    return room, actor.player_in(room, Reason.NOT_DEALT_IN), dealing.in_hand(room.table, hand)
