"""Taps on buttons, and the bot's one chance to answer each."""

import itertools
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass, field

from bot.sandbox.changes import Changes
from bot.sandbox.errors import bad_request
from bot.sandbox.limits import ANSWER_SECONDS
from bot.sandbox.message import Message
from bot.sandbox.profiles import UserProfile


@dataclass(frozen=True, slots=True)
class Answer:
    """A toast, or a pop-up if `alert`. With no text it only stops the button's spinner."""

    text: str = ""
    alert: bool = False
    url: str | None = None


@dataclass(eq=False, slots=True)
class Tap:
    id: str
    person: UserProfile
    message: Message
    data: str
    at: float
    answer: Answer | None = None
    _changes: Changes = field(default_factory=Changes, repr=False)

    async def answered(self) -> Answer:
        """Wait for the answer; raise `TimeoutError` if it does not come while it still may."""
        return await self._changes.until(lambda: self.answer, ANSWER_SECONDS)

    def show(self, answer: Answer) -> None:
        self.answer = answer
        self._changes.notify()


class Taps:
    """The taps that are young enough to be answered."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._ids = itertools.count(4_000_000_000_000_000_001)
        self._recent: OrderedDict[str, Tap] = OrderedDict()

    def add(self, person: UserProfile, message: Message, data: str) -> Tap:
        while self._recent and self._is_stale(next(iter(self._recent.values()))):
            self._recent.popitem(last=False)
        tap = Tap(str(next(self._ids)), person, message, data, self._now())
        self._recent[tap.id] = tap
        return tap

    def unanswered(self, tap_id: str) -> Tap:
        tap = self._recent.get(tap_id)
        if tap is None or tap.answer or self._is_stale(tap):
            raise bad_request(
                "query is too old and response timeout expired or query ID is invalid"
            )
        return tap

    def _is_stale(self, tap: Tap) -> bool:
        return self._now() - tap.at > ANSWER_SECONDS
