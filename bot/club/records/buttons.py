"""The buttons of rankings and statistics."""

from enum import StrEnum, auto


class RecordsVerb(StrEnum):
    """The comments give the arguments."""

    # group, and the person unless it is the one who taps
    STATS = auto()
    # view, its season or month or 0, page of the whole list or 0 for the leaders
    TOP = auto()
    # season
    END_SEASON = auto()


class View(StrEnum):
    """What /top shows. Buttons carry the values."""

    SEASON = auto()
    MONTH = auto()
    TODAY = auto()
    WEEK = auto()
    EVER = auto()
    SEASONS = auto()
    RECORDS = auto()
