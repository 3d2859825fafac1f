"""A rate limit that allows a burst."""

from dataclasses import dataclass
from math import inf


@dataclass(slots=True)
class Pace:
    """Allows `burst` events at once, and after that one every `gap_seconds`."""

    burst: int
    gap_seconds: float
    full_at: float = -inf
    """When the whole burst will be available again."""

    def next_at(self, spare: int = 0) -> float:
        """When an event may happen, if it is to leave room for `spare` more at once."""
        return self.full_at - (self.burst - 1 - spare) * self.gap_seconds

    def spend(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + self.gap_seconds

    def exhaust(self, now: float) -> None:
        self.full_at = now + self.burst * self.gap_seconds
