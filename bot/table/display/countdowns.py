"""Since when a turn or a result has been on show, and so when its countdown ends."""

from collections.abc import Callable

from bot.core.commits import Commit
from bot.table.display.table_message import TableMessage
from bot.table.events import TimeIsUp, TurnRestarted
from bot.table.shown import ResultShown, TurnShown, next_deal_at
from bot.tasks import monotonic
from engine.table.events import TimeAdded
from engine.table.state import Pause, Table, Turn

FRESH_SECONDS = 5
"""A message that was drawn so shortly before a turn's end is taken to be still there."""


class Countdowns:
    """A countdown starts anew whenever its players may not have had a fair chance to see it."""

    def __init__(self, now: Callable[[], float], next_hand_seconds: float) -> None:
        self._now = now
        self._next_hand_seconds = next_hand_seconds
        self._turn: TurnShown | None = None
        self._result: ResultShown | None = None
        self._pause: tuple[Pause, float] | None = None
        self._time_up_at: float | None = None
        self._withheld: Turn | None = None
        """A turn that ran out while only the prompt showed it. It waits for the chat."""

    def follow(self, commit: Commit, message: TableMessage) -> None:
        if commit.of(TurnRestarted):
            self._turn = None
        if commit.of(TimeAdded):
            self._time_up_at = None
        for event in commit.of(TimeIsUp):
            if not message.shows(event.turn):
                self._turn, self._withheld = None, event.turn
                continue
            self._time_up_at = monotonic()
            if message.drawn_at < self._time_up_at - FRESH_SECONDS:
                message.verify()

    def review(
        self, table: Table, message: TableMessage, prompted: Turn | None
    ) -> tuple[TurnShown | None, ResultShown | None]:
        """Start and end the countdowns. `prompted` is the turn that a private message shows."""
        if message.failing or table.pause:
            self._turn = self._result = None
        else:
            self._turn = self._review_turn(table, message, prompted)
            self._result = self._review_result(table, message)
        return self._turn, self._result

    def pause_ends_at(self, table: Table) -> float | None:
        """A pause is stored by the wall clock, which is read once, and cannot lengthen it."""
        if table.pause is None:
            return None
        if self._pause is None or self._pause[0] != table.pause:
            _, until, since = table.pause
            self._pause = table.pause, monotonic() + until - max(since, self._now())
        return self._pause[1]

    def seconds_left(self, table: Table) -> float:
        """Of the turn, the pause or the wait for a hand: if need be, counted from now."""
        now = monotonic()
        if (pause_ends_at := self.pause_ends_at(table)) is not None:
            at = pause_ends_at
        elif deal := table.running:
            began = self._turn.since if self._turn and self._turn.turn == deal.turn else now
            at = began + deal.seconds_for_turn
        else:
            result = self._result or ResultShown(table.hands_dealt, now)
            result = result._replace(ready_since=result.ready_since or now)
            at = next_deal_at(table, result, self._next_hand_seconds) or now
        return at - now

    def _review_turn(
        self, table: Table, message: TableMessage, prompted: Turn | None
    ) -> TurnShown | None:
        if table.running is None or (message.drawn and message.drawn.is_practice):
            return None  # Practice waits for its player.
        turn, up_at = table.running.turn, self._time_up_at
        if self._turn and self._turn.turn == turn:
            overdue = up_at is not None and message.drawn_at >= up_at - FRESH_SECONDS
            return self._turn._replace(overdue=overdue)
        self._time_up_at = None
        is_shown = message.shows(turn) or prompted == turn != self._withheld
        return TurnShown(turn, monotonic()) if is_shown else None

    def _review_result(self, table: Table, message: TableMessage) -> ResultShown | None:
        drawn = message.drawn.table if message.drawn else None
        if table.running or not (drawn and drawn.last and drawn.last.number == table.hands_dealt):
            return None
        result = self._result or ResultShown(table.hands_dealt, monotonic())
        ready_since = (result.ready_since or monotonic()) if drawn.can_deal else None
        return result._replace(ready_since=ready_since)
