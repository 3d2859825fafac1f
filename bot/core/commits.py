"""What a commit tells its subscribers. The game's own events are in `engine.table.events`."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.evening.moments import Moment
from engine.table.events import Event
from engine.table.state import Turn
from storage.tables.rooms import Damaged, Room

_E = TypeVar("_E", bound=Event)


@dataclass(frozen=True, slots=True)
class Opened(Event):
    """The table is new."""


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


@dataclass(frozen=True, slots=True)
class Memorable(Event):
    """A finished hand was chosen to stay in the chat as a picture."""

    hand: int
    moment: Moment


@dataclass(frozen=True, slots=True)
class RemindersDue(Event):
    """The first person has sat down, so those who asked with /nextgame are to be called."""


@dataclass(frozen=True, slots=True)
class Reloaded(Event):
    """The database holds another room than memory did, and what led to it is not known."""


@dataclass(frozen=True, slots=True)
class SetAside(Event):
    """The stored table could not be read. It is kept, and its chips have gone back."""

    room: Damaged


class Commit(NamedTuple):
    """One room after a transaction, and what happened to it there, in order."""

    room_id: int
    room: Room | None
    """None once it is gone."""
    events: tuple[Event, ...]

    def of(self, *kinds: type[_E]) -> list[_E]:
        """The events of these kinds."""
        return [event for event in self.events if isinstance(event, kinds)]
