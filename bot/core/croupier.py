"""Running actions one at a time, and publishing what each has done.

An action is a named function whose first argument is a `Context`. It checks who asks and whether
they are too late, and has no effect outside its one transaction.
"""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from random import Random
from typing import TypeVar, TypeVarTuple

from bot.core.commits import TABLE, Commit, Reloaded, SetAside, Subject
from bot.core.context import Context, Reaction
from bot.core.room_index import RoomIndex
from bot.core.subscribers import Subscribers
from bot.tasks import backoff, monotonic
from engine.refusal import Refusal
from engine.table.dealing import Shuffle
from storage.core import due, updates
from storage.db.database import Database, Transaction
from storage.db.errors import StorageError
from storage.tables import rooms
from storage.tables.rooms import Damaged, Room

PRUNE_SECONDS = 3600
MAX_DEFERRED = 10_000
_ROOMS_WERE_READ = "rooms were read"

_T = TypeVar("_T")
_Ts = TypeVarTuple("_Ts")

log = logging.getLogger(__name__)


class Croupier:
    """Keeps `rooms`, a copy of the stored ones that only a commit changes."""

    def __init__(
        self,
        database: Database,
        now: Callable[[], float],
        shuffle: Callable[[], Shuffle],
        rng: Random,
        reactions: Sequence[Reaction] = (),
    ) -> None:
        self.rooms = RoomIndex()
        self.subscribers: Subscribers[Commit] = Subscribers()
        self.failed_at = -inf
        """When the database last failed, by the monotonic clock."""
        self._database = database
        self._now = now
        self._shuffle = shuffle
        self._rng = rng
        self._reactions = reactions
        self._lock = asyncio.Lock()
        self._deferred: dict[tuple[Callable[..., object], tuple[object, ...]], int | None] = {}
        # A commit that failed may yet have happened, so after a failure the rooms are read anew.
        self._in_doubt = asyncio.Event()
        self._in_doubt.set()

    @property
    def healthy(self) -> bool:
        return not self._in_doubt.is_set()

    async def run(
        self, action: Callable[[Context, *_Ts], _T], *arguments: *_Ts, update_id: int | None = None
    ) -> _T:
        """Commit an action, or raise and change nothing. An update has its effect only once."""
        async with self._lock:
            await self._run_deferred()
            return await self._commit(action, arguments, update_id)

    async def run_or_defer(
        self,
        action: Callable[[Context, *_Ts], object],
        *arguments: *_Ts,
        update_id: int | None = None,
    ) -> None:
        """Run an action that nobody can repeat, without waiting for a database that is out.

        It then goes ahead of all later actions once the database is back, unless the bot has
        been stopped meanwhile.
        """
        try:
            with suppress(Refusal, updates.AlreadyHandled):
                await self.run(action, *arguments, update_id=update_id)
        except StorageError as error:
            log.warning("%s What happened in a chat takes effect when it is back.", error)
            if len(self._deferred) < MAX_DEFERRED:
                self._deferred[action, arguments] = update_id

    async def insist(self, action: Callable[[Context, *_Ts], object], *arguments: *_Ts) -> None:
        """Run an action however long the database is out. No handler may wait for this.

        By then it may be too late for it, and that is no fault.
        """
        for wait in backoff():
            try:
                with suppress(Refusal):
                    await self.run(action, *arguments)
                return
            except StorageError as error:
                log.warning("%s Trying again in %g s.", error, wait)
                await asyncio.sleep(wait)

    async def tidy(self) -> None:
        """Read the rooms if they are in doubt, and forget what is too old to matter."""
        await self.insist(_prune)

    async def keep_tidy(self) -> None:
        """Tidy now and then, and after each failure, so that a quiet bot heals too."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(PRUNE_SECONDS):
                    await self._in_doubt.wait()
            await asyncio.sleep(1)
            await self.tidy()

    async def _run_deferred(self) -> None:
        for (action, arguments), update_id in list(self._deferred.items()):
            try:
                with suppress(Refusal, updates.AlreadyHandled):
                    await self._commit(action, arguments, update_id)
            except StorageError:
                raise
            except Exception:  # It must not fail the unrelated action that follows it.
                log.exception("Passed over update %s: it cannot be handled.", update_id)
            del self._deferred[action, arguments]

    async def _commit(
        self, action: Callable[..., _T], arguments: tuple[object, ...], update_id: int | None
    ) -> _T:
        def perform(tx: Transaction) -> tuple[Context, _T] | None:
            # A connection holds the lock, so before a new one another bot may have played.
            if _ROOMS_WERE_READ not in tx.info:
                return None
            draft = RoomIndex(self.rooms)
            context = Context(tx, self._now(), draft, self._shuffle, self._rng, self.failed_at)
            if update_id is not None:
                updates.claim(tx, update_id, context.now)
            result = action(context, *arguments)
            context.react(self._reactions)
            return context, result

        try:
            if not self.healthy:
                await self._reload()
            while (done := await self._database.write(perform)) is None:
                self._in_doubt.set()
                await self._reload()
        except (StorageError, asyncio.CancelledError):
            self.failed_at = monotonic()
            self._in_doubt.set()
            raise
        context, result = done
        self._publish(context.commits)
        return result

    async def _reload(self) -> None:
        def read(tx: Transaction) -> tuple[list[Room], list[Damaged]]:
            tx.info[_ROOMS_WERE_READ] = True
            whole, damaged = rooms.read_all(tx)
            for room in damaged:
                rooms.set_aside(tx, room, self._now())
            return whole, damaged

        whole, damaged = await self._database.write(read)
        self._in_doubt.clear()
        stored = dict.fromkeys(room.id for room in self.rooms) | {room.id: room for room in whole}
        commits = {
            room_id: Commit(Subject(TABLE, room_id), (Reloaded(),), room)
            for room_id, room in stored.items()
            if room != self.rooms.get(room_id)
        }
        for room in damaged:
            log.warning("Set aside %s, which cannot be read. Its chips have gone back.", room)
            commits[room.id] = Commit(Subject(TABLE, room.id), (SetAside(room),))
        self._publish(list(commits.values()))

    def _publish(self, commits: list[Commit]) -> None:
        for commit in commits:
            if commit.subject.kind == TABLE:
                self.rooms.put(commit.subject.id, commit.room)
        for commit in commits:
            self.subscribers.publish(commit)


def _prune(context: Context) -> None:
    updates.prune(context.tx, context.now)
    due.prune(context.tx, context.now)
