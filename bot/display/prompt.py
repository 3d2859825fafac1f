"""The private message that calls a player to their turn."""

from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from telegram.error import TelegramError

from bot.display.retry import Retry
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Repeats
from bot.render.phrases import Deadline
from bot.render.private import prompt_screen
from bot.render.scene import scene_of
from engine.table import dealing
from engine.table.money import PlayerId
from engine.table.state import Turn
from storage.rooms import Room

WAIT_SECONDS = 10
"""By then the group shows the turn, so a prompt that has found no room is dropped."""


class _Call(NamedTuple):
    turn: Turn
    player: PlayerId
    user_id: int


class Prompt:
    """Edits notify nobody, so each turn gets a new message, deleted when the turn is over."""

    def __init__(
        self,
        outbox: Outbox,
        client: Client,
        room: Room,
        unreachable: Container[PlayerId],
        deadline: Callable[[], Deadline],
        on_change: Callable[[], None],
    ) -> None:
        self.posted: Posted | None = None
        self._outbox = outbox
        self._client = client
        self._retry = Retry(lambda: self.show(self._room))
        self._room = room
        self._unreachable = unreachable
        self._deadline = deadline
        self._on_change = on_change
        self._call: _Call | None = None
        self._repeats = Repeats()
        self._buttons: object = None

    @property
    def shown_turn(self) -> Turn | None:
        return self._call.turn if self._call and self.posted else None

    def show(self, room: Room) -> None:
        self._room = room
        call = self._wanted()
        if call != self._call and self.posted:
            self._client.delete(self.posted)
            self.posted = None
        if call != self._call:
            self._call, self._repeats = call, Repeats()
        if call:
            key, send = (room.id, "prompt"), partial(self._send, call)
            self._outbox.post(call.user_id, key, Priority.PROMPT, send, WAIT_SECONDS)

    def _wanted(self) -> _Call | None:
        room, deal = self._room, self._room.table.running
        if deal is None or room.group.is_private or dealing.plays_itself(deal):
            return None
        assert deal.to_act
        person = room.people[deal.to_act]
        if person.user_id is None or person.id in self._unreachable:
            return None
        return _Call(deal.turn, person.id, person.user_id)

    async def _send(self, call: _Call) -> bool:
        if call != self._call or call.player in self._unreachable or self._repeats.are_used_up:
            return False
        try:
            screen = prompt_screen(scene_of(self._room, call.player), self._deadline())
        except Exception as error:
            self._retry.after(error)
            raise
        if self.posted is None:
            repeats = self._repeats
            try:
                message = await self._client.send(call.user_id, screen, loud=True)
            except TelegramError as error:
                repeats.count(error)
                raise
            if call != self._call:
                self._client.delete(message)
                return True
            self.posted = message
            self._on_change()
        elif screen.rows == self._buttons:
            return False
        else:
            await self._client.edit(self.posted, screen)
        self._buttons = screen.rows
        return True
