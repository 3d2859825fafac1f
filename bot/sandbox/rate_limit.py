"""How fast the bot may send and edit."""

import math
from collections import deque

from bot.sandbox import limits
from bot.sandbox.errors import too_many_requests

# A caller who waits exactly as long as it must is not refused over a float's last digit.
_ROUNDING_SECONDS = 1e-5


class _Window:
    """At most `calls` in any stretch of `seconds`."""

    def __init__(self, calls: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=calls)
        self._seconds = seconds

    def wait(self, now: float) -> float:
        full = len(self._times) == self._times.maxlen
        return self._times[0] + self._seconds - now if full else 0.0

    def charge(self, now: float) -> None:
        self._times.append(now)


class _Bucket:
    """One call every `gap_seconds`, of which `burst` can be saved up."""

    def __init__(self, burst: int, gap_seconds: float) -> None:
        self._burst = burst
        self._gap_seconds = gap_seconds
        self._full_at = -math.inf

    def wait(self, now: float) -> float:
        return self._full_at - (self._burst - 1) * self._gap_seconds - now

    def charge(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._gap_seconds


class RateLimiter:
    """The bot's budgets: one in all, one for each chat, and a tighter one for each group."""

    def __init__(self) -> None:
        self._overall = _Window(limits.MESSAGES_PER_SECOND, 1)
        self._budgets: dict[int, list[_Window | _Bucket]] = {}

    def charge(self, chat_id: int, now: float) -> None:
        """Count one message, or raise the 429. A refused message costs nothing."""
        budgets = self._budgets.get(chat_id)
        if budgets is None:
            budgets = [self._overall, _Bucket(limits.CHAT_BURST, limits.CHAT_GAP_SECONDS)]
            if chat_id < 0:
                budgets.append(_Window(limits.MESSAGES_PER_GROUP_MINUTE, 60))
            self._budgets[chat_id] = budgets
        wait = max(budget.wait(now) for budget in budgets) - _ROUNDING_SECONDS
        if wait > 0:
            raise too_many_requests(math.ceil(wait))
        for budget in budgets:
            budget.charge(now)
