"""Where and when fingers land, which tells a double tap from two that were meant."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from cachetools import TTLCache

from bot.outbox.client import Posted
from bot.tasks import monotonic
from engine.table.state import Turn

KEPT_SECONDS = 15
MAX_FINGERS = 10_000
DOUBLE_TAP_SECONDS = 0.6
"""Counted from when the first tap's answer was delivered, since a slow network spreads taps out."""
SLID_SECONDS = 1.6
"""The same, where another button has taken the first one's place."""
MAX_ANSWER_SECONDS = 5

Keyboard: TypeAlias = Sequence[Sequence[str | None]]
"""The data of a message's buttons, row by row."""


class _Spot(NamedTuple):
    """Rows count from the bottom, where a chat is anchored. The edges are shares of the width."""

    row: int
    left: float
    right: float


@dataclass(slots=True)
class Touch:
    """One tap, as far as it tells where a finger was. Times are monotonic."""

    query_id: str
    message: Posted
    keyboard: Keyboard
    data: str
    at: float
    is_move: bool = False
    turn: Turn | None = None
    """The turn that its table was at, if a hand was running."""
    answered_at: float | None = None
    pop_up: str = ""


class Touches:
    """Remembers for a few seconds each person's last touch in a chat."""

    def __init__(self) -> None:
        self._touches: TTLCache[Hashable, Touch] = TTLCache(MAX_FINGERS, KEPT_SECONDS, monotonic)

    def first_half(self, user_id: int, touch: Touch) -> Touch | None:
        """Remember a touch, and give the one that makes a double tap with it, if there is one."""
        finger = user_id, touch.message.chat_id
        first = self._touches.get(finger)
        self._touches[finger] = touch
        if first is None:
            return None
        answered_at = min(first.answered_at or touch.at, first.at + MAX_ANSWER_SECONDS)
        is_soon = touch.at <= answered_at + (
            SLID_SECONDS if _has_slid(first, touch) else DOUBLE_TAP_SECONDS
        )
        is_echo = first.query_id == touch.query_id  # Telegram may deliver one tap twice.
        return first if is_echo or (is_soon and _share_a_spot(first, touch)) else None

    def forget(self, user_id: int, chat_id: int) -> None:
        """A tap that we failed to act on may be made again at once."""
        self._touches.pop((user_id, chat_id), None)


def _has_slid(first: Touch, second: Touch) -> bool:
    """Whether what is on the screen has changed between two touches of different buttons."""
    if first.message == second.message:
        return first.data != second.data and first.keyboard != second.keyboard
    return first.turn != second.turn or not first.is_move  # A menu may have come or gone.


def _share_a_spot(first: Touch, second: Touch) -> bool:
    """In doubt, yes. A phone may still show an older keyboard than the one that Telegram sends."""
    keyboards = (first.keyboard, second.keyboard) if first.message == second.message else ()
    one, other = (_spot(touch.data, (touch.keyboard, *keyboards)) for touch in (first, second))
    if one is None or other is None:
        return True
    # Another message can slide under the finger with any of its rows.
    same_row = one.row == other.row or first.message != second.message
    return same_row and one.left < other.right and other.left < one.right


def _spot(data: str, keyboards: Sequence[Keyboard]) -> _Spot | None:
    for keyboard in keyboards:
        for height, row in enumerate(reversed(keyboard)):
            if data in row:
                place = row.index(data)
                return _Spot(height, place / len(row), (place + 1) / len(row))
    return None
