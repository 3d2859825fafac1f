"""The shape of an evening: pauses, added time, and the last hand."""

from dataclasses import replace

from engine.refusal import Reason, Refusal
from engine.table.events import Paused, Resumed, TimeAdded
from engine.table.money import PlayerId
from engine.table.state import Pause, Table, Turn

MAX_PAUSE_SECONDS = 2 * 3600


def pause(table: Table, player: PlayerId, now: float, seconds: float = MAX_PAUSE_SECONDS) -> Table:
    """Stop play. Each person may do so once a hand, so nobody can hold a table hostage."""
    check_playing(table)
    if player not in table.staying:
        raise Refusal(Reason.NOT_SEATED)
    if player in table.have_paused:
        raise Refusal(Reason.ALREADY_PAUSED_ONCE)
    paused = Pause(player, until=now + min(seconds, MAX_PAUSE_SECONDS), since=now)
    return replace(table, pause=paused, have_paused=table.have_paused | {player}).record(Paused())


def hold(table: Table, player: PlayerId, now: float, seconds: float) -> Table:
    """Have play stopped for so long at least, however often: where nobody else is kept waiting."""
    if table.pause:
        until = max(table.pause.until, now + seconds)
        return replace(table, pause=table.pause._replace(until=until))
    paused = pause(replace(table, have_paused=frozenset()), player, now, seconds)
    return replace(paused, have_paused=table.have_paused)


def resume(table: Table) -> Table:
    if table.pause is None:
        raise Refusal(Reason.NOT_PAUSED)
    return replace(table, pause=None).record(Resumed())


def check_playing(table: Table) -> None:
    if table.pause:
        raise Refusal(Reason.PAUSED)


def add_time(table: Table, player: PlayerId, turn: Turn) -> Table:
    """Double the time of one turn in a hand."""
    check_playing(table)
    deal = table.running
    if deal is None or deal.turn != turn:
        raise Refusal(Reason.OUT_OF_DATE)
    if player != deal.to_act:
        raise Refusal(Reason.NOT_YOUR_TURN)
    if player in deal.time_added:
        raise Refusal(Reason.TIME_ALREADY_ADDED)
    deal = replace(deal, time_added={**deal.time_added, player: turn.taken})
    return replace(table, running=deal).record(TimeAdded(player))


def end_after(table: Table, hands: int | None) -> Table:
    """Close after so many more hands, a running one included. None takes any end back."""
    if table.closing:
        raise Refusal(Reason.TABLE_CLOSING)
    return replace(table, last_hand=hands and table.hands_finished + hands)
