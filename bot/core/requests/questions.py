"""The questions that wait for a confirming tap."""

from collections.abc import Hashable

from cachetools import TTLCache

from bot.core.answers import Question
from bot.tasks import monotonic

CONFIRM_SECONDS = 15
MAX_QUESTIONS = 10_000


class Questions(TTLCache[Hashable, Question]):
    """What each person's button has asked them in the last few seconds."""

    def __init__(self) -> None:
        super().__init__(MAX_QUESTIONS, CONFIRM_SECONDS, monotonic)
