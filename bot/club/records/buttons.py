"""The buttons of rankings and statistics."""

from enum import StrEnum, auto


class RecordsVerb(StrEnum):
    """The comments give the arguments."""

    # group
    STATS = auto()
