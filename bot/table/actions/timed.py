"""The actions of the clocks. Each names the state that it was set for; a late one is refused."""

from dataclasses import replace

from bot.core.context import Context
from bot.table.actions.payout import conclude
from bot.table.events import Nudged, TimeIsUp, TurnRestarted
from engine.refusal import Reason, Refusal
from engine.table import dealing, pacing, seating
from engine.table.money import PlayerId
from engine.table.state import Pause, Turn
from storage.tables.rooms import Room

DOUBT_SECONDS = 15
"""A database that failed so shortly before a turn may have gone on failing during it."""


def deal_next(context: Context, room_id: int, after: int) -> None:
    room = context.rooms.open(room_id)
    if room.table.hands_dealt != after:
        raise Refusal(Reason.OUT_OF_DATE)
    context.save(room, dealing.deal(room.table, context.shuffle()))


def play_itself(context: Context, room_id: int, turn: Turn) -> None:
    """Take a computer player's turn, or an auto-call's."""
    room = context.rooms.open(room_id)
    conclude(context, room, dealing.play_itself(room.table, turn, context.rng))


def nudge(context: Context, room_id: int, turn: Turn, seconds: float) -> None:
    context.put(_on_turn(context, room_id, turn, seconds), Nudged(turn))


def call_time(context: Context, room_id: int, turn: Turn, seconds: float) -> None:
    context.put(_on_turn(context, room_id, turn, seconds), TimeIsUp(turn))


def time_out(context: Context, room_id: int, turn: Turn, seconds: float, began_at: float) -> None:
    """End a turn whose time is up, unless the database may have refused the player's move."""
    room = _on_turn(context, room_id, turn, seconds)
    if context.failed_at >= began_at - DOUBT_SECONDS:
        context.put(room, TurnRestarted(turn))
    elif dealing.plays_itself(dealing.on_turn(room.table, turn)):
        play_itself(context, room_id, turn)
    else:
        conclude(context, room, dealing.time_out(room.table, turn))


def give_up_seat(context: Context, room_id: int, player: PlayerId, someone_waits: bool) -> None:
    """Several seats may fall due at once, and the first to go may be all that was needed."""
    room = context.rooms.open(room_id)
    table = room.table
    pacing.check_playing(table)
    is_held = dealing.is_held_for_a_hand(table, table.seat(player))
    if is_held or bool(table.waiting) != someone_waits:
        raise Refusal(Reason.OUT_OF_DATE)
    conclude(context, room, seating.give_up_seat(table, player))


def end_pause(context: Context, room_id: int, pause: Pause) -> None:
    room = context.rooms.open(room_id)
    if room.table.pause != pause:
        raise Refusal(Reason.OUT_OF_DATE)
    context.save(room, pacing.resume(room.table))


def mark_deserted(context: Context, room_id: int, comings: int) -> None:
    room = _undisturbed(context, room_id, comings)
    context.save(room, replace(room.table, deserted=True))


def close_idle(context: Context, room_id: int, progress: Turn | None, comings: int) -> None:
    room = _undisturbed(context, room_id, comings)
    context.save(room, dealing.close_idle(room.table, progress))


def abandon(context: Context, room_id: int) -> None:
    """Close a table whose chat is gone."""
    room = context.rooms.open(room_id)
    context.save(room, dealing.abandon(room.table))


def clear_away(context: Context, room_id: int) -> None:
    """Forget a closed table, once its chat has been told and it is too late for Show."""
    room = context.rooms.get(room_id)
    if room is None or not room.table.closed:
        raise Refusal(Reason.OUT_OF_DATE)
    context.remove(room_id)


def _on_turn(context: Context, room_id: int, turn: Turn, seconds: float) -> Room:
    """The room, unless the turn is over, has stopped, or has been given more than `seconds`."""
    room = context.rooms.open(room_id)
    pacing.check_playing(room.table)
    if dealing.on_turn(room.table, turn).seconds_for_turn != seconds:
        raise Refusal(Reason.OUT_OF_DATE)
    return room


def _undisturbed(context: Context, room_id: int, comings: int) -> Room:
    room = context.rooms.open(room_id)
    if room.table.comings != comings:
        raise Refusal(Reason.OUT_OF_DATE)
    return room
