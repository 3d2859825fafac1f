"""Making one person's phone sound: in private, or by a mention if there is no private chat."""

import asyncio
from collections.abc import Container
from functools import partial

from markupsafe import Markup
from telegram.error import TelegramError

from bot.core.commits import Commit
from bot.layout.names import MENTIONS_A_MESSAGE
from bot.layout.screen import Screen, lines
from bot.outbox import Outbox, Priority
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, SendInDoubt, fault_of
from bot.outbox.replies import BRIEF_SECONDS, WAIT_SECONDS
from bot.outbox.tries import Tries
from bot.table.screens.private import seat_got, seat_lost
from bot.table.screens.scene import Scene, scene_of, words_for
from engine.table.events import UNASKED_FOR, Seated, Unseated
from engine.table.money import PlayerId
from engine.table.state import Turn
from storage.core.people import Buzz, Person
from storage.tables.rooms import Room


class Buzzer:
    """The table itself is always silent."""

    def __init__(
        self, outbox: Outbox, client: Client, room: Room, unreachable: Container[PlayerId]
    ) -> None:
        self._outbox = outbox
        self._client = client
        self._room = room
        self._unreachable = unreachable
        self._mentions: dict[PlayerId, tuple[str, Markup]] = {}
        """Those who are yet to be mentioned, each with the key of a sentence and their mention."""
        self._tries = Tries()
        self._late_turn: Turn | None = None
        self._late_call: Posted | None = None

    def follow(self, room: Room, commit: Commit) -> None:
        before, self._room = self._room, room
        if self._late_call and self._late_turn != self._turn:
            self._client.delete(self._late_call)
            self._late_call = None
        if room.group.is_private:
            return
        for event in commit.events:
            if not isinstance(event, Seated | Unseated):
                continue
            person = room.people.get(event.player) or before.people.get(event.player)
            if person is None:
                continue
            scene = scene_of(room if event.player in room.people else before)
            own = scene_of(room, language=words_for(person, room.group))
            if isinstance(event, Seated) and event.after_waiting:
                self._tell(scene, person, seat_got(own), "got-a-seat")
            elif isinstance(event, Unseated) and (told := seat_lost(own, event.why)):
                key = f"lost-seat.{event.why}" if event.why in UNASKED_FOR else None
                self._tell(scene, person, told, key)

    def call_late_player(self) -> None:
        """Mention the player to act, who cannot be reached in private."""
        deal = self._room.table.running
        person = self._room.people.get(deal.to_act or 0) if deal else None
        if person and person.buzz != Buzz.NEVER and self._late_turn != self._turn:
            self._late_turn = self._turn
            send = partial(self._send_late_call, self._turn, person.id)
            self._outbox.post(
                self._room.chat_id, (self._room.id, "late"), Priority.SEATS, send, BRIEF_SECONDS
            )

    @property
    def _turn(self) -> Turn | None:
        table = self._room.table
        return table.running.turn if table.running and not table.pause else None

    async def _send_late_call(self, turn: Turn | None, player: PlayerId) -> bool:
        if turn != self._turn or self._late_call:
            return False
        scene = scene_of(self._room)
        try:
            sent = await self._to_group(
                Screen(scene.words.html("nudge", name=scene.mention(player)))
            )
        except SendInDoubt:
            return True  # It has most likely sounded.
        if turn == self._turn:
            self._late_call = sent
        else:
            self._client.delete(sent)
        return True

    def _tell(self, scene: Scene, person: Person, screen: Screen, key: str | None) -> None:
        """`key` is the sentence for a mention. What has none is worth no sound."""
        is_loud, tries = key is not None and person.buzz != Buzz.NEVER, Tries()

        def mention() -> None:
            if key and is_loud:
                self._mentions[person.id] = key, scene.mention(person.id)
                self._post_mentions()

        async def send(user_id: int) -> bool:
            if tries.are_over:
                return False
            try:
                await self._client.send(user_id, tries.form_of(screen), loud=is_loud)
            except TelegramError as error:
                if tries.count(error):
                    post(user_id)
                elif fault_of(error) is Fault.CHAT_GONE:
                    mention()
                raise
            return True

        def post(user_id: int) -> None:
            self._outbox.post(user_id, (scene.id, "seat"), Priority.SEATS, partial(send, user_id))

        if person.id in self._unreachable:
            mention()
        elif person.user_id:
            post(person.user_id)

    def _post_mentions(self) -> None:
        self._tries, key = Tries(), (self._room.id, "mentions")
        self._outbox.post(
            self._room.chat_id, key, Priority.SEATS, self._send_mentions, WAIT_SECONDS
        )

    async def _send_mentions(self) -> bool:
        batch = dict(list(self._mentions.items())[:MENTIONS_A_MESSAGE])
        words = scene_of(self._room).words
        if not batch:
            return False
        told = (words.html(key, name=name, count=1) for key, name in batch.values())
        try:
            sent = await self._to_group(Screen(lines(*told)))
        except TelegramError as error:
            self._tries.count(error)
            if self._tries.are_over or not fault_of(error).is_temporary:
                self._mentions.clear()
            raise
        asyncio.get_running_loop().call_later(BRIEF_SECONDS, self._client.delete, sent)
        self._mentions = {p: each for p, each in self._mentions.items() if batch.get(p) != each}
        if self._mentions:
            self._post_mentions()
        return True

    async def _to_group(self, screen: Screen) -> Posted:
        return await self._client.send(
            self._room.chat_id, screen, topic=self._room.topic, loud=True
        )
