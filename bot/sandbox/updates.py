"""The updates that wait for the bot, and long polling for them."""

import asyncio
import contextlib
import itertools
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import inf

from bot.sandbox import limits
from bot.sandbox.errors import Json, conflict

_FIRST_UPDATE_ID = 700_000_001


@dataclass(eq=False, slots=True)
class Waiting:
    """An update that the bot has not confirmed."""

    update: Json
    expires_at: float
    repeat: bool
    """A repeat is handed out once, whatever the offset."""
    handed_out: bool = False

    @property
    def id(self) -> int:
        return int(self.update["update_id"])

    @property
    def source(self) -> object:
        """A webhook gets one source's updates in order: a person's taps, or a chat's messages."""
        match self.update:
            case {"callback_query": {"from": {"id": user_id}}}:
                return "taps", user_id
            case {"message": {"chat": {"id": chat_id}}}:
                return "messages", chat_id
        return self.id


@dataclass(slots=True)
class Webhook:
    url: str
    secret: str | None
    connections: int
    last_error: str | None = None
    last_error_date: int | None = None


class Updates:
    """The bot's one queue. An update stays in it until it is confirmed or too old."""

    def __init__(self, now: Callable[[], float], changed: Callable[[], None]) -> None:
        self._now = now
        self._changed = changed
        self._queue: deque[Waiting] = deque()
        self._poll: asyncio.Future[Exception | None] | None = None
        self._last_poll: tuple[int, float] | None = None
        self.next_id = _FIRST_UPDATE_ID
        self.last: Json | None = None
        self.allowed: list[str] = []
        """The kinds that the bot asked for; none means all. It holds for later updates only."""
        self.webhook: Webhook | None = None

    def __iter__(self) -> Iterator[Waiting]:
        now = self._now()
        return (waiting for waiting in self._queue if waiting.expires_at >= now)

    def count(self) -> int:
        return sum(1 for _ in self)

    @property
    def polling(self) -> bool:
        return self._poll is not None

    def emit(self, kind: str, payload: Json) -> None:
        if not self.allowed or kind in self.allowed:
            self.push({kind: payload})

    def push(self, fields: Json) -> Json:
        update = fields | {"update_id": self.next_id}
        self.next_id += 1
        self.last = update
        self.enqueue(update)
        return update

    def enqueue(self, update: Json, *, repeat: bool = False) -> None:
        is_tap = "callback_query" in update
        seconds = limits.TAP_WAIT_SECONDS if is_tap else limits.UPDATE_WAIT_SECONDS
        self._queue.append(Waiting(update, self._now() + seconds, repeat))
        self.end_poll()
        self._changed()

    def remove(self, waiting: Waiting) -> None:
        with contextlib.suppress(ValueError):  # The bot may have dropped it meanwhile.
            self._queue.remove(waiting)
        self._changed()

    def clear(self) -> None:
        self._queue.clear()

    def end_poll(self, error: Exception | None = None) -> None:
        """Make a running long poll return now, or fail."""
        if self._poll and not self._poll.done():
            self._poll.set_result(error)

    def seconds_since_asked(self, offset: int) -> float:
        """Count a poll, and say how closely it follows the last, if that had the same offset."""
        before, now = self._last_poll, self._now()
        self._last_poll = offset, now
        return now - before[1] if before and before[0] == offset else inf

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook:
            raise conflict(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self.end_poll(
            conflict(
                "terminated by other getUpdates request; "
                "make sure that only one bot instance is running"
            )
        )
        self._confirm(offset)
        if seconds > 0 and not any(self):
            await self._wait(seconds)
        batch = list(itertools.islice(self, limit))
        for waiting in batch:
            waiting.handed_out = True
        return [waiting.update for waiting in batch]

    async def _wait(self, seconds: float) -> None:
        poll = self._poll = asyncio.get_running_loop().create_future()
        self._changed()
        try:
            await asyncio.wait([poll], timeout=seconds)
        finally:
            if self._poll is poll:
                self._poll = None
        if poll.done() and (error := poll.result()):
            raise error

    def _confirm(self, offset: int) -> None:
        now = self._now()
        while self._queue and self._queue[0].expires_at < now:
            self._queue.popleft()
        while offset < 0 and len(self._queue) > -offset:
            self._queue.popleft()

        def is_below_offset(waiting: Waiting) -> bool:
            # An offset beyond the newest id is a leftover from before ids restarted: it is ignored.
            return waiting.id < offset <= self.next_id

        def may_be_confirmed(waiting: Waiting) -> bool:
            return waiting.handed_out or (is_below_offset(waiting) and not waiting.repeat)

        # Repeats and restarted ids put the queue out of order, so an offset also confirms
        # whatever stands before the update that it names.
        head = list(itertools.takewhile(may_be_confirmed, self))
        ids = [waiting.id for waiting in head]
        named = ids.index(offset - 1) if offset - 1 in ids else -1
        for position, waiting in enumerate(head):
            if position <= named or is_below_offset(waiting):
                self._queue.remove(waiting)
