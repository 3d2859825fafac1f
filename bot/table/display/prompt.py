"""The private message that calls a player to their turn."""

import asyncio
from collections.abc import Callable
from functools import partial
from math import inf
from typing import NamedTuple

from telegram.error import TelegramError

from bot.core.commits import Commit
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, fault_of
from bot.outbox.tries import Tries
from bot.table.display.retry import Retry
from bot.table.events import Nudged
from bot.table.screens.phrases import Deadline
from bot.table.screens.private import prompt_screen
from bot.table.screens.scene import scene_of
from engine.table import dealing
from engine.table.events import Moved
from engine.table.money import PlayerId
from engine.table.state import Turn
from engine.table.views import DealView
from storage.core.people import Buzz
from storage.tables.rooms import Room

QUIET_SECONDS = 6
"""At their first turn, someone who has joined in the group gets a silent prompt after so long."""
WAIT_SECONDS = 10
"""By then the group shows the turn, so a silent prompt that has found no room is dropped."""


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
        unreachable: dict[PlayerId, float],
        call_in_group: Callable[[], None],
        deadline: Callable[[], Deadline],
        on_change: Callable[[], None],
    ) -> None:
        self.posted: Posted | None = None
        self.drawn: DealView | None = None
        """The hand as the posted prompt shows it."""
        self.in_private: set[PlayerId] = set()
        """Those whose last tap was in their private chat."""
        self.unplaced: set[PlayerId] = set()
        """Those who have not tapped since a restart, which may have lost where they last did."""
        self._outbox = outbox
        self._client = client
        self._retry = Retry(lambda: self.show(self._room))
        self._room = room
        self._unreachable = unreachable
        self._call_in_group = call_in_group
        self._deadline = deadline
        self._on_change = on_change
        self._call: _Call | None = None
        self._tries = Tries()
        self._gist: object = None
        self._late: Turn | None = None
        self._has_sounded = False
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
        for event in commit.of(Nudged):
            self._late = event.turn
        self.show(room)

    def show(self, room: Room) -> None:
        self._room = room
        call = self._wanted()
        if call != self._call:
            self._withdraw()
            self._call, self._tries, self._has_sounded = call, Tries(), False
        if call is None:
            return
        key, send = (room.id, "prompt"), partial(self._send, call)
        if call.player in self._unreachable:
            if call.turn == self._late:
                self._call_in_group()
        elif call.player in self.in_private or self._must_sound(call):
            self._outbox.post(call.user_id, key, Priority.TABLE, send)
        elif self.posted or (self._may_play_anywhere(call) and not self._quiet):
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
        return _Call(deal.turn, person.id, person.user_id) if person.user_id else None

    def _must_sound(self, call: _Call) -> bool:
        """Once a turn: at once for whoever plays in private or has asked for that, or when late."""
        buzz = self._room.people[call.player].buzz
        is_time = buzz == Buzz.AT_ONCE or call.player in self.in_private or call.turn == self._late
        return is_time and buzz != Buzz.NEVER and not self._has_sounded

    def _may_play_anywhere(self, call: _Call) -> bool:
        """At someone's first turn, we do not know yet where they want to play."""
        table = self._room.table
        assert table.running
        has_played = call.player in table.gains or table.running.part_of(call.player).turns
        return not has_played or call.player in self.unplaced

    def _withdraw(self) -> None:
        if self.posted:
            self._client.delete(self.posted)
        self.posted = self.drawn = None

    async def _send(self, call: _Call) -> bool:
        tries = self._tries
        if call != self._call or call.player in self._unreachable or tries.are_over:
            return False
        try:
            return await self._deliver(call)
        except TelegramError as error:
            if fault_of(error) is Fault.CHAT_GONE:
                self._unreachable[call.player] = inf
            if tries.count(error) or call.player in self._unreachable:
                self.show(self._room)
            raise
        except Exception as error:
            self._retry.after(error)
            raise

    async def _deliver(self, call: _Call) -> bool:
        scene, loud = scene_of(self._room, call.player), self._must_sound(call)
        screen = self._tries.form_of(prompt_screen(scene, self._deadline()))
        gist = (
            prompt_screen(scene, Deadline(0, 0)),
            scene.table.running and scene.table.running.time_to_add,
        )
        if self.posted is None or (loud and call.turn == self._late):
            message = await self._client.send(call.user_id, screen, loud=loud)
            if call != self._call:
                self._client.delete(message)
                return True
            self._withdraw()
            self.posted, self._has_sounded = message, self._has_sounded or loud
        elif gist == self._gist:
            return False
        else:
            await self._client.edit(self.posted, screen)
        if call == self._call:
            self._gist, self.drawn = gist, scene.table.running
            self._on_change()
        return True
