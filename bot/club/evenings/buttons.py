"""The buttons of scorecards and the history."""

from enum import StrEnum, auto


class EveningVerb(StrEnum):
    """The comments give the arguments."""

    # table
    SCORE = auto()
    HANDS = auto()
    CHART = auto()
    # table, a hand of the page to list, or 0
    EVENING = auto()
    # the table before which to list evenings
    EVENINGS = auto()
    # stored hand
    HAND = auto()
    # nothing
    HISTORY = auto()
