"""What waits in the outbox, and how urgent each kind of it is."""

from collections.abc import Awaitable, Callable, Hashable
from enum import IntEnum, auto
from math import inf
from typing import NamedTuple, TypeAlias


class Priority(IntEnum):
    """What a message is for. Of two that are posted together, the earlier kind goes first."""

    TABLE = auto()
    """A group's table after a move, and the prompt of someone who plays in private."""
    PRACTICE = auto()
    CARDS = auto()
    """Cards that their holder has looked at."""
    SEATS = auto()
    """A table that shows no new move: someone has come or gone, or it moves to the bottom."""
    REPLY = auto()
    EXTRA = auto()
    """A table after a change of settings."""
    RECOVERY = auto()
    """After a restart, a lobby, which most likely looks right already."""
    PICTURE = auto()
    """That of a rare hand, which no amount of waiting puts ahead of an open table."""
    PROMPT = auto()
    RESULT = auto()
    """The rest of a player's private message: that they are out, and how the hand ended."""
    FACE_DOWN = auto()
    BULK = auto()
    """Calls, reminders and whatever else the calendar brings to many chats at once."""


PATIENCE_SECONDS = {
    Priority.TABLE: 0,
    Priority.PRACTICE: 0,
    Priority.CARDS: 1,
    Priority.SEATS: 3,
    Priority.REPLY: 3,
    Priority.EXTRA: 10,
    Priority.RECOVERY: 60,
    Priority.PICTURE: inf,
    Priority.PROMPT: inf,
    Priority.RESULT: inf,
    Priority.FACE_DOWN: inf,
    Priority.BULK: inf,
}
"""After this long a job ranks with a new move. What play can do without never does."""
BULK_PATIENCE_SECONDS = 60
"""In a group whose table leaves no call to spare, bulk takes one call in five after this long."""

Send: TypeAlias = Callable[[], Awaitable[bool]]
"""Draws the newest state, makes at most one call, and says whether it made one."""


class Rank(NamedTuple):
    """The lowest goes first."""

    urgent_at: float
    priority: Priority
    posted_at: float


class Job(NamedTuple):
    """One message that is to be sent or edited. Times are the event loop's."""

    key: Hashable
    send: Send
    rank: Rank
    expires_at: float
    not_before: float = -inf
