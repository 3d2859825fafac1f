"""The one runner of all that is due."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Mapping
from contextlib import suppress
from functools import partial

from bot.core.commits import Commit, Reloaded, Scheduled, Subject
from bot.core.context import Context, Due
from bot.core.due.delivery import Delivery, Outcome
from bot.core.due.work import DueAction, DueMessage
from bot.core.services import Services
from bot.tasks import Tasks
from storage.core import due
from storage.core.due import Item
from storage.db.database import Transaction
from storage.db.errors import StorageError

LOOK_SECONDS = 60
"""The longest sleep, since the wall clock may be stepped during one."""
OUTAGE_SECONDS = 5
FAULT_SECONDS = 600
"""How long an item rests after a fault of ours."""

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
        self._under_way: set[int] = set()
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
                self._under_way.add(item.id)
                self._tasks.start(self._see_through(item))
        return LOOK_SECONDS if next_at is None else min(LOOK_SECONDS, next_at - now)

    async def _see_through(self, item: Item) -> None:
        try:
            await self._carry_out(item)
        except StorageError:
            await asyncio.sleep(OUTAGE_SECONDS)
        except Exception:
            log.exception("A due %s failed. It is tried again in %d s.", item.kind, FAULT_SECONDS)
            await asyncio.sleep(FAULT_SECONDS)
        self._under_way.remove(item.id)
        self._news.set()  # It may have been asked for again meanwhile.

    async def _carry_out(self, item: Item) -> None:
        kind, croupier = self._kinds[item.kind], self._services.croupier
        work = self._work[kind]
        if not isinstance(work, DueMessage):
            await croupier.run(partial(_perform, work), item.id)
        elif self._services.now() > item.until:
            await croupier.insist(partial(_finish, work), item, None, Outcome.UNWANTED)
        else:
            delivery = Delivery(self._services, work, item)
            outcome = await self._wait_for(delivery, Subject(kind.subject, item.subject_id))
            await croupier.insist(partial(_finish, work), delivery.item, delivery.message, outcome)

    async def _wait_for(self, delivery: Delivery, subject: Subject) -> Outcome:
        self._deliveries[subject].append(delivery)
        try:
            delivery.review()
            return await delivery.ended
        finally:
            self._deliveries[subject].remove(delivery)
            if not self._deliveries[subject]:
                del self._deliveries[subject]


def _perform(action: DueAction, context: Context, item_id: int) -> None:
    if item := due.if_ready(context.tx, item_id, context.now):
        due.finish(context.tx, item)
        if context.now <= item.until:
            action(context, item)


def _finish(
    work: DueMessage, context: Context, item: Item, message: due.Message | None, outcome: Outcome
) -> None:
    due.finish(context.tx, item, message if work.is_kept_up else None)
    if outcome is not Outcome.UNWANTED:
        work.on_tried(context, item, outcome is Outcome.REFUSED)
