"""Telling a second tap from a first: to confirm a costly button, or to ignore a double tap."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import NamedTuple

from bot.croupier import Question

CONFIRM_SECONDS = 15
BOUNCE_SECONDS = 1


class FirstTap(NamedTuple):
    query_id: str
    at: float
    question: Question | None


class SecondTaps:
    """Remembers for a few seconds how each person's tap on each button came out."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._first: OrderedDict[Hashable, FirstTap] = OrderedDict()

    def before(self, button: Hashable, query_id: str, seconds: float) -> FirstTap | None:
        """The tap within `seconds` before this one. One that is delivered twice is one."""
        first = self._first.get(button)
        is_recent = first and first.query_id != query_id and self._now() - first.at <= seconds
        return first if is_recent else None

    def remember(self, button: Hashable, query_id: str, question: Question | None) -> None:
        now = self._now()
        while self._first and next(iter(self._first.values())).at < now - CONFIRM_SECONDS:
            self._first.popitem(last=False)
        self._first.pop(button, None)
        self._first[button] = FirstTap(query_id, now, question)
