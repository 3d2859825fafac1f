"""A table's clocks. They live in memory, so a restart gives everyone their whole time again."""

import asyncio
from collections.abc import Callable, Coroutine, Hashable, Iterator
from functools import partial
from typing import Any, TypeAlias

from bot.croupier import Work, tables
from bot.outbox import Priority
from bot.render.phrases import Deadline
from bot.stage.board import Board
from bot.stage.crew import Crew
from engine.refusal import Reason, Refusal
from engine.table import dealing, seating
from engine.table.money import PlayerId, is_computer
from engine.table.state import Deal, Table, Turn

IDLE_SECONDS = 30 * 60
SIT_OUT_SECONDS = 10 * 60
NUDGE_SHARE = 1 / 3
THINKING_SECONDS = 1.5
NO_PERSON_LIVE_SECONDS = 0.5
"""Computer players finish a hand briskly once every person is out of it."""
HURRIED_SECONDS = 2
RETRY_SECONDS = 20

_Clock: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Clocks:
    """Runs exactly the clocks that the table, and what has been shown of it, call for."""

    def __init__(self, crew: Crew, board: Board) -> None:
        self._crew = crew
        self._board = board
        self._running: dict[Hashable, asyncio.Task[None]] = {}
        self._deadlines: dict[Hashable, float] = {}
        self._prompted: Turn | None = None
        self._hurried_after: int | None = None

    @property
    def result_is_pending(self) -> bool:
        """Whether a hand has ended, and the chat has not seen its result yet."""
        table, drawn = self._board.room.table, self._board.drawn
        if table.running or table.last is None:
            return False
        return not (drawn and drawn.table.last and drawn.table.last.number == table.last.number)

    def deadline(self) -> Deadline:
        """When the turn, or the pause before the next hand, ends: if need be, counted from now."""
        table, now = self._board.room.table, self._crew.now()
        if deal := table.running:
            at = self._deadlines.get(("turn", deal.turn), now + deal.turn_seconds)
        else:
            at = self._deadlines.get(("pause", table.hands_dealt), now + self._pause_seconds())
        return Deadline(at, at - now)

    def hurry(self) -> None:
        """Deal the next hand soon after the last one's result is on show."""
        self._hurried_after = self._board.room.table.hands_dealt

    def review(self, prompted: Turn | None) -> None:
        """Start and stop clocks. `prompted` is the turn that a private message shows."""
        self._prompted = prompted
        wanted = dict(self._wanted())
        for key in [key for key in self._running if key not in wanted]:
            self._running.pop(key).cancel()
            self._deadlines.pop(key, None)
        for key, clock in wanted.items():
            if key not in self._running:
                self._running[key] = self._crew.tasks.start(clock())

    def stop(self) -> None:
        for task in self._running.values():
            task.cancel()

    def _wanted(self) -> Iterator[tuple[Hashable, _Clock]]:
        table, deal = self._board.room.table, self._board.room.table.running
        if self._board.failures:
            yield ("retry", self._board.failures), self._retry
        if table.closed:
            return
        yield ("idle", table.progress), partial(self._idle, table.progress)
        if self._board.failures:
            return
        for seat in filter(table.sits_out, table.seats):
            yield ("sitting out", seat.player), partial(self._sit_out, seat.player)
        if deal is None:
            if table.last and not self.result_is_pending and dealing.can_deal(table):
                yield ("pause", table.last.number), partial(self._pause, table.last.number)
            return
        if dealing.plays_itself(deal):
            yield ("thinking", deal.turn), partial(self._think, deal)
        is_shown = deal.turn == self._prompted or self._board.shows(deal.turn)
        # Switching auto-call on and off again must not win a player a new turn.
        if ("turn", deal.turn) in self._running or (is_shown and not dealing.plays_itself(deal)):
            yield ("turn", deal.turn), partial(self._turn, deal)

    async def _turn(self, deal: Deal) -> None:
        """Time a turn, and time it anew whenever the player may not have had a fair chance."""
        croupier, connectivity, board = self._crew.croupier, self._crew.connectivity, self._board

        def time_out(failures: int, table: Table, work: Work) -> Table:
            if croupier.failures != failures:  # The database may have refused their move.
                raise Refusal(Reason.OUT_OF_DATE)
            if dealing.plays_itself(dealing.on_turn(table, deal.turn)):
                return dealing.play_itself(table, deal.turn, work.rng)
            return dealing.time_out(table, deal.turn)

        while True:  # The end of the turn stops this clock, and so does a failure of the board.
            failures = croupier.failures
            self._deadlines["turn", deal.turn] = self._crew.now() + deal.turn_seconds
            await connectivity.sleep(deal.turn_seconds * NUDGE_SHARE)
            if not board.room.group.is_private:
                board.move_down(nudging=deal.to_act)
            await connectivity.sleep(deal.turn_seconds * (1 - NUDGE_SHARE))
            is_withheld = not board.shows(deal.turn)  # Only the private prompt has told of it.
            if is_withheld:
                del self._deadlines["turn", deal.turn]
            await board.make_sure()
            await connectivity.catch_up()
            if not is_withheld:
                self._change(partial(time_out, failures))

    async def _think(self, deal: Deal) -> None:
        live = [deal.players[seat] for seat in deal.hand.betting.live]
        brisk = all(map(is_computer, live))
        await asyncio.sleep(NO_PERSON_LIVE_SECONDS if brisk else THINKING_SECONDS)
        self._change(lambda table, work: dealing.play_itself(table, deal.turn, work.rng))

    async def _pause(self, after: int) -> None:
        self._deadlines["pause", after] = self._crew.now() + self._pause_seconds()
        await self._crew.connectivity.sleep(self._pause_seconds())
        self._crew.order(lambda work: tables.deal(work, self._board.room.id, after))

    def _pause_seconds(self) -> float:
        usual = self._crew.next_hand_seconds
        hurried = self._hurried_after == self._board.room.table.hands_dealt
        return min(usual, HURRIED_SECONDS) if hurried else usual

    async def _sit_out(self, player: PlayerId) -> None:
        await self._crew.connectivity.sleep(SIT_OUT_SECONDS)
        self._change(lambda table, work: seating.give_up_seat(table, player))

    async def _idle(self, progress: Turn | None) -> None:
        await asyncio.sleep(IDLE_SECONDS)
        self._change(lambda table, work: dealing.close_idle(table, progress))

    async def _retry(self) -> None:
        await asyncio.sleep(RETRY_SECONDS)
        self._board.redraw(Priority.TABLE)

    def _change(self, step: Callable[[Table, Work], Table]) -> None:
        room_id = self._board.room.id
        self._crew.order(lambda work: tables.change(work, room_id, lambda t: step(t, work)))
