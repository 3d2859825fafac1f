"""Running jobs when their turn comes, and what follows when one fails."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from math import inf

from telegram.error import ChatMigrated, TelegramError

from bot.outbox.chat_queue import TICK, ChatQueue
from bot.outbox.faults import Fault, SendsHeld, fault_of, seconds_asked
from bot.outbox.jobs import PATIENCE_SECONDS, Job, Priority, Rank, Send
from bot.outbox.shares import Shares, serves_a_group
from bot.tasks import Tasks, backoff

ARRIVAL_SECONDS = 2
"""By then a call has reached Telegram, or never will. Other calls stop waiting for its answer."""
MAX_UNANSWERED = 500
"""Each is an open connection."""

log = logging.getLogger(__name__)


class Outbox:
    """Sends jobs by urgency, within each chat's limit and the limit for all chats.

    A job holds no text. It draws its message when its time comes, so only the newest state
    of a message is ever sent, and the outbox cannot outgrow the tables that it shows.
    """

    def __init__(self, tasks: Tasks, on_upgrade: Callable[[int, int], object]) -> None:
        self._tasks = tasks
        self._on_upgrade = on_upgrade
        self._loop = asyncio.get_running_loop()
        self._queues: dict[int, ChatQueue] = {}
        self._shares = Shares()
        self._unanswered = 0

    @property
    def is_idle(self) -> bool:
        """Whether no job waits or is under way."""
        return all(queue.is_idle for queue in self._queues.values())

    def post(
        self,
        chat_id: int,
        key: Hashable,
        priority: Priority,
        send: Send,
        seconds: float = inf,
        *,
        patient_until: float = -inf,
    ) -> None:
        """Queue a job in place of any with the same key. It is dropped after `seconds`.

        Before the event loop's time `patient_until`, waiting does not make it urgent.
        """
        queue, now = self._queue(chat_id), self._loop.time()
        rank = Rank(max(now + PATIENCE_SECONDS[priority], patient_until), priority, now)
        queue.add(Job(key, send, rank, now + seconds))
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
        if queue.alarm:
            queue.alarm.cancel()
        now = self._loop.time()
        if not queue.is_calling and (job := queue.due(now)):
            self._shares.offer(queue.chat_id, queue.rank_among_chats(job))
            return
        self._shares.withdraw(queue.chat_id)
        next_at = inf if queue.is_calling else queue.next_at()
        if now + TICK < next_at < inf:
            queue.alarm = self._loop.call_at(next_at, self._wake, queue)
        elif next_at < inf and not queue.unanswered:
            del self._queues[queue.chat_id]

    def _wake(self, queue: ChatQueue) -> None:
        self._review(queue)
        self._dispatch()

    def _dispatch(self) -> None:
        while self._unanswered < MAX_UNANSWERED:
            if (chat_id := self._shares.next_chat()) is None:
                return
            queue = self._queues[chat_id]
            self._review(queue)  # Its job may have expired while it waited for a slot.
            # While there is room, private messages keep their order: cards above their prompt.
            job = queue.due(self._loop.time(), oldest=chat_id > 0 and not self._shares.is_short)
            if job and self._shares.next_chat() == chat_id:
                queue.take(job)
                self._shares.withdraw(chat_id)
                self._shares.slots_held[serves_a_group(chat_id, job.rank.priority)] += 1
                self._unanswered += 1
                self._tasks.start(self._deliver(queue, job))

    async def _deliver(self, queue: ChatQueue, job: Job) -> None:
        is_overdue = False

        def stop_waiting() -> None:
            nonlocal is_overdue
            is_overdue = True
            self._release(queue, job, called=True)
            self._wake(queue)

        timer = self._loop.call_later(ARRIVAL_SECONDS, stop_waiting)
        try:
            called = await self._run(queue, job)
        finally:
            timer.cancel()
        if not is_overdue:
            self._release(queue, job, called=called)
        queue.unanswered.remove(job.key)
        self._unanswered -= 1
        self._wake(queue)

    def _release(self, queue: ChatQueue, job: Job, *, called: bool) -> None:
        """Let a chat go on. A call counts from now, when Telegram has surely counted it too."""
        queue.is_calling = False
        for_group = serves_a_group(queue.chat_id, job.rank.priority)
        if called:
            queue.count_call(job, self._loop.time())
            self._loop.call_later(1 + TICK, self._free_slot, for_group)
        else:
            self._shares.slots_held[for_group] -= 1

    def _free_slot(self, for_group: bool) -> None:
        self._shares.slots_held[for_group] -= 1
        self._dispatch()

    async def _run(self, queue: ChatQueue, job: Job) -> bool:
        """Whether the job made a call that counts against the limits."""
        try:
            called = await job.send()
        except SendsHeld as held:
            at, rank = self._loop.time() + seconds_asked(held), job.rank
            if rank.priority is not Priority.TABLE:
                # This waiting earns nothing, so that the one send of a slow mode goes to a table.
                urgent_at = max(rank.urgent_at, at + PATIENCE_SECONDS[rank.priority])
                rank = rank._replace(urgent_at=urgent_at)
            queue.put_back(job._replace(rank=rank, not_before=at))
            return False
        except TelegramError as error:
            self._failed(queue, job, error)
        except Exception:
            log.exception("A message could not be drawn.")
        else:
            if called:
                queue.waits = backoff()
            return called
        return True

    def _failed(self, queue: ChatQueue, job: Job, error: TelegramError) -> None:
        fault = fault_of(error)
        if fault.is_temporary:
            wait = seconds_asked(error) or next(queue.waits)
            queue.paused_until = max(queue.paused_until, self._loop.time() + wait)
            queue.put_back(job)
            log.warning("A message waits %g s: %s", wait, error)
        elif isinstance(error, ChatMigrated):
            self._on_upgrade(queue.chat_id, error.new_chat_id)
        else:
            level = logging.WARNING if fault is Fault.REJECTED else logging.DEBUG
            log.log(level, "A message was refused: %s", error)
