"""Moves that are typed. None pays a price that the player has neither named nor been shown."""

from contextlib import suppress

from bot.core.answers import Declined, Question
from bot.core.requests.amounts import parse_amounts
from bot.core.requests.request import Command
from bot.locales import in_any_language
from bot.table.actions import moves
from bot.table.handlers.naming import Called, called_exactly, called_in_part, calling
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
    """Call, or go all in. An amount must be its price."""
    room, deal, seat = hand_of(command)
    await _at_price(command, room, deal, Move(seat, action), parse_amounts(command.rest, 1))


async def bet(command: Command) -> None:
    """A call, or with more than its price a raise."""
    _, deal, seat = hand_of(command)
    price = deal.hand.betting.price(Move(seat, Action.CALL))
    is_more = any(amount > price for amount in parse_amounts(command.rest, 1))
    await (raise_to(command) if is_more else stay(command, Action.CALL))


async def bet_blind(command: Command) -> None:
    _, deal, seat = hand_of(command)
    if deal.hand.betting.players[seat].seen:
        raise Declined("not-blind", price=deal.call_price(deal.players[seat]))
    await bet(command)


async def auto_call(command: Command, *, on: bool) -> None:
    room, deal, seat = hand_of(command)
    player = deal.players[seat]
    if not on or command.rest.casefold() in in_any_language("off-words"):
        await command.run(moves.stop_auto_call, room.id, command.actor, deal.number)
        command.answer("auto-call-off")
        return
    price, named = deal.call_price(player), parse_amounts(command.rest, 1)
    on_show = command.services.display.turns_on_show(room.id)
    if named not in ([], [price]):
        raise Declined("not-that-price", price=price, amount=named[0])
    if not (named or any(shown.hand.betting.stake == deal.hand.betting.stake for shown in on_show)):
        raise Declined("price-not-shown", price=price)
    if player not in deal.auto_callers:
        again = Question("confirm-auto-call-again", price=price)  # Nobody types it by accident.
        result = await command.run(
            moves.toggle_auto_call, room.id, command.actor, deal.number, price, again
        )
        if isinstance(result, Question):
            raise Declined("price-not-shown", price=result.values["price"])
    command.answer("auto-call-typed", price=price)


async def compare(command: Command) -> None:
    room, deal, seat = hand_of(command)
    called = calling(room, (deal.players[other] for other in deal.hand.betting.opponents(seat)))
    name, amounts = _name_and_price(command.rest, called)
    meant = called_in_part(called, name) if name else list(called)
    if len(meant) != 1:
        raise Declined("compare-with-whom")
    move = Move(seat, Action.COMPARE, deal.players.index(meant[0]))
    await _at_price(command, room, deal, move, amounts)


async def raise_to(command: Command) -> None:
    """The amount is what the raise costs, as on the buttons."""
    room, deal, seat = hand_of(command)
    betting, amounts = deal.hand.betting, parse_amounts(command.rest, 1)
    betting.price(Move(seat, Action.RAISE, betting.rules.min_bet))  # Refuses if none is legal.
    steps, each = betting.raise_steps(seat), betting.players[seat].price_at(1)
    prices = range(each * (betting.stake + steps[0]), each * (betting.stake + steps[-1]) + 1, each)
    if not amounts or amounts[0] not in prices:
        key = "raise-how-much" if each == 1 else "raise-how-much-seen"
        raise Declined(key, least=prices[0], most=prices[-1], example=str(prices[0]))
    move = Move(seat, Action.RAISE, steps[prices.index(amounts[0])])
    await _take_turn(command, room, deal, move, amounts[0])


def _name_and_price(text: str, called: Called) -> tuple[str, list[int]]:
    """As in "Bo", "with Bo", "和老王" or "30 · Bo". A name that is whole is taken as it is."""
    if called_exactly(called, text):
        return text, []
    said = text.replace("·", " ").split()
    name = " ".join(word for word in said if not word[0].isdigit())
    for word in in_any_language("compare-with"):
        start = f"{word} " if word.isascii() else word
        if name.lower().startswith(start) and not called_exactly(called, name):
            name = name[len(start) :].strip()
    return name, parse_amounts(" ".join(word for word in said if word[0].isdigit()), 1)


async def _at_price(command: Command, room: Room, deal: Deal, move: Move, named: list[int]) -> None:
    price = deal.hand.betting.price(move)
    if named not in ([], [price]):
        raise Declined("not-that-price", price=price, amount=named[0])
    for shown in command.services.display.turns_on_show(room.id):
        with suppress(Refusal):
            if shown.turn == deal.turn and shown.hand.betting.price(move) == price:
                break
    else:
        if not named:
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
