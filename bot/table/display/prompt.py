"""The private message that calls a player to their turn."""

import asyncio
from collections.abc import Callable, Container
from functools import partial
from typing import NamedTuple

from telegram.error import TelegramError

from bot.core.commits import Commit
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.tries import Tries
from bot.table.display.retry import Retry
from bot.table.screens.phrases import Deadline
from bot.table.screens.private import prompt_screen
from bot.table.screens.scene import scene_of
from engine.table import dealing
from engine.table.events import Moved
from engine.table.money import PlayerId
from engine.table.state import Turn
from engine.table.views import DealView
from storage.tables.rooms import Room

QUIET_SECONDS = 6
"""Someone who plays in the group is left in peace until the hand has stood still for so long."""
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
        self.drawn: DealView | None = None
        """The hand as the posted prompt shows it."""
        self.in_private: set[PlayerId] = set()
        """Those whose last tap was in their private chat."""
        self._outbox = outbox
        self._client = client
        self._retry = Retry(lambda: self.show(self._room))
        self._room = room
        self._unreachable = unreachable
        self._deadline = deadline
        self._on_change = on_change
        self._call: _Call | None = None
        self._tries = Tries()
        self._buttons: object = None
        self._quiet: asyncio.TimerHandle | None = None

    @property
    def shown_turn(self) -> Turn | None:
        return self.drawn.turn if self.drawn else None

    def follow(self, room: Room, commit: Commit) -> None:
        self._room, call = room, self._call
        has_looked = any(call and event.player == call.player for event in commit.of(Moved))
        if has_looked or self._wanted() != call:
            self.end()
            self._quiet = asyncio.get_running_loop().call_later(QUIET_SECONDS, self._end_quiet)
        self.show(room)

    def show(self, room: Room) -> None:
        self._room = room
        call = self._wanted()
        if call != self._call:
            if self.posted:
                self._client.delete(self.posted)
            self._call, self._tries, self.posted, self.drawn = call, Tries(), None, None
        if call is None:
            return
        key, send = (room.id, "prompt"), partial(self._send, call)
        if call.player in self.in_private:
            self._outbox.post(call.user_id, key, Priority.TABLE, send)
        elif self.posted or not self._quiet:
            self._outbox.post(call.user_id, key, Priority.PROMPT, send, WAIT_SECONDS)

    def end(self) -> None:
        self._retry.cancel()
        if self._quiet:
            self._quiet.cancel()

    def _end_quiet(self) -> None:
        self._quiet = None
        self.show(self._room)

    def _wanted(self) -> _Call | None:
        room, deal = self._room, self._room.table.running
        if deal is None or room.group.is_private or room.table.pause or dealing.plays_itself(deal):
            return None
        assert deal.to_act
        person = room.people[deal.to_act]
        if person.user_id is None or person.id in self._unreachable:
            return None
        return _Call(deal.turn, person.id, person.user_id)

    async def _send(self, call: _Call) -> bool:
        tries = self._tries
        if call != self._call or call.player in self._unreachable or tries.are_over:
            return False
        try:
            return await self._deliver(call)
        except TelegramError as error:
            if tries.count(error):
                self.show(self._room)
            raise
        except Exception as error:
            self._retry.after(error)
            raise

    async def _deliver(self, call: _Call) -> bool:
        scene = scene_of(self._room, call.player)
        screen = self._tries.form_of(prompt_screen(scene, self._deadline()))
        if self.posted is None:
            message = await self._client.send(call.user_id, screen, loud=True)
            if call != self._call:
                self._client.delete(message)
                return True
            self.posted = message
        elif screen.rows == self._buttons:
            return False
        else:
            await self._client.edit(self.posted, screen)
        if call == self._call:
            self._buttons, self.drawn = screen.rows, scene.table.running
            self._on_change()
        return True
