"""What became of a due message."""

from enum import Enum, auto


class Outcome(Enum):
    SENT = auto()
    """Or most likely so: a send that timed out is not repeated."""
    REFUSED = auto()
    GONE = auto()
    """Refused, since its chat or topic is gone."""
    UNWANTED = auto()
