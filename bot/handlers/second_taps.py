"""Telling a second tap from a first: to confirm a costly button, or to ignore a double tap."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

CONFIRM_SECONDS = 15
BOUNCE_SECONDS = 1


class SecondTaps:
    """Remembers first taps for a few seconds."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._first: OrderedDict[Hashable, tuple[str, float]] = OrderedDict()

    def is_second(self, button: Hashable, query_id: str, seconds: float) -> bool:
        """Whether another tap came within `seconds` before. One that is delivered twice is one."""
        now = self._now()
        while self._first and next(iter(self._first.values()))[1] < now - CONFIRM_SECONDS:
            self._first.popitem(last=False)
        first_id, at = self._first.pop(button, (query_id, now))
        if first_id != query_id and now - at <= seconds:
            return True
        self._first[button] = query_id, now
        return False
