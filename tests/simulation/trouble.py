"""What goes wrong in a simulation, and a record of when, so that nobody is blamed for it."""

import asyncio
from collections import Counter, defaultdict
from math import inf
from random import Random
from typing import NamedTuple

from bot.outbox.client import SEND_SECONDS
from bot.sandbox import Fault
from bot.sandbox.faults import NO_RESPONSE
from tests.virtual_time import CLOCK_STEP

RECOVERY_SECONDS = 15
"""The bot's longest wait before it tries again."""
TIME_OUT_SECONDS = 35
"""Its longest wait for a call that is no send."""
EVERYWHERE = None


class Conditions(NamedTuple):
    """The weather of one simulation."""

    latency_seconds: float = 0.1
    fault_rate: float = 0.01
    lost_sends: float = 0
    """On top of that, the share of sends in groups whose answer is lost."""
    crashes: bool = True
    """With outages, and updates that arrive again."""
    slow_mode_seconds: int = 0
    """In the first group."""
    forum: bool = False
    """Whether the tables stand in the topics of one group, instead of in a group each."""
    strangers: int = 0
    webhook: bool = False
    mixed_languages: bool = False
    """Whether people's apps are in any language, whatever their group's is."""
    clock_steps: bool = False
    """Whether the bot's wall clock jumps by hours, either way."""
    restlessness: float = 0.2
    """The share of people's actions that are anything but the sensible next move."""

    @classmethod
    def drawn(cls, seed):
        rng = Random(f"conditions {seed}")
        return cls(
            latency_seconds=rng.choice([0.1, 0.1, 0.3, 1, 3]),
            fault_rate=rng.choice([0.002, 0.01, 0.01]),
            lost_sends=rng.choice([0, 0, 0.02]),
            slow_mode_seconds=rng.choice([0, 0, 0, 10, 60, 300]),
            forum=rng.random() < 0.25,
            strangers=rng.choice([0, 0, 0, 60]),
            webhook=rng.random() < 0.3,
            mixed_languages=rng.random() < 0.7,
            clock_steps=rng.random() < 0.5,
        )

    def calmed(self):
        """The same faults, among people who get on with the game, on a quick line."""
        return self._replace(
            latency_seconds=0.1, slow_mode_seconds=0, forum=False, strangers=0, restlessness=0.03
        )


class Trouble:
    """Throttles, delays and loses calls, cuts the network, and crashes the bot."""

    def __init__(self, evening, rng, conditions, settings):
        self._evening, self._telegram = evening, evening.telegram
        self._rng, self._conditions, self._settings = rng, conditions, settings
        self._until = defaultdict(lambda: -inf)
        self._outage_until = -inf
        self._losses = Counter()
        self.struck = Counter()

    def is_on(self, chat, *, for_sends):
        """Whether Telegram or the bot is down for a chat, or has only just come back."""
        kinds = [(chat.id, False), (chat.id, for_sends), (EVERYWHERE, False)]
        return self._telegram.now() < max(self._outage_until, *(self._until[k] for k in kinds))

    def losses(self, chat, *, for_sends):
        """It changes whenever something on its way to the chat may have been lost for good."""
        return chat.id, self._losses[EVERYWHERE], for_sends and self._losses[chat.id]

    def intercept(self, method, params):
        chat_id, is_send = params.get("chat_id", EVERYWHERE), method.startswith("send")
        if self._rng.random() < self._conditions.fault_rate:
            fault = _any_fault(self._rng)
        elif is_send and chat_id < 0 and self._rng.random() < self._conditions.lost_sends:
            fault = Fault.timeout_after()
        else:
            return None
        seconds = (fault.retry_after or 1) + fault.held_seconds + fault.late_seconds
        if fault.status == NO_RESPONSE:
            seconds = SEND_SECONDS if is_send else TIME_OUT_SECONDS
            self._losses[chat_id] += is_send
        if method not in ("answerCallbackQuery", "setMyCommands"):
            kind = chat_id, is_send
            self._until[kind] = max(self._until[kind], self._telegram.now() + seconds)
        return fault

    async def strike(self):
        """Crash the bot, step its clock, cut the network, and deliver updates again, for ever."""
        telegram, rng, earlier = self._telegram, self._rng, []
        while True:
            await asyncio.sleep(rng.expovariate(1 / 8))
            earlier = [*earlier[-5:], telegram.updates.last]
            roll = rng.random()
            if self._conditions.clock_steps and rng.random() < 0.1:
                self._evening.clock_error = CLOCK_STEP * rng.randint(-1, 1)
                self.struck["clock steps"] += 1
            if not self._conditions.crashes:
                continue
            if roll < 0.06:
                # Stop in the middle of some update's work, not only between two.
                await telegram.until(lambda: telegram.pending, None)
                await asyncio.sleep(rng.choice([0, 0.05, 0.05, 0.1]))
                for _ in range(rng.randrange(40)):
                    await asyncio.sleep(0)
                await asyncio.shield(self._restart(rng.uniform(0, 10)))
            elif roll < 0.08:
                telegram.offline = True
                await self._be_down(rng.uniform(1, 60))
                telegram.offline = False
            elif update := rng.choice(earlier):
                telegram.redeliver(update)

    async def _restart(self, seconds_down):
        self._losses[EVERYWHERE] += 1
        self.struck["crashes"] += 1
        await self._evening.crash()
        await self._be_down(seconds_down)
        self._evening.launch(**self._settings)

    async def _be_down(self, seconds):
        # A webhook's retries double their pauses, so they can lag by as long again.
        lag = seconds if self._conditions.webhook else 0
        until = self._telegram.now() + seconds + lag + RECOVERY_SECONDS
        self._outage_until = max(self._outage_until, until)
        await asyncio.sleep(seconds)


def _any_fault(rng):
    return rng.choice(
        [
            Fault.too_many_requests(rng.randint(1, 40)),
            Fault.server_error(),
            Fault.timeout_before(),
            Fault.timeout_after(),
            Fault.late_answer(rng.choice([5.5, 12, 60])),
            Fault.flood_wait(rng.uniform(1, 8)),
        ]
    )
