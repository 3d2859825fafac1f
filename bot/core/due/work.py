"""The two ways in which a feature can have a due item carried out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias

from bot.core.context import Context
from bot.core.due.outcome import Outcome
from bot.core.services import Services
from bot.layout.screen import Screen
from bot.outbox import Priority
from storage.core.due import Item
from storage.db.database import Transaction

DueAction: TypeAlias = Callable[[Context, Item], object]
"""It happens exactly once, since its transaction also finishes its item."""


class NotYet(Exception):
    """A message cannot be composed for the moment."""


class Photo(NamedTuple):
    draw: Callable[[], bytes]
    caption: Screen


class Letter(NamedTuple):
    """What to send. Where there is a `photo`, the text stands in if photos are refused."""

    text: Screen
    photo: Photo | None = None
    is_loud: bool = False
    left_behind: Screen | None = None
    """Moves a message that is kept up to the bottom. An old one that must stay then says this."""
    covers: Sequence[int] = ()
    """Whom it names, which `on_tried` finds in its item's data under this name."""


@dataclass(frozen=True, slots=True)
class DueMessage:
    """It is sent at least once: a kill between its arrival and the commit of that repeats it."""

    compose: Callable[[Services, Transaction, Item], Letter | None]
    """Draws it from how things stand when its turn comes. None if it is no longer wanted."""
    priority: Callable[[Services, Item], Priority | None]
    """None while it must wait. It is asked again whenever its subject changes or is drawn."""
    is_kept_up: bool = False
    """Whether `Context.redraw` edits it."""
    on_sent: Callable[[Services, Item], object] = lambda services, item: None
    """Hears that it is in the chat, as a new message."""
    on_tried: Callable[[Context, Item, Outcome], object] = lambda context, item, outcome: None
    """Runs in the transaction that finishes it, once it was sent or Telegram has refused it."""
