"""Running the timers that each table needs."""

import asyncio

from bot.core.commits import TABLE, Commit
from bot.core.croupier import Croupier
from bot.intake.connectivity import Connectivity
from bot.table.clocks.timers import Counting, Timer, timers_for
from bot.table.shown import Report, Shown
from bot.tasks import Tasks, monotonic


class Clocks:
    """After each commit and each report, starts the timers that are new and stops the others."""

    def __init__(
        self,
        croupier: Croupier,
        connectivity: Connectivity,
        tasks: Tasks,
        next_hand_seconds: float,
    ) -> None:
        self._croupier = croupier
        self._connectivity = connectivity
        self._tasks = tasks
        self._next_hand_seconds = next_hand_seconds
        self._shown: dict[int, Shown] = {}
        self._started: dict[int, dict[Timer, asyncio.Task[None]]] = {}

    def on_commit(self, commit: Commit) -> None:
        if commit.subject.kind == TABLE:
            self._review(commit.subject.id)

    def on_report(self, report: Report) -> None:
        if self._shown.get(report.room_id) != report.shown:
            self._shown[report.room_id] = report.shown
            self._review(report.room_id)

    def _review(self, room_id: int) -> None:
        room, started = self._croupier.rooms.get(room_id), self._started.pop(room_id, {})
        if room:
            shown = self._shown.get(room_id, Shown())
            self._started[room_id] = {
                timer: started.get(timer) or self._tasks.start(self._run(room_id, timer))
                for timer in timers_for(room.table, shown, self._next_hand_seconds)
            }
        else:
            self._shown.pop(room_id, None)
        for timer, task in started.items():
            if timer not in self._started.get(room_id, ()):
                task.cancel()

    async def _run(self, room_id: int, timer: Timer) -> None:
        seconds = timer.seconds - (0 if timer.since is None else monotonic() - timer.since)
        sleep = asyncio.sleep if timer.counting is Counting.ALWAYS else self._connectivity.sleep
        began_at = monotonic()
        await sleep(seconds)
        while timer.counting is Counting.WHILE_SERVING and self._croupier.failed_at >= began_at:
            began_at = monotonic()
            await sleep(seconds)
        if timer.counting is Counting.CAUGHT_UP:
            await self._connectivity.catch_up()
        # In a task of its own, so that stopping the timer cannot cut a commit short.
        self._tasks.start(self._croupier.insist(timer.action, room_id, *timer.arguments))
