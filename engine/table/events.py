"""What can happen at a table. Every event is public: none holds a card."""

from dataclasses import dataclass
from enum import StrEnum, auto

from engine.betting import Played
from engine.table.money import PlayerId


class Departure(StrEnum):
    """Why a player's seat was taken from them, or given up."""

    LEFT = auto()
    LEFT_GROUP = auto()
    KICKED = auto()
    SAT_OUT_TOO_LONG = auto()
    AWAY_WHILE_OTHERS_WAIT = auto()
    SHORT_WHILE_OTHERS_WAIT = auto()
    MADE_ROOM = auto()
    """A computer player's seat went to a person."""
    ROTATED = auto()
    """To the back of the waiting list, chips and all."""
    TABLE_CLOSED = auto()


UNASKED_FOR = (
    Departure.KICKED,
    Departure.SAT_OUT_TOO_LONG,
    Departure.AWAY_WHILE_OTHERS_WAIT,
    Departure.SHORT_WHILE_OTHERS_WAIT,
    Departure.ROTATED,
)
"""The ways in which a person loses a seat at a table that plays on."""


class Closure(StrEnum):
    """Why a table closes."""

    ASKED = auto()
    LAST_HAND = auto()
    IDLE = auto()
    ABANDONED = auto()
    """Its chat is gone, or has become part of another."""


@dataclass(frozen=True, slots=True)
class Event:
    """Something that happened."""


@dataclass(frozen=True, slots=True)
class Seated(Event):
    player: PlayerId
    after_waiting: bool = False


@dataclass(frozen=True, slots=True)
class Unseated(Event):
    player: PlayerId
    why: Departure


@dataclass(frozen=True, slots=True)
class Paused(Event):
    """Play and every clock have stopped."""


@dataclass(frozen=True, slots=True)
class Resumed(Event):
    """A pause is over."""


@dataclass(frozen=True, slots=True)
class TimeAdded(Event):
    player: PlayerId


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    hand: int


@dataclass(frozen=True, slots=True)
class Moved(Event):
    player: PlayerId
    played: Played


@dataclass(frozen=True, slots=True)
class Settled(Event):
    hand: int


@dataclass(frozen=True, slots=True)
class Showed(Event):
    """A player has chosen to show everyone their cards of a finished hand."""

    player: PlayerId
    hand: int


@dataclass(frozen=True, slots=True)
class Closed(Event):
    """The table has closed, and every stack is back in its wallet."""
