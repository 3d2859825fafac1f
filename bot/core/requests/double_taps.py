"""The second half of a double tap does nothing, whatever has slid under the finger."""

from contextlib import suppress

from bot.core.feature import ButtonRoute
from bot.core.requests.request import Tap
from bot.core.requests.touches import DOUBLE_TAP_SECONDS
from engine.refusal import Refusal
from storage.tables.rooms import Room


def absorb(tap: Tap, route: ButtonRoute | None) -> bool:
    """Take note of every tap, and answer one that must not act. Say whether it was such a one."""
    touch, room = tap.touch, _room_named_by(tap) if route and route.of_table else None
    touch.turn = room.table.running.turn if room and room.table.running else None
    touch.is_move = bool(route and route.is_move)
    first = tap.services.touches.first_half(tap.asker, touch)
    if first is None or route is None or not (route.guarded or (route.may_ask and first.pop_up)):
        return False
    is_new_turn = first.turn != touch.turn and room is not None and room.is_turn_of(tap.asker)
    if first.is_move and touch.is_move and is_new_turn:
        return False
    if first.data == touch.data:
        tap.say(first.pop_up, pop_up=bool(first.pop_up))  # Its answer must not replace a pop-up.
    elif touch.at - first.at > DOUBLE_TAP_SECONDS:  # On a slow network, it may have been meant.
        tap.answer("double-tap")
    else:
        tap.say("")
    return True


def _room_named_by(tap: Tap) -> Room | None:
    with suppress(Refusal):
        return tap.services.croupier.rooms.get(tap.number(0))
    return None
