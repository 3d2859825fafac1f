"""All the tables on show."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.core.commits import TABLE, Commit, Reloaded, SetAside
from bot.core.subscribers import Subscribers
from bot.layout.buttons import unpack
from bot.layout.screen import Screen
from bot.locales import words
from bot.outbox import Outbox
from bot.outbox.client import Client, Posted
from bot.outbox.replies import Place, Replies
from bot.table.buttons import Verb
from bot.table.display.messages import Messages
from bot.table.display.table_display import TableDisplay
from bot.table.screens.notices import set_aside_notice
from bot.table.shown import Report
from engine.table.views import DealView
from storage.tables.rooms import Damaged


class Display:
    """Follows the croupier's commits. It changes no table. `LiveTables` explains its methods."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        replies: Replies,
        now: Callable[[], float],
        next_hand_seconds: float,
        earlier_ids: dict[int, dict[str, Any]],
    ) -> None:
        """`earlier_ids` names the messages with which an earlier process showed each table."""
        self.subscribers: Subscribers[Report] = Subscribers()
        self._outbox = outbox
        self._client = client
        self._replies = replies
        self._new_table = partial(TableDisplay, outbox, client, now, next_hand_seconds)
        self._earlier_ids = earlier_ids
        self._tables: dict[int, TableDisplay] = {}

    def on_commit(self, commit: Commit) -> None:
        if commit.subject.kind != TABLE:
            return
        room_id, room = commit.subject.id, commit.room
        table, earlier_ids = self._tables.get(room_id), self._earlier_ids.pop(room_id, {})
        if room is None:
            if table:
                self._tables.pop(room_id).end()
                self._take_show_away(table)
            for event in commit.of(SetAside):
                messages = table.messages if table else Messages.from_json(earlier_ids)
                self._announce(event.room, messages)
            return
        if table is None:
            if commit.of(Reloaded) and not room.group.is_private:
                self._outbox.spend_burst(room.chat_id)
            table = self._tables[room_id] = self._new_table(room, self.subscribers.publish)
            table.take_over(Messages.from_json(earlier_ids))
        table.follow(room, commit)

    def message_ids(self, room_id: int) -> dict[str, Any] | None:
        table = self._tables.get(room_id)
        return table.messages.to_json() if table else None

    def posted(self, room_id: int) -> Posted | None:
        table = self._tables.get(room_id)
        return table.messages.table if table else None

    def move_down(self, room_id: int) -> None:
        self._tables[room_id].message.move_down()

    def sight(self, room_id: int, message: Posted) -> None:
        self._tables[room_id].message.sight(message)

    def count_message(self, room_id: int) -> None:
        self._tables[room_id].message.count_message()

    def reach(self, room_id: int, user_id: int) -> None:
        self._tables[room_id].reach(user_id)

    def saw_player(self, room_id: int, user_id: int, *, in_private: bool) -> None:
        self._tables[room_id].saw_player(user_id, in_private)

    def turns_on_show(self, room_id: int) -> list[DealView]:
        return self._tables[room_id].turns_on_show()

    def has_told(self, room_id: int, hand: int) -> bool:
        return self._tables[room_id].has_told(hand)

    def has_closed(self, room_id: int) -> bool:
        return self._tables[room_id].message.finished

    def _take_show_away(self, table: TableDisplay) -> None:
        """The farewell stays in the chat, and its hand can no longer be shown."""
        farewell, posted = table.message.farewell, table.messages.table
        rows = farewell.rows if farewell else ()
        if (
            farewell
            and posted
            and any(unpack(b.data or "")[0] == Verb.SHOW for r in rows for b in r)
        ):
            self._replies.edit(posted, Screen(farewell.html))

    def _announce(self, room: Damaged, messages: Messages) -> None:
        for message in (messages.table, messages.prompt):
            if message:
                self._client.delete(message)
        if chat_id := room.group.chat_id:
            notice = set_aside_notice(words(room.group.language), room.group.is_private)
            self._replies.send(Place(chat_id, room.topic), notice)
