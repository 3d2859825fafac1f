"""The pictures that a table leaves in its chat: its rare hands, and at the end its scorecard."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from bot.club.evenings import scorecard
from bot.core.commits import Commit, Memorable
from bot.layout.screen import Screen
from bot.locales import words
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.table.display.moment_picture import MomentPicture
from bot.table.display.photo_message import Photo, PhotoMessage
from bot.table.display.table_message import TableMessage
from storage.history.evenings import Course
from storage.history.scorecards import Scorecard
from storage.tables.rooms import Room

ReadScorecard: TypeAlias = Callable[[int], Awaitable[tuple[Scorecard, Course] | None]]
"""Reads the evening of the table with this id."""


class Pictures:
    """A closed table's room is kept until `are_done`, so that a restart loses no scorecard."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        read_scorecard: ReadScorecard,
        room: Room,
        table: TableMessage,
        on_change: Callable[[], None],
    ) -> None:
        self._new_moment = partial(MomentPicture, outbox, client, table=table, on_change=on_change)
        self._read_scorecard = read_scorecard
        self._room = room
        self._table = table
        self._moment: MomentPicture | None = None
        self._scorecard = PhotoMessage(
            outbox, client, ("scorecard", room.id), self._compose_scorecard, on_change
        )
        self._scorecard_chat_id: int | None = None

    @property
    def are_done(self) -> bool:
        return self._scorecard.is_done or not self._room.table.gains

    def follow(self, room: Room, commit: Commit) -> None:
        self._room = room
        for event in commit.of(Memorable):
            self._drop_moment()
            self._moment = self._new_moment(room, event)
        if self._moment:
            self._moment.follow(room, commit)

    def review(self) -> None:
        """Post what has waited for another message."""
        if self._moment:
            self._moment.review()
        is_last = self._table.finished and (not self._moment or self._moment.message.is_done)
        if is_last and not self.are_done and self._scorecard_chat_id != self._room.chat_id:
            self._scorecard_chat_id = self._room.chat_id
            self._scorecard.post(self._room)

    def end(self) -> None:
        self._drop_moment()
        self._scorecard.give_up()

    def _drop_moment(self) -> None:
        if self._moment:
            self._moment.message.give_up()

    async def _compose_scorecard(self) -> Photo | None:
        found = await self._read_scorecard(self._room.id)
        if found is None:
            return None
        (card, course), language = found, words(self._room.group.language)
        rows = scorecard.scorecard_rows(language, card)
        return Photo(
            partial(scorecard.scorecard_picture, card.evening.scores, course),
            Screen(scorecard.scorecard_caption(language, card), rows),
            Screen(scorecard.scorecard_text(language, card), rows),
        )
