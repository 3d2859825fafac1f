"""One table on the stage: its message, its private messages, and its clocks."""

from collections.abc import Callable
from typing import Any

from bot.outbox import Priority
from bot.outbox.client import Posted
from bot.render.table import Notices
from bot.stage.board import Board
from bot.stage.cards import CardMessages, Sent
from bot.stage.clocks import Clocks
from bot.stage.crew import Crew
from bot.stage.prompt import Prompt
from storage.rooms import Room


class Showing:
    """Begins from `note`, in which an earlier process may have listed the table's messages."""

    def __init__(
        self, crew: Crew, room: Room, note: dict[str, Any], on_change: Callable[[], None]
    ) -> None:
        self._crew = crew
        self._on_change = on_change
        self._ended = False
        message = Posted(*note["table"]) if note.get("table") else None
        sent = {(hand, player): Sent(*rest) for hand, player, *rest in note.get("cards", ())}
        self.board = Board(crew, room, message, self._notices, self._changed)
        self.clocks = Clocks(crew, self.board)
        self._cards = CardMessages(crew, room, sent, self._changed)
        self._prompt = Prompt(
            crew, room, self._cards.unreachable, self.clocks.deadline, self._changed
        )
        if note.get("prompt"):
            crew.client.delete(Posted(*note["prompt"]))
        self._cards.show(room)
        self.board.redraw(Priority.TABLE if room.table.running or not note else Priority.CARDS)
        self._prompt.show(room)
        self.clocks.review(None)

    @property
    def note(self) -> dict[str, Any]:
        """The table's messages, as they are stored. A change to this form needs a migration."""
        return {
            "table": self.board.message,
            "cards": [(*key, *sent) for key, sent in self._cards.sent.items()],
            "prompt": self._prompt.message,
        }

    def show(self, room: Room) -> None:
        self._cards.show(room)
        self.board.show(room)
        self._prompt.show(room)
        self._changed()

    def reach(self, user_id: int) -> None:
        """Send what a user has missed, now that they have opened the private chat."""
        if player := self.board.room.player_of(user_id):
            self._cards.reach(player)
            self._prompt.show(self.board.room)

    def end(self) -> None:
        self._ended = True
        self.clocks.stop()

    def _changed(self) -> None:
        if not self._ended:
            self.clocks.review(self._prompt.shown_turn)
            self._on_change()

    def _notices(self) -> Notices:
        table, reached = self.board.room.table, {player for _, player in self._cards.sent}
        persons = {seat.player for seat in table.seats if seat.level is None and not seat.away}
        invite = table.progress is None or bool(persons - (reached - set(self._cards.unreachable)))
        return Notices(self.clocks.deadline(), self._crew.client.bot_link if invite else None)
