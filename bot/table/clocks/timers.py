"""Which timers a table needs: a pure function of the table and of what is on show."""

from collections.abc import Callable, Hashable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from bot.table.actions import timed
from bot.table.shown import Shown, next_deal_at
from engine.table import dealing
from engine.table.money import is_computer
from engine.table.state import Deal, Table

IDLE_SECONDS = 30 * 60
SIT_OUT_SECONDS = 10 * 60
HELD_SECONDS = 60
"""How long a seat is held from someone who waits, if without it there can be no next hand."""
DESERTED_SECONDS = 2 * 60
ARRANGED_SECONDS = 15 * 60
SHOW_SECONDS = 60
"""For so long after its table has closed, the final hand can be shown."""
LATE_SHARE = 1 / 3
THINKING_SECONDS = 1.5
NO_PERSON_LIVE_SECONDS = 0.5
"""Computer players finish a hand briskly once every person is out of it."""


class Counting(Enum):
    """Which time counts towards a timer."""

    ALWAYS = auto()
    WHILE_CONNECTED = auto()
    """Only while updates are getting through."""
    CAUGHT_UP = auto()
    """While connected, and then whatever Telegram still holds for us is handled first."""
    WHILE_SERVING = auto()
    """While connected, and all over again if the database may have refused people meanwhile."""


class Timer(NamedTuple):
    """Runs `action(context, room_id, *arguments)` once. An equal timer is the same timer."""

    action: Callable[..., object]
    arguments: tuple[Hashable, ...] = ()
    seconds: float = 0
    since: float | None = None
    """The monotonic time from which `seconds` count. By default, from when it is first wanted."""
    counting: Counting = Counting.WHILE_CONNECTED


_grace_period = partial(Timer, counting=Counting.WHILE_SERVING)


def timers_for(table: Table, shown: Shown, next_hand_seconds: float) -> Iterator[Timer]:
    if table.closed:
        if shown.finished:
            seconds = SHOW_SECONDS if table.last and table.last.settlement else 0
            yield Timer(timed.clear_away, (), seconds, counting=Counting.ALWAYS)
        return
    if shown.chat_gone:
        yield Timer(timed.abandon, counting=Counting.ALWAYS)
    if table.pause:
        if shown.pause_ends_at is not None:
            yield Timer(timed.end_pause, (table.pause,), 0, shown.pause_ends_at, Counting.ALWAYS)
        return
    yield _grace_period(timed.close_idle, (table.progress, table.comings), IDLE_SECONDS)
    if table.is_empty and not (table.deserted or table.running):
        seconds = ARRANGED_SECONDS if table.is_arranged else DESERTED_SECONDS
        yield _grace_period(timed.mark_deserted, (table.comings,), seconds)
    if shown.failing:
        return
    yield from _for_seats(table)
    if table.running:
        yield from _in_hand(table.running, shown)
    elif shown.result and shown.result.hand == table.hands_dealt and dealing.can_deal(table):
        due = next_deal_at(table, shown.result, next_hand_seconds)
        if due is not None:
            yield Timer(timed.deal_next, (table.hands_dealt,), since=due)


def _for_seats(table: Table) -> Iterator[Timer]:
    for seat in filter(table.sits_out, table.seats):
        if not dealing.is_held_for_a_hand(table, seat):
            seconds = HELD_SECONDS if table.waiting else SIT_OUT_SECONDS
            yield _grace_period(timed.give_up_seat, (seat.player, bool(table.waiting)), seconds)


def _in_hand(deal: Deal, shown: Shown) -> Iterator[Timer]:
    turn = deal.turn
    if dealing.plays_itself(deal):
        brisk = all(is_computer(deal.players[seat]) for seat in deal.hand.betting.live)
        seconds = NO_PERSON_LIVE_SECONDS if brisk else THINKING_SECONDS
        yield Timer(timed.play_itself, (turn,), seconds, counting=Counting.ALWAYS)
    # These run under auto-call too, so that switching it on and off wins no time.
    if shown.turn and shown.turn.turn == turn and not is_computer(deal.to_act or 0):
        since, seconds = shown.turn.since, deal.seconds_for_turn
        yield Timer(timed.call_time, (turn, seconds), seconds, since)
        if seconds == deal.turn_seconds:  # Whoever has added time knows that it is their turn.
            yield Timer(timed.nudge, (turn, seconds), seconds * LATE_SHARE, since)
        if shown.turn.overdue:
            yield Timer(timed.time_out, (turn, seconds, since), counting=Counting.CAUGHT_UP)
