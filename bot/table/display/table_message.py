"""The table's one message in its chat."""

from collections.abc import Callable
from functools import partial
from math import inf

from telegram.error import TelegramError

from bot.core.commits import Commit, Reloaded
from bot.layout.screen import Screen
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, Repeats, fault_of
from bot.outbox.plain import plain
from bot.table.display.copies import Copies
from bot.table.display.manner import MANNERS
from bot.table.display.retry import Retry
from bot.table.events import Nudged, Opened, SetupChanged, TimeIsUp, TurnRestarted
from bot.table.screens.scene import Scene, scene_of
from bot.table.screens.table import Notices, farewell, table_screen
from bot.tasks import monotonic
from engine.table.events import (
    Closed,
    Dealt,
    Moved,
    Paused,
    Resumed,
    Showed,
    TimeAdded,
)
from engine.table.state import Turn
from storage.tables.rooms import Room

BURIED_AFTER_MESSAGES = 6
_WORTH_REPEATING = (None, Fault.PASSING, Fault.UPGRADED)


class TableMessage:
    """Edits the message in place, or moves it to the bottom of the chat."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        copies: Copies,
        room: Room,
        notices: Callable[[], Notices],
        on_change: Callable[[], None],
    ) -> None:
        self.drawn: Scene | None = None
        """What the chat can see."""
        self.drawn_at = -inf
        self.failing = False
        """Whether the latest try at drawing failed, for whatever reason."""
        self.chat_gone = False
        self.finished = False
        self._outbox = outbox
        self._client = client
        self._copies = copies
        self._room = room
        self._notices = notices
        self._on_change = on_change
        self._retry = Retry(partial(self._redraw, Priority.TABLE))
        self._messages_below = 0
        self._forced = False
        self._refusals = 0
        self._farewells = Repeats()
        self._reposts_wanted = 0
        self.farewell: Screen | None = None
        """What the chat was told when the table closed."""
        self._tells_result = False

    def follow(self, room: Room, commit: Commit) -> None:
        self._room = room
        if commit.of(Dealt, Closed, Resumed):
            self._reposts_wanted += 1
        if commit.of(Dealt):
            self._refusals = 0
        if commit.of(Showed) and room.table.closed:
            self.finished, self._tells_result = False, True
        if commit.of(Nudged) and self._messages_below:
            self.move_down()
        elif commit.of(Nudged):  # The player may be late because someone has deleted the table.
            self.verify()
        elif commit.of(Opened, Dealt, Moved, Closed, Paused, Resumed, TimeAdded, Showed):
            self._redraw(Priority.TABLE)
        elif commit.of(Reloaded):  # After a restart, the tables in play come first.
            can_wait = self._copies.posted and not (room.table.progress or room.table.closed)
            self._redraw(Priority.RECOVERY if can_wait else Priority.TABLE)
        elif commit.of(SetupChanged):
            self._redraw(Priority.EXTRA)  # After the panel, which the person choosing is watching.
        elif not commit.of(TimeIsUp, TurnRestarted):
            self._redraw(Priority.SEATS)  # People can come and go as fast as they can tap.

    def shows(self, turn: Turn) -> bool:
        running = self.drawn.table.running if self.drawn else None
        is_paused = bool(self.drawn and self.drawn.table.pause)
        return running is not None and running.turn == turn and not is_paused

    def move_down(self) -> None:
        self._reposts_wanted += 1
        self._redraw(Priority.SEATS)

    def count_message(self) -> None:
        self._messages_below += 1

    def sight(self, message: Posted) -> None:
        """A tap has come from a copy of the table, perhaps one whose send was never answered."""
        if self.finished and message != self._copies.posted:
            self._client.delete(message)
        elif message.chat_id == self._room.chat_id and self._copies.sight(message):
            self._reposts_wanted = self._messages_below = 0
            self.verify()

    def verify(self) -> None:
        """Draw even if nothing has changed, to learn whether the message is still there."""
        self._forced = True
        self._redraw(Priority.TABLE)

    def end(self) -> None:
        self.finished = True
        self._retry.cancel()

    @property
    def _in_place(self) -> Posted | None:
        return self._copies.editable_in(self._room.chat_id)

    def _redraw(self, priority: Priority) -> None:
        # A send that a tap has overtaken may hang for a minute, so what follows gets a new key.
        room, overtaken = self._room, self._copies.overtaken_sends
        priority = Priority.PRACTICE if room.group.is_private else priority
        show = partial(self._show, room.chat_id, overtaken)
        self._outbox.post(room.chat_id, (room.id, "table", overtaken), priority, show)

    async def _show(self, chat_id: int, overtaken: int) -> bool:
        if (
            self.finished
            or chat_id != self._room.chat_id
            or overtaken != self._copies.overtaken_sends
        ):
            return False
        try:
            owner = self._room.table.host if self._room.group.is_private else None
            return await self._draw(scene_of(self._room, owner))
        except Exception as error:
            if overtaken == self._copies.overtaken_sends:
                self._failed(error)
            raise
        finally:
            self._on_change()

    async def _draw(self, scene: Scene) -> bool:
        room, in_place = self._room, self._in_place
        manner = MANNERS[self._refusals % len(MANNERS)]
        is_wanted = self._forced or self._reposts_wanted or self.failing
        if in_place and not is_wanted and self._looks_unchanged(scene):
            self.drawn = scene
            return False
        reposts = self._reposts_wanted
        is_buried = self._messages_below >= BURIED_AFTER_MESSAGES
        wants_post = reposts or (is_buried and not scene.table.closed) or not manner.may_edit
        may_post = manner.may_post and not self._client.slow_mode.are_sends_scarce(room.chat_id)
        if in_place and not (wants_post and may_post):
            screen = self._screen(scene, self._notices(), is_plain=manner.is_plain)
            await self._client.edit(in_place, screen)
            if in_place != self._copies.posted:  # A newer copy was sighted meanwhile.
                return True
        else:
            loud = self._copies.posted is None and not (
                scene.table.closed or room.table.progress or self.drawn
            )
            screen = self._screen(scene, self._notices(), is_plain=manner.is_plain)
            if not await self._copies.post(room.chat_id, screen, topic=room.topic, loud=loud):
                return True
            self._messages_below = 0
        self._reposts_wanted -= reposts  # What was asked for meanwhile is still to do.
        self.farewell = screen if scene.table.closed else None
        self.drawn, self.drawn_at = scene, monotonic()
        self.finished = scene.table.closed and room.table == self._room.table
        self.failing = self.chat_gone = self._forced = False
        self._retry.cancel()
        return True

    def _screen(self, scene: Scene, notices: Notices, *, is_plain: bool) -> Screen:
        if scene.table.closed:
            self._tells_result |= not self._shows_result_of(scene)
            screen = farewell(scene, with_result=self._tells_result)
        else:
            screen = table_screen(scene, notices)
        return plain(screen) if is_plain else screen

    def _looks_unchanged(self, scene: Scene) -> bool:
        """Whether an edit would be wasted, as after a choice that applies from the next hand."""
        drawn = self.drawn
        if drawn is None or scene.table.closed or drawn.table.running != scene.table.running:
            return False
        notices = self._notices()
        return table_screen(scene, notices) == table_screen(drawn, notices)

    def _shows_result_of(self, scene: Scene) -> bool:
        return self.drawn is not None and self.drawn.table.last == scene.table.last

    def _failed(self, error: Exception) -> None:
        fault = None
        if isinstance(error, TelegramError):
            fault = fault_of(error)
            if self._room.table.closed:
                self._farewells.count(error)
        if fault is Fault.TOO_FAST:
            if self._in_place:  # In slow mode an edit need not wait.
                self._redraw(Priority.TABLE)
            elif self._room.table.closed:
                self.end()  # No message is left to correct, and other tables may need the send.
            else:
                self.failing = True
            return
        if fault is Fault.REJECTED:
            self._refusals += 1
            if self._refusals < len(MANNERS):
                self._redraw(Priority.TABLE)
                return
        self.failing, self.chat_gone = True, fault is Fault.CHAT_GONE
        is_hopeless = self._farewells.are_used_up or fault not in _WORTH_REPEATING
        if fault is Fault.MESSAGE_GONE:
            self._copies.lose()
            self._redraw(Priority.TABLE)
        elif self._room.table.closed and is_hopeless:
            if self._in_place:
                self._client.delete(self._in_place)
            self.end()  # The chat cannot be told, and nothing is left to play for.
        else:
            self._retry.after(error)
