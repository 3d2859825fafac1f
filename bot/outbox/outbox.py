"""Deciding which job goes next, and what follows when one fails."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from math import inf

from telegram.error import ChatMigrated, TelegramError

from bot.outbox.chat_queue import ChatQueue, Job, Priority, Send
from bot.outbox.faults import Fault, fault_of, seconds_asked
from bot.tasks import Tasks, backoff

CALLS_PER_SECOND = 30
MAX_IN_FLIGHT = 12
_TICK = 0.001  # A timer can fire this much early.

log = logging.getLogger(__name__)


class Outbox:
    """Sends jobs by priority, within each chat's limit and the limit for all chats.

    A job holds no text. It draws its message when its time comes, so only the newest state
    of a message is ever sent, and the outbox cannot outgrow the tables that it shows.
    """

    def __init__(self, tasks: Tasks, on_upgrade: Callable[[int, int], object]) -> None:
        self._tasks = tasks
        self._on_upgrade = on_upgrade
        self._loop = asyncio.get_running_loop()
        self._queues: dict[int, ChatQueue] = {}
        self._ready: dict[Priority, dict[ChatQueue, None]] = {priority: {} for priority in Priority}
        self._in_flight = 0
        self._cooling = 0

    def post(
        self, chat_id: int, key: Hashable, priority: Priority, send: Send, seconds: float = inf
    ) -> None:
        """Queue a job in place of any with the same key. It is dropped after `seconds`."""
        queue = self._queue(chat_id)
        queue.add(Job(key, priority, send, self._loop.time() + seconds))
        self._review(queue)
        self._loop.call_soon(self._dispatch)  # By then, all that one change posts is queued.

    def spend_burst(self, chat_id: int) -> None:
        """Assume the worst of what an earlier process has just sent to a chat."""
        queue = self._queue(chat_id)
        queue.pace.exhaust(self._loop.time())
        self._review(queue)

    def _queue(self, chat_id: int) -> ChatQueue:
        if chat_id not in self._queues:
            self._queues[chat_id] = ChatQueue(chat_id)
        return self._queues[chat_id]

    def _review(self, queue: ChatQueue) -> None:
        """Mark a queue as ready, set its alarm, or forget it once it is empty and rested."""
        if queue.sending:
            return
        if queue.alarm:
            queue.alarm.cancel()
        now = self._loop.time()
        job = queue.first(now)
        due = queue.due_at(job) if job else max(queue.pace.rested_at, queue.paused_until)
        is_due = due <= now + _TICK
        for priority, ready in self._ready.items():
            if job and is_due and priority is job.priority:
                ready.setdefault(queue)
            else:
                ready.pop(queue, None)
        if not is_due:
            queue.alarm = self._loop.call_at(due, self._wake, queue)
        elif job is None:
            del self._queues[queue.chat_id]

    def _wake(self, queue: ChatQueue) -> None:
        self._review(queue)
        self._dispatch()

    def _dispatch(self) -> None:
        for priority, ready in self._ready.items():
            while ready and self._in_flight < min(MAX_IN_FLIGHT, CALLS_PER_SECOND - self._cooling):
                queue = next(iter(ready))
                job = queue.first(self._loop.time())
                if job is None or job.priority is not priority:  # It expired meanwhile.
                    self._review(queue)
                    continue
                del ready[queue], queue.jobs[job.key]
                queue.sending = True
                self._in_flight += 1
                self._tasks.start(self._deliver(queue, job))

    async def _deliver(self, queue: ChatQueue, job: Job) -> None:
        called = True
        try:
            called = await job.send()
            queue.waits = backoff()
        except TelegramError as error:
            self._failed(queue, job, error)
        except Exception:
            log.exception("A message could not be drawn.")
        # Calls are counted from their answer, when Telegram has surely counted them too.
        if called:
            queue.pace.spend(self._loop.time())
            self._cooling += 1
            self._loop.call_later(1 + _TICK, self._cooled)
        self._in_flight -= 1
        queue.sending = False
        self._wake(queue)

    def _cooled(self) -> None:
        self._cooling -= 1
        self._dispatch()

    def _failed(self, queue: ChatQueue, job: Job, error: TelegramError) -> None:
        fault = fault_of(error)
        if fault in (Fault.PASSING, Fault.TOO_FAST):
            wait = seconds_asked(error) or next(queue.waits)
            queue.paused_until = self._loop.time() + wait
            queue.put_back(job)
            log.warning("A message waits %g s: %s", wait, error)
        elif isinstance(error, ChatMigrated):
            self._on_upgrade(queue.chat_id, error.new_chat_id)
        else:
            level = logging.WARNING if fault is Fault.REJECTED else logging.DEBUG
            log.log(level, "A message was refused: %s", error)
