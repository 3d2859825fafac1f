"""The table's one message in its chat."""

import asyncio
from collections.abc import Callable
from functools import partial
from math import inf

from telegram.error import TelegramError

from bot.croupier import tables
from bot.outbox import Priority
from bot.outbox.client import Posted
from bot.outbox.faults import Fault, fault_of
from bot.render.scene import Scene, scene_of
from bot.render.table import Notices, farewell, table_screen
from bot.stage.crew import Crew
from engine.table import dealing
from engine.table.money import PlayerId
from engine.table.state import Table, Turn
from storage.rooms import Room

BURIED_AFTER_MESSAGES = 6
FRESH_SECONDS = 5


class Board:
    """Edits the message in place, or moves it to the bottom of the chat."""

    def __init__(
        self,
        crew: Crew,
        room: Room,
        message: Posted | None,
        notices: Callable[[], Notices],
        on_change: Callable[[], None],
    ) -> None:
        self.room = room
        self.message = message
        self.drawn: Scene | None = None
        """What the chat can see."""
        self.failures = 0
        """Failed draws since the last that worked. While there are any, play pauses."""
        self.messages_below = 0
        self._crew = crew
        self._notices = notices
        self._on_change = on_change
        self._loop = asyncio.get_running_loop()
        self._drawn_at = -inf
        self._drew = asyncio.Event()
        self._forced = False
        self._reposts_wanted = 0
        self._newly_seated: list[PlayerId] = []
        self._nudged: PlayerId | None = None

    def show(self, room: Room) -> None:
        before, table, self.room = self.room.table, room.table, room
        waited = {seat.player for seat in before.waiting}
        self._newly_seated += [seat.player for seat in table.seats if seat.player in waited]
        if table.hands_dealt != before.hands_dealt or table.closed or self._newly_seated:
            self._reposts_wanted += 1
        if _play_at(table) != _play_at(before):
            self._nudged = None
            self.redraw(Priority.TABLE)
        elif table.setup != before.setup:
            self.redraw(Priority.LAST)  # After the panel, which the person choosing is watching.
        else:
            self.redraw(Priority.REPLY)  # People can come and go as fast as they can tap.

    def shows(self, turn: Turn) -> bool:
        running = self.drawn.table.running if self.drawn else None
        return running is not None and running.turn == turn

    def redraw(self, priority: Priority) -> None:
        chat_id = self.room.chat_id
        self._crew.outbox.post(chat_id, self.room.id, priority, partial(self._draw, chat_id))

    def move_down(self, nudging: PlayerId | None = None) -> None:
        """Post the table again at the bottom, perhaps calling a player to their turn."""
        self._reposts_wanted += 1
        if nudging:
            self._nudged = nudging
        self.redraw(Priority.REPLY)

    async def make_sure(self) -> None:
        """Return once the message is known to be there, in a chat that we can write to."""
        if self._loop.time() - self._drawn_at > FRESH_SECONDS:
            self._forced = True
            self._drew.clear()
            self.redraw(Priority.TABLE)
            await self._drew.wait()

    async def _draw(self, chat_id: int) -> bool:
        room = self.room
        scene = scene_of(room)
        in_place = self.message if self.message and self.message.chat_id == chat_id else None
        if chat_id != room.chat_id or (self.drawn and self.drawn.table.closed):
            return False
        wanted = self._forced or self._reposts_wanted or self.failures
        if in_place and not wanted and self._looks_unchanged(scene):
            self.drawn = scene
            return False
        try:
            if in_place and not (self._reposts_wanted or scene.table.closed or self._buried):
                await self._crew.client.edit(in_place, table_screen(scene, self._notices()))
            else:
                await self._post(scene, in_place)
        except TelegramError as error:
            self._failed(fault_of(error), scene)
            raise
        self.drawn, self._drawn_at = scene, self._loop.time()
        self.failures, self._forced = 0, False
        self._drew.set()
        if scene.table.closed:
            self._clear_away()
        self._on_change()
        return True

    def _looks_unchanged(self, scene: Scene) -> bool:
        """Whether an edit would be wasted, as after a choice that applies from the next hand."""
        drawn = self.drawn
        if drawn is None or scene.table.closed or drawn.table.running != scene.table.running:
            return False
        notices = self._notices()
        return table_screen(scene, notices) == table_screen(drawn, notices)

    @property
    def _buried(self) -> bool:
        return self.messages_below >= BURIED_AFTER_MESSAGES

    async def _post(self, scene: Scene, old: Posted | None) -> None:
        room, reposts, seated = self.room, self._reposts_wanted, tuple(self._newly_seated)
        if scene.table.closed:
            screen = farewell(scene, with_result=not self._shows_result_of(scene))
        else:
            notices = self._notices()._replace(seated=seated, nudged=self._nudged)
            screen = table_screen(scene, notices)
        loud = not scene.table.closed and bool(self.message is None or seated or self._nudged)
        self.message = await self._crew.client.send(
            room.chat_id, screen, topic=room.topic, loud=loud
        )
        # What was asked for while the message was on its way is still to be done.
        self._reposts_wanted -= reposts
        del self._newly_seated[: len(seated)]
        self._nudged, self.messages_below = None, 0
        if old:
            self._crew.client.delete(old)

    def _shows_result_of(self, scene: Scene) -> bool:
        return self.drawn is not None and self.drawn.table.last == scene.table.last

    def _failed(self, fault: Fault, scene: Scene) -> None:
        if fault is Fault.TOO_FAST:
            return
        if fault is Fault.MESSAGE_GONE:
            self._reposts_wanted += 1
            self.redraw(Priority.TABLE)
        elif scene.table.closed and fault not in (Fault.PASSING, Fault.UPGRADED):
            self._clear_away()
        elif fault is Fault.CHAT_GONE:
            self._crew.order(lambda work: tables.change(work, scene.id, dealing.abandon))
        self.failures += 1
        self._on_change()

    def _clear_away(self) -> None:
        self._crew.order(lambda work: work.remove(self.room.id))


def _play_at(table: Table) -> object:
    return table.running and table.running.hand, table.hands_dealt, table.closed
