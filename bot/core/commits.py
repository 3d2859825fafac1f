"""What a commit tells its subscribers. The game's own events are in `engine.table.events`."""

from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from engine.table.events import Event
from storage.tables.rooms import Damaged, Room

_E = TypeVar("_E", bound=Event)


TABLE, GROUP = "table", "group"


class Subject(NamedTuple):
    """What a commit is about: a table, a group, or a kind of thing that a feature names."""

    kind: str
    id: int


@dataclass(frozen=True, slots=True)
class MemberLeft(Event):
    """Someone whom we know has left a group."""

    person_id: int


@dataclass(frozen=True, slots=True)
class Upgraded(Event):
    """A group has become a supergroup, and its messages have stayed behind."""


@dataclass(frozen=True, slots=True)
class BotRemoved(Event):
    """The bot is out of a group."""


@dataclass(frozen=True, slots=True)
class BotAdded(Event):
    """The bot is back in a group that we know."""


@dataclass(frozen=True, slots=True)
class Scheduled(Event):
    """Something has been stored as due."""


@dataclass(frozen=True, slots=True)
class Reloaded(Event):
    """The database holds another room than memory did, and what led to it is not known."""


@dataclass(frozen=True, slots=True)
class SetAside(Event):
    """The stored table could not be read. It is kept, and its chips have gone back."""

    room: Damaged


class Commit(NamedTuple):
    """What happened to one subject in a transaction, in order."""

    subject: Subject
    events: tuple[Event, ...]
    room: Room | None = None
    """A table as it now is. None once it is gone, and for any other subject."""

    def of(self, *kinds: type[_E]) -> list[_E]:
        """The events of these kinds."""
        return [event for event in self.events if isinstance(event, kinds)]
