"""The buttons of a hand."""

from bot.core.requests.request import Tap
from bot.table.actions import moves
from bot.table.screens.private import cards_pop_up, compare_toast, look_pop_up
from bot.table.screens.scene import scene_of
from engine.moves import Action
from engine.refusal import Reason, Refusal
from engine.table import dealing
from engine.table.state import Turn


async def take_turn(tap: Tap, action: Action) -> None:
    turn, operand = Turn(tap.number(0), tap.number(1)), tap.number(2) if action.has_operand else 0
    offer = moves.Offer(turn, action, operand, price=tap.number(3))
    if room := await tap.run_or_ask(moves.take_turn, tap.room.id, tap.actor, offer):
        deal = room.table.running or room.table.last
        assert deal
        _, price, _, beaten = deal.hand.betting.history[-1]
        if beaten:
            scene = scene_of(room, language=tap.own_words)
            tap.say(compare_toast(scene, scene.deal(turn.hand)))
        else:
            tap.answer("you-paid", price=price)


async def look(tap: Tap) -> None:
    hand = tap.number(0)
    scene = scene_of(await tap.run(moves.look, tap.room.id, tap.actor, hand), tap.player)
    deal = scene.deal(hand)
    # In a private chat the cards turn over by themselves, and a pop-up would only be in the way.
    pop_up = not tap.is_private or tap.player in deal.auto_call_stops
    tap.say(look_pop_up(scene, deal), pop_up=pop_up)


async def explain_missing_call(tap: Tap) -> None:
    is_last_round = tap.word(0, ("wait", "last-round")) == "last-round"
    raise Refusal(Reason.LAST_ROUND if is_last_round else Reason.NOT_YOUR_TURN)


async def fold(tap: Tap) -> None:
    if tap.is_private:
        await tap.run(moves.fold, tap.room.id, tap.actor, tap.number(0), moves.CONFIRM_FOLD)
    elif not await tap.run_or_ask(moves.fold, tap.room.id, tap.actor, tap.number(0)):
        return
    tap.answer("you-folded")


async def auto_call(tap: Tap) -> None:
    hand, price = tap.number(0), tap.number(1)
    if room := await tap.run_or_ask(moves.toggle_auto_call, tap.room.id, tap.actor, hand, price):
        deal = dealing.in_hand(room.table, hand)
        key = "auto-call-on" if tap.player in deal.auto_callers else "auto-call-off"
        tap.answer(key, price=deal.call_price(tap.player))


async def stop_auto_call(tap: Tap) -> None:
    await tap.run(moves.stop_auto_call, tap.room.id, tap.actor, tap.number(0))
    tap.answer("auto-call-off")


async def cards(tap: Tap) -> None:
    scene = scene_of(tap.room, tap.room.player_of(tap.profile.user_id), tap.own_words)
    tap.say(cards_pop_up(scene), pop_up=True)
