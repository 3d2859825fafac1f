"""Deciding which letter goes next, and what follows when one fails."""

import asyncio
import logging
from collections.abc import Callable, Hashable
from math import inf

from telegram.error import ChatMigrated, TelegramError

from bot.outbox.faults import Fault, fault_of, seconds_asked
from bot.outbox.lane import Lane, Letter, Priority, Send
from bot.tasks import Tasks, backoff

CALLS_PER_SECOND = 30
MAX_IN_FLIGHT = 12
_TICK = 0.001  # A timer can fire this much early.

log = logging.getLogger(__name__)


class Outbox:
    """Sends letters by priority, within each chat's limit and the limit for all chats.

    A letter holds no text. It draws its message when its time comes, so only the newest state
    of a message is ever sent, and the outbox cannot outgrow the tables that it shows.
    """

    def __init__(self, tasks: Tasks, on_upgrade: Callable[[int, int], object]) -> None:
        self._tasks = tasks
        self._on_upgrade = on_upgrade
        self._loop = asyncio.get_running_loop()
        self._lanes: dict[int, Lane] = {}
        self._ready: dict[Priority, dict[Lane, None]] = {priority: {} for priority in Priority}
        self._in_flight = 0
        self._cooling = 0

    def post(
        self, chat_id: int, key: Hashable, priority: Priority, send: Send, seconds: float = inf
    ) -> None:
        """Queue a letter in place of any with the same key. It is dropped after `seconds`."""
        lane = self._lane(chat_id)
        lane.add(Letter(key, priority, send, self._loop.time() + seconds))
        self._review(lane)
        self._loop.call_soon(self._dispatch)  # By then, all that one change posts is in line.

    def spend_burst(self, chat_id: int) -> None:
        """Assume the worst of what an earlier process has just sent to a chat."""
        lane = self._lane(chat_id)
        lane.pace.exhaust(self._loop.time())
        self._review(lane)

    def _lane(self, chat_id: int) -> Lane:
        if chat_id not in self._lanes:
            self._lanes[chat_id] = Lane(chat_id)
        return self._lanes[chat_id]

    def _review(self, lane: Lane) -> None:
        """Put a lane in line, set its alarm, or forget it once it is empty and rested."""
        if lane.sending:
            return
        if lane.alarm:
            lane.alarm.cancel()
        now = self._loop.time()
        letter = lane.first(now)
        due = lane.due_at(letter) if letter else max(lane.pace.rested_at, lane.paused_until)
        is_due = due <= now + _TICK
        for priority, line in self._ready.items():
            if letter and is_due and priority is letter.priority:
                line.setdefault(lane)
            else:
                line.pop(lane, None)
        if not is_due:
            lane.alarm = self._loop.call_at(due, self._wake, lane)
        elif letter is None:
            del self._lanes[lane.chat_id]

    def _wake(self, lane: Lane) -> None:
        self._review(lane)
        self._dispatch()

    def _dispatch(self) -> None:
        for priority, line in self._ready.items():
            while line and self._in_flight < min(MAX_IN_FLIGHT, CALLS_PER_SECOND - self._cooling):
                lane = next(iter(line))
                letter = lane.first(self._loop.time())
                if letter is None or letter.priority is not priority:  # It expired in line.
                    self._review(lane)
                    continue
                del line[lane], lane.letters[letter.key]
                lane.sending = True
                self._in_flight += 1
                self._tasks.start(self._deliver(lane, letter))

    async def _deliver(self, lane: Lane, letter: Letter) -> None:
        called = True
        try:
            called = await letter.send()
            lane.waits = backoff()
        except TelegramError as error:
            self._failed(lane, letter, error)
        except Exception:
            log.exception("A message could not be drawn.")
        # Calls are counted from their answer, when Telegram has surely counted them too.
        if called:
            lane.pace.spend(self._loop.time())
            self._cooling += 1
            self._loop.call_later(1 + _TICK, self._cooled)
        self._in_flight -= 1
        lane.sending = False
        self._wake(lane)

    def _cooled(self) -> None:
        self._cooling -= 1
        self._dispatch()

    def _failed(self, lane: Lane, letter: Letter, error: TelegramError) -> None:
        fault = fault_of(error)
        if fault in (Fault.PASSING, Fault.TOO_FAST):
            wait = seconds_asked(error) or next(lane.waits)
            lane.paused_until = self._loop.time() + wait
            lane.put_back(letter)
            log.warning("A message waits %g s: %s", wait, error)
        elif isinstance(error, ChatMigrated):
            self._on_upgrade(lane.chat_id, error.new_chat_id)
        else:
            level = logging.WARNING if fault is Fault.REJECTED else logging.DEBUG
            log.log(level, "A message was refused: %s", error)
