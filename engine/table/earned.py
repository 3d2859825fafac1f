"""The achievements by name. `engine.evening.achievements` says what each takes."""

from enum import StrEnum, auto
from typing import NamedTuple

from engine.table.money import PlayerId


class Achievement(StrEnum):
    """Something that a member does for the first time in a group. The values are stored."""

    BLIND_POT = auto()
    BLIND_COMPARE = auto()
    BLUFF = auto()
    SPECIAL = auto()
    TRIPS = auto()
    STRAIGHT_FLUSH = auto()
    ALL_IN = auto()
    COMPARES = auto()
    BAD_BEAT = auto()
    STREAK = auto()
    COMEBACK = auto()


class Earned(NamedTuple):
    """An achievement, and whose it is."""

    player: PlayerId
    achievement: Achievement
