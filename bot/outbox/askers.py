"""How often one person may ask for a reply."""

from dataclasses import dataclass, field
from math import inf

from bot.outbox.pace import Pace

ASKING_BURST = 6
ASKING_GAP_SECONDS = 3
MAX_PENALTY_SECONDS = 30
FLOOD_GAP_SECONDS = 60
DELAYING_BURST = 2


@dataclass(slots=True)
class Asker:
    """One person in one chat."""

    asking: Pace = field(default_factory=lambda: Pace(ASKING_BURST, ASKING_GAP_SECONDS))
    delaying: Pace = field(default_factory=lambda: Pace(DELAYING_BURST, FLOOD_GAP_SECONDS))
    """How often a reply to them may take a call that a table wants."""
    admitted_at: float = -inf

    def admit(self, now: float) -> bool:
        """Count a request. Those turned away count too, so a flood gets one reply a minute."""
        wait = self.asking.next_at() - now
        if wait < MAX_PENALTY_SECONDS:
            self.asking.spend(now)
        if wait > 0 and now < self.admitted_at + FLOOD_GAP_SECONDS:
            return False
        self.admitted_at = now
        return True
