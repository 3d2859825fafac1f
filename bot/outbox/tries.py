"""What is left to try for one message."""

from telegram.error import TelegramError

from bot.layout.screen import Screen
from bot.outbox.faults import Fault, Repeats, fault_of
from bot.outbox.plain import plain


class Tries:
    """After a refusal, once more in plain words. After a doubtful send, within `Repeats`."""

    def __init__(self) -> None:
        self._repeats = Repeats()
        self._refusals = 0

    @property
    def are_over(self) -> bool:
        return self._repeats.are_used_up or self._refusals > 1

    def form_of(self, screen: Screen) -> Screen:
        return plain(screen) if self._refusals else screen

    def count(self, error: TelegramError) -> bool:
        """Count a failure, and say whether to post the job anew, as the outbox drops a refusal."""
        is_refused = fault_of(error) is Fault.REJECTED
        self._repeats.count(error)
        self._refusals += is_refused
        return is_refused and not self.are_over
