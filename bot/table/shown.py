"""What is on show of a table. The display reports it, and the clocks go by it."""

from typing import NamedTuple

from engine.table.state import Table, Turn

LEAST_RESULT_SECONDS = 4
"""A result stays up this long, whoever asks for the next hand."""


class TurnShown(NamedTuple):
    """A turn that its player can see, in the chat or in private."""

    turn: Turn
    since: float
    overdue: bool = False
    """Its time is up, and the chat is known to have shown it to the end."""


class ResultShown(NamedTuple):
    hand: int
    since: float
    ready_since: float | None = None
    """When the chat was told that another hand follows."""


class Shown(NamedTuple):
    """Times are monotonic."""

    turn: TurnShown | None = None
    result: ResultShown | None = None
    failing: bool = False
    """The table cannot be shown at present."""
    chat_gone: bool = False
    finished: bool = False
    """The table has closed, and there is nothing more to show."""
    pause_ends_at: float | None = None


class Report(NamedTuple):
    room_id: int
    shown: Shown


def next_deal_at(table: Table, result: ResultShown, next_hand_seconds: float) -> float | None:
    """When the next hand is due, if the chat knows that there is one."""
    if table.deal_wanted:
        return result.since + min(next_hand_seconds, LEAST_RESULT_SECONDS)
    return None if result.ready_since is None else result.ready_since + next_hand_seconds
