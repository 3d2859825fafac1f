"""The buttons of a hand."""

from bot.croupier import moves
from bot.handlers.request import Tap
from bot.render.private import cards_pop_up, look_pop_up
from bot.render.scene import scene_of
from engine.moves import Action
from engine.table import dealing
from engine.table.state import Turn
from storage.rooms import Room


async def take_turn(tap: Tap, action: Action) -> None:
    turn, operand = Turn(tap.number(0), tap.number(1)), tap.number(2) if action.has_operand else 0
    table = (await tap.run(moves.take_turn, tap.room.id, tap.actor, turn, action, operand)).table
    deal = table.running or table.last
    assert deal
    move, price, stake, beaten = deal.hand.betting.history[-1]
    if beaten:
        tap.answer("you-lost" if move.seat in beaten else "you-won")
    else:
        tap.answer("you-raised" if action is Action.RAISE else "you-paid", price=price, stake=stake)


async def look(tap: Tap) -> None:
    hand = tap.number(0)
    scene = scene_of(await tap.run(moves.look, tap.room.id, tap.actor, hand), tap.player)
    # In a private chat the cards turn over by themselves, and a pop-up would only be in the way.
    tap.say(look_pop_up(scene, scene.deal(hand)), pop_up=not tap.is_private)


async def fold(tap: Tap) -> None:
    if tap.is_private:
        await tap.run(moves.fold, tap.room.id, tap.actor, tap.number(0), moves.CONFIRM_FOLD)
    elif not await tap.run_or_ask(moves.fold, tap.room.id, tap.actor, tap.number(0)):
        return
    tap.answer("you-folded")


async def auto_call(tap: Tap) -> None:
    hand, stake = tap.number(0), tap.number(1)
    room: Room | None = tap.room
    if not tap.is_bounce():
        room = await tap.run_or_ask(moves.toggle_auto_call, tap.room.id, tap.actor, hand, stake)
    if room:
        deal = dealing.in_hand(room.table, hand)
        key = "auto-call-on" if tap.player in deal.auto_callers else "auto-call-off"
        tap.answer(key, price=deal.call_price(tap.player))


async def stop_auto_call(tap: Tap) -> None:
    await tap.run(moves.stop_auto_call, tap.room.id, tap.actor, tap.number(0))
    tap.answer("auto-call-off")


async def cards(tap: Tap) -> None:
    tap.say(cards_pop_up(scene_of(tap.room, tap.room.player_of(tap.profile.user_id))), pop_up=True)
