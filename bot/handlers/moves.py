"""The buttons of a hand."""

from bot.handlers.request import Tap
from bot.render.private import cards_pop_up, look_pop_up
from bot.render.scene import scene_of
from engine.moves import Action
from engine.refusal import Reason
from engine.table import dealing
from engine.table.money import PlayerId
from engine.table.state import Deal, Table, Turn


async def take_turn(tap: Tap, action: Action) -> None:
    """Call, raise, compare or go all in, if it is still the turn that the button was made for."""
    player, turn = tap.player(Reason.NOT_DEALT_IN), Turn(tap.number(0), tap.number(1))
    operand = tap.number(2) if action.has_operand else 0

    def step(table: Table) -> Table:
        dealing.on_turn(table, turn)
        return dealing.play(table, player, action, operand)

    table = (await tap.change(step)).table
    deal = table.running or table.last
    assert deal
    move, price, stake, beaten = deal.hand.betting.history[-1]
    if beaten:
        tap.answer("you-lost" if move.seat in beaten else "you-won")
    else:
        tap.answer("you-raised" if action is Action.RAISE else "you-paid", price=price, stake=stake)


async def look(tap: Tap) -> None:
    player, number = tap.player(Reason.NOT_DEALT_IN), tap.number(0)

    def step(table: Table) -> Table:
        dealing.in_hand(table, number)
        return dealing.play(table, player, Action.LOOK)

    dealing.in_hand(tap.room.table, number)
    scene = scene_of(tap.room, player)
    if scene.deal(number).hand.own_cards is None:
        scene = scene_of(await tap.change(step), player)
    # In a private chat the cards turn over by themselves, and a pop-up would only be in the way.
    tap.say(look_pop_up(scene, scene.deal(number)), pop_up=not tap.is_private)


async def fold(tap: Tap) -> None:
    player, number = tap.player(Reason.NOT_DEALT_IN), tap.number(0)

    def step(table: Table) -> Table:
        deal = dealing.in_hand(table, number)
        if deal.is_live(player) and deal.to_act != player and not tap.is_private:
            tap.confirm("confirm-fold")
        return dealing.play(table, player, Action.FOLD)

    await tap.change(step)
    tap.answer("you-folded")


async def auto_call(tap: Tap) -> None:
    """Switch auto-call on or off. It agrees only to a stake that the player has been shown."""
    player, number, shown_stake = tap.player(Reason.NOT_DEALT_IN), tap.number(0), tap.number(1)

    def step(table: Table) -> Table:
        deal, switched = dealing.in_hand(table, number), dealing.toggle_auto_call(table, player)
        if player not in deal.auto_callers and deal.hand.betting.stake != shown_stake:
            tap.confirm("confirm-auto-call", price=_call_price(deal, player))
        return table if tap.is_bounce() else switched

    deal = dealing.in_hand((await tap.change(step)).table, number)
    key = "auto-call-on" if player in deal.auto_callers else "auto-call-off"
    tap.answer(key, price=_call_price(deal, player))


async def stop_auto_call(tap: Tap) -> None:
    player, number = tap.player(Reason.NOT_DEALT_IN), tap.number(0)

    def step(table: Table) -> Table:
        is_on = player in dealing.in_hand(table, number).auto_callers
        return dealing.toggle_auto_call(table, player) if is_on else table

    await tap.change(step)
    tap.answer("auto-call-off")


async def cards(tap: Tap) -> None:
    tap.say(cards_pop_up(scene_of(tap.room, tap.room.player_of(tap.profile.user_id))), pop_up=True)


def _call_price(deal: Deal, player: PlayerId) -> int:
    betting = deal.hand.betting
    return betting.players[deal.players.index(player)].price_at(betting.stake)
