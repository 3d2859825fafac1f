"""The table's one message in its chat."""

from collections.abc import Callable
from functools import partial
from math import inf

from telegram.error import TelegramError

from bot.croupier.events import (
    Commit,
    Opened,
    Reloaded,
    Reminded,
    SetupChanged,
    TimeIsUp,
    TurnRestarted,
)
from bot.display.retry import Retry
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, fault_of
from bot.render.scene import Scene, scene_of
from bot.render.table import Notices, farewell, table_screen
from engine.table.events import Closed, Dealt, Moved, Seated
from engine.table.money import PlayerId
from engine.table.state import Turn
from storage.rooms import Room

BURIED_AFTER_MESSAGES = 6


class TableMessage:
    """Edits the message in place, or moves it to the bottom of the chat."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        now: Callable[[], float],
        room: Room,
        notices: Callable[[], Notices],
        on_change: Callable[[], None],
    ) -> None:
        self.posted: Posted | None = None
        self.drawn: Scene | None = None
        """What the chat can see."""
        self.drawn_at = -inf
        self.failing = False
        """Whether the latest try at drawing failed, for whatever reason."""
        self.chat_gone = False
        self.finished = False
        self._outbox = outbox
        self._client = client
        self._now = now
        self._room = room
        self._notices = notices
        self._on_change = on_change
        self._retry = Retry(partial(self._redraw, Priority.TABLE))
        self._messages_below = 0
        self._forced = False
        self._reposts_wanted = 0
        self._newly_seated: list[PlayerId] = []
        self._nudged: PlayerId | None = None

    def follow(self, room: Room, commit: Commit) -> None:
        self._room, deal = room, room.table.running
        seated = [event.player for event in commit.of(Seated) if event.after_waiting]
        self._newly_seated += seated
        if seated or commit.of(Dealt, Closed):
            self._reposts_wanted += 1
        if commit.of(Reminded) and deal and not room.group.is_private:
            self._nudged = deal.to_act
            self.move_down()
        elif commit.of(Opened, Dealt, Moved, Closed):
            self._nudged = None
            self._redraw(Priority.TABLE)
        elif commit.of(Reloaded):  # After a restart, the tables in play come first.
            self._redraw(Priority.TABLE if deal or not self.posted else Priority.CARDS)
        elif commit.of(SetupChanged):
            self._redraw(Priority.LAST)  # After the panel, which the person choosing is watching.
        elif not commit.of(Reminded, TimeIsUp, TurnRestarted):
            self._redraw(Priority.REPLY)  # People can come and go as fast as they can tap.

    def shows(self, turn: Turn) -> bool:
        running = self.drawn.table.running if self.drawn else None
        return running is not None and running.turn == turn

    def move_down(self) -> None:
        self._reposts_wanted += 1
        self._redraw(Priority.REPLY)

    def count_message(self) -> None:
        self._messages_below += 1

    def verify(self) -> None:
        """Draw even if nothing has changed, to learn whether the message is still there."""
        self._forced = True
        self._redraw(Priority.TABLE)

    def end(self) -> None:
        self.finished = True
        self._retry.cancel()

    def _redraw(self, priority: Priority) -> None:
        chat_id = self._room.chat_id
        self._outbox.post(chat_id, self._room.id, priority, partial(self._show, chat_id))

    async def _show(self, chat_id: int) -> bool:
        if self.finished or chat_id != self._room.chat_id:
            return False
        try:
            return await self._draw(scene_of(self._room))
        except Exception as error:
            self._failed(error)
            raise
        finally:
            self._on_change()

    async def _draw(self, scene: Scene) -> bool:
        in_place = (
            self.posted if self.posted and self.posted.chat_id == self._room.chat_id else None
        )
        is_wanted = self._forced or self._reposts_wanted or self.failing
        if in_place and not is_wanted and self._looks_unchanged(scene):
            self.drawn = scene
            return False
        is_buried = self._messages_below >= BURIED_AFTER_MESSAGES
        if in_place and not (self._reposts_wanted or scene.table.closed or is_buried):
            await self._client.edit(in_place, table_screen(scene, self._notices()))
        else:
            await self._post(scene, in_place)
        self.drawn, self.drawn_at, self.finished = scene, self._now(), scene.table.closed
        self.failing = self.chat_gone = self._forced = False
        self._retry.cancel()
        return True

    def _looks_unchanged(self, scene: Scene) -> bool:
        """Whether an edit would be wasted, as after a choice that applies from the next hand."""
        drawn = self.drawn
        if drawn is None or scene.table.closed or drawn.table.running != scene.table.running:
            return False
        notices = self._notices()
        return table_screen(scene, notices) == table_screen(drawn, notices)

    async def _post(self, scene: Scene, old: Posted | None) -> None:
        room, reposts, seated = self._room, self._reposts_wanted, tuple(self._newly_seated)
        if scene.table.closed:
            screen = farewell(scene, with_result=not self._shows_result_of(scene))
        else:
            notices = self._notices()._replace(seated=seated, nudged=self._nudged)
            screen = table_screen(scene, notices)
        loud = not scene.table.closed and bool(self.posted is None or seated or self._nudged)
        self.posted = await self._client.send(room.chat_id, screen, topic=room.topic, loud=loud)
        # What was asked for while the message was on its way is still to be done.
        self._reposts_wanted -= reposts
        del self._newly_seated[: len(seated)]
        self._nudged, self._messages_below = None, 0
        if old:
            self._client.delete(old)

    def _shows_result_of(self, scene: Scene) -> bool:
        return self.drawn is not None and self.drawn.table.last == scene.table.last

    def _failed(self, error: Exception) -> None:
        fault = fault_of(error) if isinstance(error, TelegramError) else None
        if fault is Fault.TOO_FAST:
            return
        self.failing, self.chat_gone = True, fault is Fault.CHAT_GONE
        if fault is Fault.MESSAGE_GONE:
            self._reposts_wanted += 1
            self._redraw(Priority.TABLE)
        elif self._room.table.closed and fault not in (None, Fault.PASSING, Fault.UPGRADED):
            self.end()  # The chat cannot be told, and nothing is left to play for.
        else:
            self._retry.after(error)
