"""What happens to a table outside the game, whose own events are in `engine.table.events`."""

from dataclasses import dataclass

from engine.table.events import Event
from engine.table.state import Turn


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """The table is new."""

    is_only_place: bool
    """Its chat is known to have no topics."""


@dataclass(frozen=True, slots=True)
class SetupChanged(Event):
    """A setting was chosen, which applies from the next hand."""


@dataclass(frozen=True, slots=True)
class Nudged(Event):
    """The player to act is taking long."""

    turn: Turn


@dataclass(frozen=True, slots=True)
class TimeIsUp(Event):
    """The turn is over as soon as it is certain that its player could see it."""

    turn: Turn


@dataclass(frozen=True, slots=True)
class TurnRestarted(Event):
    """The player gets their whole time again."""

    turn: Turn
