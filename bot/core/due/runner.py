"""The one runner of all that is due."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from bot.core.commits import Commit, Reloaded, Scheduled, Subject
from bot.core.context import Context, Due
from bot.core.due.delivery import Delivery
from bot.core.due.outcome import Outcome
from bot.core.due.work import DueAction, DueMessage
from bot.core.requests.allowed_chats import admits
from bot.core.services import Services
from bot.tasks import Tasks
from storage.core import due, groups
from storage.core.due import Item
from storage.db.database import Transaction
from storage.db.errors import StorageError

LOOK_SECONDS = 60
"""The longest sleep, since the wall clock may be stepped during one."""
OUTAGE_SECONDS = 5
FAULT_SECONDS = 600
"""How long an item rests after a fault of ours, or while its group is not served."""
ACTION_GAP_SECONDS = 0.1
"""Between two actions of one kind, so that many at one moment leave play its turn and its calls."""
ITEMS_A_SECOND = 2_000
"""The most that are read, however often something new is stored beside a long queue."""

log = logging.getLogger(__name__)


class Runner:
    """Works from the stored items alone, each in a task of its own, so none holds up another."""

    def __init__(
        self, services: Services, work: Mapping[Due, DueAction | DueMessage], tasks: Tasks
    ) -> None:
        self._services = services
        self._kinds = {kind.name: kind for kind in work}
        self._work = work
        self._tasks = tasks
        self._news = asyncio.Event()
        self._under_way: dict[int, int] = {}
        """The version of each item, as it was taken up."""
        self._asked_again: set[int] = set()
        self._turns = {kind: asyncio.Lock() for kind in work}
        """Of each kind, only one transaction at a time stands in line with people's taps."""
        self._deliveries: defaultdict[Subject, list[Delivery]] = defaultdict(list)

    def on_commit(self, commit: Commit) -> None:
        if commit.of(Scheduled, Reloaded):
            self._news.set()
        self.review(commit.subject)

    def review(self, subject: Subject) -> None:
        """A subject has changed or been drawn, which a message may have waited for."""
        for delivery in self._deliveries.get(subject, ()):
            delivery.review()

    async def keep_running(self) -> None:
        while True:
            self._news.clear()
            try:
                seconds = await self._start_what_is_due()
            except StorageError:
                seconds = OUTAGE_SECONDS
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), seconds)

    async def _start_what_is_due(self) -> float:
        """Say how long nothing more is due."""
        now = self._services.now()

        def read(tx: Transaction) -> tuple[list[Item], int | None]:
            return due.ready(tx, list(self._kinds), now), due.next_at(tx, now)

        items, next_at = await self._services.database.read(read)
        for item in items:
            if item.id not in self._under_way:
                self._under_way[item.id] = item.version
                self._tasks.start(self._see_through(item))
            elif self._under_way[item.id] != item.version:
                self._asked_again.add(item.id)
        await asyncio.sleep(rest := len(items) // 100 * 100 / ITEMS_A_SECOND)
        return LOOK_SECONDS if next_at is None else min(LOOK_SECONDS, next_at - now - rest)

    async def _see_through(self, item: Item) -> None:
        try:
            await self._carry_out(item)
        except StorageError:
            await self._rest(item, OUTAGE_SECONDS)
        except Exception:
            log.exception("A due %s failed. It is tried again in %d s.", item.kind, FAULT_SECONDS)
            await self._rest(item, FAULT_SECONDS)
        del self._under_way[item.id]
        if item.id in self._asked_again:
            self._asked_again.remove(item.id)
            self._news.set()

    async def _rest(self, item: Item, seconds: float) -> None:
        await asyncio.sleep(seconds)
        self._asked_again.add(item.id)

    async def _carry_out(self, item: Item) -> None:
        kind, croupier = self._kinds[item.kind], self._services.croupier
        work = self._work[kind]
        if not isinstance(work, DueMessage):
            async with self._turns[kind]:
                is_done = await croupier.run(self._perform, work, item.id)
                await asyncio.sleep(ACTION_GAP_SECONDS)
            if not is_done:
                await self._rest(item, FAULT_SECONDS)
            return
        message, outcome = None, Outcome.UNWANTED
        if self._services.now() <= item.until:
            delivery = Delivery(self._services, work, item)
            outcome = await self._wait_for(delivery, Subject(kind.subject, item.subject_id))
            item, message = delivery.item, delivery.message
        async with self._turns[kind]:
            try:
                await croupier.insist(partial(_finish, work), item, message, outcome)
            except Exception:  # Trying it all again would repeat the message.
                log.exception("What follows a due %s failed, and is left out.", item.kind)
                await croupier.insist(partial(_finish, work), item, message, Outcome.UNWANTED)

    def _perform(self, context: Context, action: DueAction, item_id: int) -> bool:
        """False if it must wait, since its group is not served: that may be a slip in a setting."""
        if item := due.if_ready(context.tx, item_id, context.now):
            group, is_wanted = groups.get(context.tx, item.group_id), context.now <= item.until
            is_served = group.is_private or admits(self._services, group.chat_id or 0, group)
            if is_wanted and not is_served:
                return False
            due.finish(context.tx, item)
            if is_wanted:
                action(context, item)
        return True

    async def _wait_for(self, delivery: Delivery, subject: Subject) -> Outcome:
        self._deliveries[subject].append(delivery)
        try:
            delivery.review()
            return await delivery.ended
        finally:
            self._deliveries[subject].remove(delivery)
            if not self._deliveries[subject]:
                del self._deliveries[subject]


def _finish(
    work: DueMessage, context: Context, item: Item, message: due.Message | None, outcome: Outcome
) -> None:
    due.finish(context.tx, item, message if work.is_kept_up else None)
    if outcome is not Outcome.UNWANTED:
        work.on_tried(context, item, outcome)
