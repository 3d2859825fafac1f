"""One table on show: its message, each player's cards, and the prompt."""

from collections.abc import Callable

from bot.core.commits import Commit
from bot.core.subscribers import Subscribers
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.table.display.buzzer import Buzzer
from bot.table.display.cards import CardMessages
from bot.table.display.copies import Copies
from bot.table.display.countdowns import Countdowns
from bot.table.display.messages import Messages
from bot.table.display.prompt import Prompt
from bot.table.display.table_message import TableMessage
from bot.table.screens.phrases import Deadline
from bot.table.screens.table import Notices
from bot.table.shown import Report, Shown
from engine.table.views import DealView
from storage.tables.rooms import Room


class TableDisplay:
    """Passes each commit to the table's messages, and reports what they show."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        now: Callable[[], float],
        next_hand_seconds: float,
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
        self.message = TableMessage(outbox, client, self._copies, room, self._notices, self._report)
        self._cards = CardMessages(outbox, client, room, self._report)
        unreachable = self._cards.unreachable
        buzzer = Buzzer(outbox, client, room, unreachable)
        self._prompt = Prompt(
            outbox, client, room, unreachable, buzzer.call_late_player, self._deadline, self._report
        )
        self._parts: Subscribers[Commit] = Subscribers(
            lambda _: self._cards.show(self._room),  # In practice they stand above the table.
            lambda commit: self.message.follow(self._room, commit),
            lambda commit: buzzer.follow(self._room, commit),
            lambda commit: self._prompt.follow(self._room, commit),
            lambda commit: self._countdowns.follow(commit, self.message),
        )

    @property
    def messages(self) -> Messages:
        prompt, cards = self._prompt, dict(self._cards.sent)
        in_private = frozenset(prompt.in_private)
        return Messages(
            self._copies.posted, prompt.posted, cards, in_private, self.message.finished
        )

    def take_over(self, messages: Messages) -> None:
        """Go on with the messages of an earlier process."""
        self._copies.posted = messages.table
        self._cards.sent.update(messages.cards)
        self._prompt.in_private.update(messages.in_private)
        self._prompt.unplaced.update(self._room.table.staying if self._room.table.progress else ())
        if messages.prompt:
            self._client.delete(messages.prompt)
        if messages.finished and self._room.table.closed:
            self.message.end()

    def follow(self, room: Room, commit: Commit) -> None:
        self._room = room
        self._parts.publish(commit)
        self._report()

    def reach(self, user_id: int) -> None:
        if player := self._room.player_of(user_id):
            self._cards.reach(player)
            self._prompt.show(self._room)

    def saw_player(self, user_id: int, in_private: bool) -> None:
        player, private = self._room.player_of(user_id), self._prompt.in_private
        self._prompt.unplaced.discard(player or 0)
        if player and (player in private) != in_private:
            private ^= {player}
            self._report()

    def turns_on_show(self) -> list[DealView]:
        in_chat = self.message.drawn.table.running if self.message.drawn else None
        return [deal for deal in (in_chat, self._prompt.drawn) if deal]

    def has_told(self, hand: int) -> bool:
        told = self.message.drawn.table.last if self.message.drawn else None
        if self.message.finished or (told and told.number > hand):
            return True
        last = self._room.table.last
        return bool(told and last and (told.number, told.hand.showed) == (hand, last.hand.showed))

    def end(self) -> None:
        self._ended = True
        self.message.end()
        self._cards.end()
        self._prompt.end()

    def _report(self) -> None:
        if self._ended:
            return
        message = self.message
        turn, result = self._countdowns.review(self._room.table, message, self._prompt.shown_turn)
        pause_ends_at = self._countdowns.pause_ends_at(self._room.table)
        shown = Shown(
            turn, result, message.failing, message.chat_gone, message.finished, pause_ends_at
        )
        self._publish(Report(self._room.id, shown))

    def _deadline(self) -> Deadline:
        """Phones count down by the true time, which our clock may not have."""
        now, left = self._now(), self._countdowns.seconds_left(self._room.table)
        return Deadline(now - self._client.clock_error(now) + left, left)

    def _notices(self) -> Notices:
        table, reached = self._room.table, {player for _, player in self._cards.sent}
        persons = {seat.player for seat in table.seats if seat.level is None and not seat.away}
        invite = table.progress is None or bool(persons - (reached - set(self._cards.unreachable)))
        return Notices(self._deadline(), self._client.bot_link if invite else None)
