"""The picture of a rare hand or a record pot."""

from collections.abc import Callable
from functools import partial

from bot.club.moments.screens import moment_screen, picture_of
from bot.core.commits import Commit, Memorable
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.table.display.photo_message import Photo, PhotoMessage
from bot.table.display.table_message import TableMessage
from bot.table.screens.scene import scene_of
from engine.evening.moments import Moment
from engine.table.events import Showed
from storage.tables.rooms import Room


class MomentPicture:
    """One hand's picture. It follows the table's own news of that hand, and of each Show."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        room: Room,
        event: Memorable,
        table: TableMessage,
        on_change: Callable[[], None],
    ) -> None:
        self._room = room
        self._number = event.hand
        self._moment: Moment = event.moment
        self._deal = scene_of(room).deal(event.hand)
        self._table = table
        self._on_change = on_change
        self._is_due = True
        self._is_below_table = False
        key = ("moment", room.id, event.hand)
        self.message = PhotoMessage(outbox, client, key, self._compose, self._tried)

    def follow(self, room: Room, commit: Commit) -> None:
        self._room = room
        if any(event.hand == self._number for event in commit.of(Showed)):
            self._deal, self._is_due = scene_of(room).deal(self._number), True
        elif not self.message.is_done:
            self._is_due = True  # The table may have closed, or its chat have a new id.

    def review(self) -> None:
        if self._is_due and self._table_has_told():
            self._is_due = False
            self.message.post(self._room)

    def _table_has_told(self) -> bool:
        told = self._table.drawn.table.last if self._table.drawn else None
        if self._table.finished or (told and told.number > self._number):
            return True
        return told is not None and told.hand == self._deal.hand

    async def _compose(self) -> Photo:
        scene = scene_of(self._room)
        screen = moment_screen(scene.words, self._deal, scene.names, self._moment)
        return Photo(partial(picture_of, self._deal), screen, screen)

    def _tried(self) -> None:
        if self.message.posted and not self._is_below_table:
            self._is_below_table = True
            if self._room.table.running:  # Between hands, the next deal moves the table anyway.
                self._table.move_down()
        self._on_change()
