"""One chat's waiting letters, and its share of the rate limits."""

import asyncio
from collections.abc import Awaitable, Callable, Hashable
from enum import IntEnum
from math import inf
from typing import NamedTuple, TypeAlias

from bot.outbox.pace import Pace
from bot.tasks import backoff

BURST = 3
GROUP_GAP_SECONDS = 3.4
"""A burst of 3 and then one call every 3.4 s is at most 20 in any minute, Telegram's limit."""
PRIVATE_GAP_SECONDS = 1.05
MAX_DROPPABLE = 12
"""The most letters that can expire which one chat may have waiting."""


class Priority(IntEnum):
    """What goes first."""

    TABLE = 0
    CARDS = 1
    REPLY = 2
    LAST = 3
    """Turn prompts, and whatever else can wait."""


Send: TypeAlias = Callable[[], Awaitable[bool]]
"""Draws the newest state, makes at most one call, and says whether it made one."""


class Letter(NamedTuple):
    key: Hashable
    priority: Priority
    send: Send
    expires_at: float


class Lane:
    """A chat's letters go one at a time. Times are the event loop's."""

    def __init__(self, chat_id: int) -> None:
        self.chat_id = chat_id
        self.letters: dict[Hashable, Letter] = {}
        self.pace = Pace(BURST, GROUP_GAP_SECONDS if chat_id < 0 else PRIVATE_GAP_SECONDS)
        self.paused_until = -inf
        self.waits = backoff()
        self.sending = False
        self.alarm: asyncio.TimerHandle | None = None

    def add(self, letter: Letter) -> None:
        """Queue a letter. It takes the place, and any higher priority, of one with its key."""
        if older := self.letters.get(letter.key):
            letter = letter._replace(priority=min(letter.priority, older.priority))
        self.letters[letter.key] = letter
        droppable = [key for key, waiting in self.letters.items() if waiting.expires_at < inf]
        if len(droppable) > MAX_DROPPABLE:
            del self.letters[droppable[0]]

    def put_back(self, letter: Letter) -> None:
        """Return a letter that failed to the head of the lane."""
        newer = self.letters.get(letter.key, letter)
        self.letters = {letter.key: letter} | self.letters | {letter.key: letter}
        self.add(newer)

    def first(self, now: float) -> Letter | None:
        self.letters = {key: held for key, held in self.letters.items() if held.expires_at > now}
        return min(self.letters.values(), key=lambda letter: letter.priority, default=None)

    def due_at(self, letter: Letter) -> float:
        """When a letter may go. In a group, a reply leaves one call for the table's next move."""
        spare = int(self.chat_id < 0 and letter.priority >= Priority.REPLY)
        return max(self.paused_until, self.pace.next_at(spare))
