"""The buttons of practice."""

from enum import StrEnum, auto


class PracticeVerb(StrEnum):
    """The comments give the arguments."""

    # nothing
    PRACTICE = auto()
    # table, hand
    REVIEW = auto()
