"""Moves that are typed. None pays a price that the player has neither named nor been shown."""

from contextlib import suppress

from bot.core.answers import Declined, Question
from bot.core.requests.amounts import parse_amounts
from bot.core.requests.request import Command
from bot.table.actions import moves
from bot.table.handlers.naming import called_in_part, calling
from bot.table.screens.private import look_pop_up
from bot.table.screens.scene import scene_of
from engine.moves import Action, Move
from engine.refusal import Reason, Refusal
from engine.table.state import Deal
from storage.tables.rooms import Room


async def look(command: Command) -> None:
    room, deal, _ = hand_of(command)
    looked = await command.run(moves.look, room.id, command.actor, deal.number)
    if command.is_private:
        scene = scene_of(looked, command.actor.player_in(room))
        command.say(look_pop_up(scene, scene.deal(deal.number)))
    else:
        command.answer("looked-by-typing")


async def fold(command: Command) -> None:
    room, deal, _ = hand_of(command)
    await command.run(moves.fold, room.id, command.actor, deal.number, moves.CONFIRM_FOLD)


async def stay(command: Command, action: Action) -> None:
    """Call, or go all in."""
    room, deal, seat = hand_of(command)
    await _at_shown_price(command, room, deal, Move(seat, action))


async def compare(command: Command) -> None:
    room, deal, seat = hand_of(command)
    called = calling(room, (deal.players[other] for other in deal.hand.betting.opponents(seat)))
    meant = called_in_part(called, command.rest) if command.rest else list(called)
    if len(meant) != 1:
        raise Declined("compare-with-whom")
    move = Move(seat, Action.COMPARE, deal.players.index(meant[0]))
    await _at_shown_price(command, room, deal, move)


async def raise_to(command: Command) -> None:
    """The amount is what the raise costs, as on the buttons."""
    room, deal, seat = hand_of(command)
    betting, amounts = deal.hand.betting, parse_amounts(command.rest, 1)
    betting.price(Move(seat, Action.RAISE, betting.rules.min_bet))  # Refuses if none is legal.
    steps, each = betting.raise_steps(seat), betting.players[seat].price_at(1)
    prices = range(each * (betting.stake + steps[0]), each * (betting.stake + steps[-1]) + 1, each)
    if not amounts or amounts[0] not in prices:
        key = "raise-how-much" if each == 1 else "raise-how-much-seen"
        raise Declined(key, least=prices[0], most=prices[-1])
    move = Move(seat, Action.RAISE, steps[prices.index(amounts[0])])
    await _take_turn(command, room, deal, move, amounts[0])


async def _at_shown_price(command: Command, room: Room, deal: Deal, move: Move) -> None:
    price = deal.hand.betting.price(move)
    for shown in command.services.display.turns_on_show(room.id):
        with suppress(Refusal):
            if shown.turn == deal.turn and shown.hand.betting.price(move) == price:
                break
    else:
        raise Declined("price-not-shown", price=price)
    await _take_turn(command, room, deal, move, price)


async def _take_turn(command: Command, room: Room, deal: Deal, move: Move, price: int) -> None:
    offer = moves.Offer(deal.turn, move.action, move.operand, price)
    result = await command.run(moves.take_turn, room.id, command.actor, offer, None)
    if isinstance(result, Question):
        raise Declined("price-not-shown", price=result.values["price"])


def hand_of(command: Command) -> tuple[Room, Deal, int]:
    """The running hand, and the sender's seat in it."""
    room, user_id = command.room, command.profile.user_id
    moves.check_not_away(room.table, room.player_of(user_id))
    deal = room.table.running
    seat = deal.seat_of(room.player_of(user_id)) if deal else None
    if deal is None or seat is None:
        raise Refusal(Reason.NOT_DEALT_IN)
    command.services.display.saw_player(room.id, user_id, in_private=command.is_private)
    return room, deal, seat
