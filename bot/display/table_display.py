"""One table on show: its message, each player's cards, the prompt, and its pictures."""

import logging
from collections.abc import Callable
from typing import Any

from bot.croupier.events import Commit
from bot.display.cards import CardMessages, Sent
from bot.display.copies import Copies
from bot.display.countdowns import Countdowns
from bot.display.pictures import Pictures, ReadScorecard
from bot.display.prompt import Prompt
from bot.display.table_message import TableMessage
from bot.outbox import Outbox
from bot.outbox.client import Client, Posted
from bot.render.phrases import Deadline
from bot.render.table import Notices
from bot.shown import Report, Shown
from bot.subscribers import Subscribers
from engine.table.views import DealView
from storage.rooms import Room

log = logging.getLogger(__name__)


class TableDisplay:
    """Passes each commit to the table's messages, and reports what they show."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        now: Callable[[], float],
        next_hand_seconds: float,
        read_scorecard: ReadScorecard,
        room: Room,
        publish: Callable[[Report], None],
    ) -> None:
        self._client = client
        self._now = now
        self._room = room
        self._publish = publish
        self._ended = False
        self._countdowns = Countdowns(now, next_hand_seconds)
        self._copies = Copies(client)
        self._message = TableMessage(
            outbox, client, self._copies, now, room, self._notices, self._report
        )
        self._cards = CardMessages(outbox, client, room, self._report)
        self._prompt = Prompt(
            outbox, client, room, self._cards.unreachable, self._deadline, self._report
        )
        self._pictures = Pictures(outbox, client, read_scorecard, room, self._message, self._report)
        self._parts: Subscribers[Commit] = Subscribers(
            lambda _: self._cards.show(self._room),  # In practice they stand above the table.
            lambda commit: self._message.follow(self._room, commit),
            lambda commit: self._prompt.follow(self._room, commit),
            lambda commit: self._pictures.follow(self._room, commit),
            lambda commit: self._countdowns.follow(commit, self._message),
        )

    @property
    def message_ids(self) -> dict[str, Any]:
        """The table's messages, as they are stored. A new key needs a default."""
        return {
            "table": self._copies.posted,
            "cards": [(*key, *sent) for key, sent in self._cards.sent.items()],
            "prompt": self._prompt.posted,
            "in_private": sorted(self._prompt.in_private),
        }

    def take_over(self, ids: dict[str, Any]) -> None:
        """Go on with the messages of an earlier process."""
        try:
            self._copies.posted = Posted(*ids["table"]) if ids.get("table") else None
            for hand, player, *rest in ids.get("cards", ()):
                self._cards.sent[hand, player] = Sent(*rest)
            self._prompt.in_private.update(map(int, ids.get("in_private", ())))
            if ids.get("prompt"):
                self._client.delete(Posted(*ids["prompt"]))
        except (TypeError, ValueError):
            log.warning("The messages of table %d cannot be found again.", self._room.id)

    def follow(self, room: Room, commit: Commit) -> None:
        self._room = room
        self._parts.publish(commit)
        self._report()

    def move_down(self) -> None:
        self._message.move_down()

    def sight(self, message: Posted) -> None:
        self._message.sight(message)

    def count_message(self) -> None:
        self._message.count_message()

    def reach(self, user_id: int) -> None:
        if player := self._room.player_of(user_id):
            self._cards.reach(player)
            self._prompt.show(self._room)

    def saw_player(self, user_id: int, in_private: bool) -> None:
        player, private = self._room.player_of(user_id), self._prompt.in_private
        if player and (player in private) != in_private:
            private ^= {player}
            self._report()

    def turns_on_show(self) -> list[DealView]:
        in_chat = self._message.drawn.table.running if self._message.drawn else None
        return [deal for deal in (in_chat, self._prompt.drawn) if deal]

    def end(self) -> None:
        self._ended = True
        self._message.end()
        self._cards.end()
        self._prompt.end()
        self._pictures.end()

    def _report(self) -> None:
        if self._ended:
            return
        message = self._message
        turn, result = self._countdowns.review(self._room.table, message, self._prompt.shown_turn)
        self._pictures.review()
        finished = message.finished and self._pictures.are_done
        shown = Shown(turn, result, message.failing, message.chat_gone, finished)
        self._publish(Report(self._room.id, shown))

    def _deadline(self) -> Deadline:
        """Phones count down by the true time, which our clock may not have."""
        deadline = self._countdowns.deadline(self._room.table)
        return deadline._replace(at=deadline.at - self._client.clock_error(self._now()))

    def _notices(self) -> Notices:
        table, reached = self._room.table, {player for _, player in self._cards.sent}
        persons = {seat.player for seat in table.seats if seat.level is None and not seat.away}
        invite = table.progress is None or bool(persons - (reached - set(self._cards.unreachable)))
        return Notices(self._deadline(), self._client.bot_link if invite else None)
