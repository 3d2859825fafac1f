"""One chat's waiting jobs, and its own rate limit."""

import asyncio
from collections import deque
from collections.abc import Hashable
from math import inf

from bot.outbox.jobs import BULK_PATIENCE_SECONDS, PATIENCE_SECONDS, Job, Priority, Rank
from bot.outbox.pace import Pace
from bot.tasks import backoff

BURST = 3
GROUP_GAP_SECONDS = 3.4
"""A burst of 3 and then one call every 3.4 s is at most 20 in any minute, Telegram's limit."""
PRIVATE_GAP_SECONDS = 1.05
ONE_CALL_IN = 5
"""In a group that has no call to spare, what replies may take, and so may changes of seats."""
MAX_DROPPABLE = 12
"""The most jobs that can expire which one chat may have waiting."""
TICK = 0.001
"""A timer can fire this much early."""


class ChatQueue:
    """Knows which of a chat's jobs goes next, and when. Times are the event loop's."""

    def __init__(self, chat_id: int) -> None:
        self.chat_id = chat_id
        self.pace = Pace(BURST, GROUP_GAP_SECONDS if chat_id < 0 else PRIVATE_GAP_SECONDS)
        self.paused_until = -inf
        self.waits = backoff()
        self.is_calling = False
        """Whether a call is out which the next one must wait for."""
        self.unanswered: set[Hashable] = set()
        """The keys of all jobs under way. A message never has two calls out at once."""
        self.alarm: asyncio.TimerHandle | None = None
        self._jobs: dict[Hashable, Job] = {}
        self._called_at = -inf
        self._recent: deque[Priority] = deque(maxlen=ONE_CALL_IN - 1)

    @property
    def is_idle(self) -> bool:
        return not (self._jobs or self.unanswered)

    def add(self, job: Job) -> None:
        """Queue a job. It replaces one with its key, and keeps what that one's waiting earned."""
        if older := self._jobs.get(job.key):
            urgent_at = min(job.rank.urgent_at, older.rank.urgent_at)
            priority = min(job.rank.priority, older.rank.priority)
            job = job._replace(rank=Rank(urgent_at, priority, older.rank.posted_at))
        self._jobs[job.key] = job
        droppable = [key for key, waiting in self._jobs.items() if waiting.expires_at < inf]
        if len(droppable) > MAX_DROPPABLE:
            del self._jobs[droppable[0]]

    def put_back(self, job: Job) -> None:
        """Return a job that failed, unless a newer one has come to replace it."""
        newer = self._jobs.get(job.key, job)
        self._jobs = {job.key: job} | self._jobs | {job.key: job}
        self.add(newer)

    def take(self, job: Job) -> None:
        del self._jobs[job.key]
        self.unanswered.add(job.key)
        self.is_calling = True

    def count_call(self, job: Job, now: float) -> None:
        self.pace.spend(now)
        self._called_at = now
        self._recent.append(job.rank.priority)

    def due(self, now: float, *, oldest: bool = False) -> Job | None:
        """Of the jobs that may go now, the most urgent or else the `oldest`."""
        self._jobs = {key: job for key, job in self._jobs.items() if job.expires_at > now}
        due = (job for job in self._jobs.values() if self._due_at(job) <= now + TICK)
        if oldest:
            return next(due, None)
        return min(due, key=lambda job: self._rank_here(job, now), default=None)

    def next_at(self) -> float:
        """When a job falls due or, with none waiting, when the queue has nothing to remember."""
        full_at = max(self.pace.full_at, self.paused_until)
        return min(map(self._due_at, self._jobs.values()), default=full_at)

    def rank_among_chats(self, job: Job) -> Rank:
        """Chats take turns: a job's waiting counts from its chat's last call."""
        earliest = self._called_at + PATIENCE_SECONDS[job.rank.priority]
        if self._called_at == -inf or earliest <= job.rank.urgent_at:
            return job.rank
        return job.rank._replace(urgent_at=earliest)

    def _urgent_at(self, job: Job) -> float:
        """Within this chat. Among chats, bulk stays behind all play however long it waits."""
        if job.rank.priority is Priority.BULK and self.chat_id < 0:
            return job.rank.posted_at + BULK_PATIENCE_SECONDS
        return job.rank.urgent_at

    def _rank_here(self, job: Job, now: float) -> Rank:
        urgent_at = self._urgent_at(job)
        return job.rank._replace(urgent_at=urgent_at) if urgent_at <= now else job.rank

    def _due_at(self, job: Job) -> float:
        if job.key in self.unanswered:
            return inf
        at, priority = self.pace.next_at(), job.rank.priority
        if self.chat_id < 0 and priority >= Priority.SEATS:
            # It leaves a call in hand for the table's next move, until it has waited long enough.
            insists_at = inf if priority in self._recent else max(at, self._urgent_at(job))
            at = min(self.pace.next_at(spare=1), insists_at)
        return max(at, self.paused_until, job.not_before)
