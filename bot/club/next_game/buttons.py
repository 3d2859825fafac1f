"""The buttons of /nextgame."""

from enum import StrEnum, auto


class NextGameVerb(StrEnum):
    """The comments give the arguments."""

    # nothing
    NEXTGAME = auto()
