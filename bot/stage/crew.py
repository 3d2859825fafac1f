"""What every part of the stage works with."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.croupier import Croupier, Work
from bot.intake.connectivity import Connectivity
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.tasks import Tasks


@dataclass(frozen=True, slots=True)
class Crew:
    croupier: Croupier
    outbox: Outbox
    client: Client
    connectivity: Connectivity
    tasks: Tasks
    now: Callable[[], float]
    next_hand_seconds: float

    def order(self, action: Callable[[Work], object]) -> None:
        """Have an action run, in a task of its own so that a stopped clock cannot cut it short."""
        self.tasks.start(self.croupier.insist(action))
