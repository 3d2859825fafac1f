"""Running actions one at a time, and telling the stage what each has changed."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import TypeVar

from bot.croupier.work import Floor, Work
from bot.tasks import backoff
from engine.refusal import Refusal
from storage import rooms, updates
from storage.database import Database, Transaction
from storage.errors import StorageError
from storage.rooms import Room

PRUNE_SECONDS = 3600
_FLOOR_WAS_READ = "floor was read"

_T = TypeVar("_T")

log = logging.getLogger(__name__)


class Croupier:
    """Keeps `floor`, a copy of the stored rooms that only a commit changes."""

    def __init__(self, database: Database, now: Callable[[], float], rng: Random) -> None:
        self.floor = Floor()
        self.on_change: Callable[[int, Room | None], None] = lambda room_id, room: None
        self.failures = 0
        """How often the database has failed us."""
        self._database = database
        self._now = now
        self._rng = rng
        self._lock = asyncio.Lock()
        # A commit that failed may yet have happened, so after a failure the floor is read anew.
        self._in_doubt = asyncio.Event()
        self._in_doubt.set()

    @property
    def healthy(self) -> bool:
        return not self._in_doubt.is_set()

    async def run(self, action: Callable[[Work], _T], update_id: int | None = None) -> _T:
        """Commit `action`, or raise and change nothing. An update has its effect only once."""
        async with self._lock:
            try:
                if not self.healthy:
                    await self._reload()
                perform = partial(self._perform, action=action, update_id=update_id)
                while (done := await self._database.write(perform)) is None:
                    self._in_doubt.set()
                    await self._reload()
                work, result = done
            except (StorageError, asyncio.CancelledError):
                self.failures += 1
                self._in_doubt.set()
                raise
            self._adopt(work.floor, work.touched)
            return result

    async def insist(self, action: Callable[[Work], object], update_id: int | None = None) -> None:
        """Run an action that nobody can repeat, however long the database is out.

        By then it may be too late for it, and that is no fault.
        """
        for wait in backoff():
            try:
                with suppress(Refusal, updates.AlreadyHandled):
                    await self.run(action, update_id)
                return
            except StorageError as error:
                log.warning("%s Trying again in %g s.", error, wait)
                await asyncio.sleep(wait)

    async def tidy(self) -> None:
        """Read the floor if it is in doubt, and forget old updates."""
        await self.insist(lambda work: updates.prune(work.tx, work.now))

    async def keep_tidy(self) -> None:
        """Tidy now and then, and after each failure, so that a quiet bot heals too."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(PRUNE_SECONDS):
                    await self._in_doubt.wait()
            await asyncio.sleep(1)
            await self.tidy()

    def _perform(
        self, tx: Transaction, action: Callable[[Work], _T], update_id: int | None
    ) -> tuple[Work, _T] | None:
        """None on a new connection: the old one held the lock, so another bot may have played."""
        if _FLOOR_WAS_READ not in tx.info:
            return None
        work = Work(tx, self._now(), self._rng, Floor(self.floor))
        if update_id is not None:
            updates.claim(tx, update_id, work.now)
        return work, action(work)

    async def _reload(self) -> None:
        def read(tx: Transaction) -> Floor:
            tx.info[_FLOOR_WAS_READ] = True
            return Floor((room.id, room) for room in rooms.every(tx))

        floor = await self._database.write(read)
        self._in_doubt.clear()
        self._adopt(floor, [i for i in self.floor | floor if floor.get(i) != self.floor.get(i)])

    def _adopt(self, floor: Floor, changed: list[int]) -> None:
        self.floor = floor
        for room_id in dict.fromkeys(changed):
            self.on_change(room_id, floor.get(room_id))
