"""Buttons that ask to be tapped twice, so that a mis-tap costs nothing."""

from collections import OrderedDict
from collections.abc import Callable

WAIT_SECONDS = 15


class SecondTaps:
    """Remembers first taps for a few seconds."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._first: OrderedDict[tuple[int, str], tuple[str, float]] = OrderedDict()

    def confirms(self, user_id: int, data: str, query_id: str) -> bool:
        """Whether this tap is a second one. The same tap, delivered twice, is not."""
        now = self._now()
        while self._first and next(iter(self._first.values()))[1] < now - WAIT_SECONDS:
            self._first.popitem(last=False)
        first_id, _ = self._first.setdefault((user_id, data), (query_id, now))
        if first_id != query_id:
            del self._first[user_id, data]
        return first_id != query_id
