"""The questions that wait for a second tap."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from bot.core.answers import Question

CONFIRM_SECONDS = 15
"""How long a question waits for its second tap."""


class SecondTaps:
    """Remembers for a few seconds what each person's button has asked them."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._questions: OrderedDict[Hashable, tuple[Question, float]] = OrderedDict()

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
