"""One chat's waiting jobs, and its share of the rate limits."""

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
"""The most jobs that can expire which one chat may have waiting."""


class Priority(IntEnum):
    """What goes first."""

    TABLE = 0
    CARDS = 1
    REPLY = 2
    LAST = 3
    """Turn prompts, and whatever else can wait."""


Send: TypeAlias = Callable[[], Awaitable[bool]]
"""Draws the newest state, makes at most one call, and says whether it made one."""


class Job(NamedTuple):
    key: Hashable
    priority: Priority
    send: Send
    expires_at: float


class ChatQueue:
    """A chat's jobs go one at a time. Times are the event loop's."""

    def __init__(self, chat_id: int) -> None:
        self.chat_id = chat_id
        self.jobs: dict[Hashable, Job] = {}
        self.pace = Pace(BURST, GROUP_GAP_SECONDS if chat_id < 0 else PRIVATE_GAP_SECONDS)
        self.paused_until = -inf
        self.waits = backoff()
        self.sending = False
        self.alarm: asyncio.TimerHandle | None = None

    def add(self, job: Job) -> None:
        """Queue a job. It takes the place, and any higher priority, of one with its key."""
        if older := self.jobs.get(job.key):
            job = job._replace(priority=min(job.priority, older.priority))
        self.jobs[job.key] = job
        droppable = [key for key, waiting in self.jobs.items() if waiting.expires_at < inf]
        if len(droppable) > MAX_DROPPABLE:
            del self.jobs[droppable[0]]

    def put_back(self, job: Job) -> None:
        """Return a job that failed to the head of the queue."""
        newer = self.jobs.get(job.key, job)
        self.jobs = {job.key: job} | self.jobs | {job.key: job}
        self.add(newer)

    def first(self, now: float) -> Job | None:
        self.jobs = {key: held for key, held in self.jobs.items() if held.expires_at > now}
        return min(self.jobs.values(), key=lambda job: job.priority, default=None)

    def due_at(self, job: Job) -> float:
        """When a job may go. In a group, a reply leaves one call for the table's next move."""
        spare = int(self.chat_id < 0 and job.priority >= Priority.REPLY)
        return max(self.paused_until, self.pace.next_at(spare))
