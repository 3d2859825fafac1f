"""Telling a second tap that was meant from the second half of a double tap."""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.croupier import Question
from bot.outbox.client import Posted
from engine.table.state import Turn

CONFIRM_SECONDS = 15
"""How long a question waits for its second tap."""
DOUBLE_TAP_SECONDS = 0.6
"""Counted from when the first tap's answer was delivered, since a slow network spreads taps out."""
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
    """One tap, as far as it tells where a finger was."""

    query_id: str
    message: Posted
    keyboard: Keyboard
    data: str
    at: float
    turn: Turn | None = None
    """The turn that its table was at."""
    answered_at: float | None = None
    pop_up: str = ""


class SecondTaps:
    """Remembers for a few seconds each person's last touch in a chat, and what they were asked."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._touches: OrderedDict[Hashable, Touch] = OrderedDict()
        self._questions: OrderedDict[Hashable, tuple[Question, float]] = OrderedDict()

    def first_half(self, user_id: int, touch: Touch) -> Touch | None:
        """Remember a touch, and give the one that makes a double tap with it, if there is one."""
        while self._touches and next(iter(self._touches.values())).at < self._expired:
            self._touches.popitem(last=False)
        finger = user_id, touch.message.chat_id
        first = self._touches.pop(finger, None)
        self._touches[finger] = touch
        if first is None:
            return None
        answered_at = min(first.answered_at or touch.at, first.at + MAX_ANSWER_SECONDS)
        is_soon = touch.at <= answered_at + DOUBLE_TAP_SECONDS
        is_echo = first.query_id == touch.query_id  # Telegram may deliver one tap twice.
        return first if is_echo or (is_soon and _share_a_spot(first, touch)) else None

    def forget_touch(self, user_id: int, chat_id: int) -> None:
        """A tap that we failed to act on may be made again at once."""
        self._touches.pop((user_id, chat_id), None)

    def asked(self, button: Hashable) -> Question | None:
        question, at = self._questions.get(button, (None, 0))
        return question if at >= self._expired else None

    def remember(self, button: Hashable, question: Question | None) -> None:
        while self._questions and next(iter(self._questions.values()))[1] < self._expired:
            self._questions.popitem(last=False)
        self._questions.pop(button, None)
        if question:
            self._questions[button] = question, self._now()

    @property
    def _expired(self) -> float:
        return self._now() - CONFIRM_SECONDS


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
