"""Answers to commands, which must neither slow a table nor flood a group."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import NamedTuple, TypeAlias

from cachetools import LRUCache
from telegram.constants import MessageLimit
from telegram.error import TelegramError

from bot.layout.screen import Screen, bold, length, paragraphs
from bot.outbox.askers import Asker
from bot.outbox.chat_queue import TICK
from bot.outbox.client import Client, Posted
from bot.outbox.faults import Fault, Repeats, fault_of
from bot.outbox.jobs import PATIENCE_SECONDS, Priority
from bot.outbox.outbox import Outbox
from bot.outbox.plain import plain
from bot.pictures import drawn

WAIT_SECONDS = 330
"""A reply that has found no room by then is dropped. It outlasts a slow mode of five minutes."""
BRIEF_SECONDS = 30
IN_USE_SECONDS = 120
"""For so long a brief reply stays after each tap on it."""
MAX_ASKERS = 10_000
MAX_WAITING = 30
"""In one chat or topic. Beyond it, the oldest is dropped."""

log = logging.getLogger(__name__)


class Place(NamedTuple):
    """Where a reply goes."""

    chat_id: int
    topic: int | None = None
    reply_to: int | None = None


class Reply(NamedTuple):
    """A screen, under the picture that `draw` makes. In a group a `brief` one deletes itself."""

    screen: Screen
    brief: bool = False
    draw: Callable[[], bytes] | None = None

    @property
    def is_text_alone(self) -> bool:
        return not (self.draw or any(self.screen.rows))


Compose: TypeAlias = Callable[[], Awaitable[Reply | None]]
"""Works out a reply from how things stand when it is called."""


@dataclass(eq=False, slots=True)
class _Owed:
    """A reply that someone has asked for, and not yet been sent."""

    subject: Hashable
    place: Place
    asker: int
    name: str
    compose: Compose
    asked_at: float
    repeats: Repeats = field(default_factory=Repeats)
    was_refused: bool = False


class Replies:
    """Replies are composed when they are sent, and those that wait together go as one message."""

    def __init__(self, outbox: Outbox, client: Client) -> None:
        self._outbox = outbox
        self._client = client
        self._loop = asyncio.get_running_loop()
        self._askers: LRUCache[tuple[int, int], Asker] = LRUCache(MAX_ASKERS)
        self._waiting: dict[Place, list[_Owed]] = {}
        self._deletions: dict[Posted, asyncio.TimerHandle] = {}

    def is_within_rate(self, chat_id: int, user_id: int) -> bool:
        """Count a request for a reply, and say whether it is to get one."""
        return self._asker(chat_id, user_id).admit(self._loop.time())

    def send(
        self,
        place: Place,
        screen: Screen,
        *,
        asker: int = 0,
        name: str = "",
        brief: bool = False,
        draw: Callable[[], bytes] | None = None,
    ) -> None:
        """Reply with something that does not go out of date."""

        async def compose() -> Reply:
            return Reply(screen, brief, draw)

        self.send_fresh(place, screen.html, compose, asker=asker, name=name)

    def send_fresh(
        self, place: Place, subject: Hashable, compose: Compose, *, asker: int = 0, name: str = ""
    ) -> None:
        """Reply once on `subject`, however often the user `asker` asks for it meanwhile.

        Their `name` heads their part of a message that answers several people.
        """
        where = place._replace(reply_to=None)
        waiting = self._waiting.setdefault(where, [])
        owed = _Owed(subject, place, asker, name, compose, self._loop.time())
        alike = (each for each in waiting if (each.asker, each.subject) == (asker, subject))
        if same := next(alike, None):
            # A new record in the old place: the old one's answer may be on its way, and get lost.
            waiting[waiting.index(same)] = replace(owed, asked_at=same.asked_at)
        else:
            waiting.append(owed)
            del waiting[:-MAX_WAITING]
        self._post(where)

    def edit(
        self, message: Posted, screen: Screen, draw: Callable[[], bytes] | None = None
    ) -> None:
        """Turn the page of an earlier reply. If a picture is refused, the words go alone."""

        async def as_photo(draw: Callable[[], bytes]) -> None:
            await self._client.edit_photo(message, screen, await drawn(draw))

        ways: list[Callable[[], Awaitable[None]]] = [partial(as_photo, draw)] if draw else []
        for form in [screen] if screen == plain(screen) else [screen, plain(screen)]:
            if draw:  # The message is a photo, unless its first picture was refused too.
                ways.append(partial(self._client.edit_photo, message, form, None))
            ways.append(partial(self._client.edit, message, form))
        self._try_edits(message, *ways)

    def keep(self, message: Posted) -> None:
        """Someone is using a message. If it is a brief one, it stays for longer."""
        if deletion := self._deletions.get(message):
            deletion.cancel()
            self._delete_later(message, IN_USE_SECONDS)

    def _try_edits(self, message: Posted, *ways: Callable[[], Awaitable[None]]) -> None:
        async def send() -> bool:
            try:
                await ways[0]()
            except TelegramError as error:
                if fault_of(error) is Fault.REJECTED and ways[1:]:
                    self._try_edits(message, *ways[1:])
                raise
            return True

        self._outbox.post(message.chat_id, message, Priority.REPLY, send, WAIT_SECONDS)

    def _delete_later(self, message: Posted, seconds: float) -> None:
        def delete() -> None:
            del self._deletions[message]
            self._client.delete(message)

        self._deletions[message] = self._loop.call_later(seconds, delete)

    def _asker(self, chat_id: int, user_id: int) -> Asker:
        return self._askers.setdefault((chat_id, user_id), Asker())

    def _post(self, where: Place) -> None:
        if waiting := self._waiting.get(where):
            send, until = partial(self._send, where), min(map(self._may_delay_at, waiting))
            self._outbox.post(where.chat_id, where, Priority.REPLY, send, patient_until=until)
        else:
            self._waiting.pop(where, None)

    def _may_delay_at(self, owed: _Owed) -> float:
        """When a reply may take a call that a table wants."""
        return self._asker(owed.place.chat_id, owed.asker).delaying.next_at()

    async def _send(self, where: Place) -> bool:
        self._client.slow_mode.check_may_send(where.chat_id)
        try:
            parts = await self._compose(where)
            if parts:
                self._count_delays(parts)
                await self._deliver(where, parts)
            return bool(parts)
        finally:
            self._post(where)

    async def _compose(self, where: Place) -> dict[_Owed, Reply]:
        """The first reply that waits, and in a group all others that fit in its message."""
        waiting, now = self._waiting.get(where, []), self._loop.time()
        waiting[:] = (owed for owed in waiting if now < owed.asked_at + WAIT_SECONDS)
        parts: dict[_Owed, Reply] = {}
        for owed in sorted(waiting, key=lambda each: max(each.asked_at, self._may_delay_at(each))):
            try:
                reply = await owed.compose()
            except Exception:
                log.exception("A reply could not be composed.")
                reply = None
            if reply is None:
                self._settle(where, owed)
            elif not parts and (where.chat_id > 0 or not reply.is_text_alone):
                return {owed: reply}
            elif reply.is_text_alone and (not parts or _fits(parts | {owed: reply})):
                parts[owed] = reply
        return parts

    async def _deliver(self, where: Place, parts: dict[_Owed, Reply]) -> None:
        first, reply = next(iter(parts.items()))
        screen, draw = _joined(parts), reply.draw
        if first.was_refused:
            screen, draw = plain(screen), None
        done = list(parts)
        try:
            sent = await self._client.send(
                where.chat_id,
                screen,
                topic=where.topic,
                reply_to=max(parts, key=lambda owed: owed.asked_at).place.reply_to,
                photo=await drawn(draw) if draw else None,
            )
        except TelegramError as error:
            done = [owed for owed in parts if not _is_tried_again(owed, error)]
            raise
        finally:
            for owed in done:
                self._settle(where, owed)
        if where.chat_id < 0 and all(part.brief for part in parts.values()):
            self._delete_later(sent, BRIEF_SECONDS)

    def _count_delays(self, sent: Iterable[_Owed]) -> None:
        """A reply that has become urgent is taken to delay a table."""
        now = self._loop.time()
        late = (owed for owed in sent if now >= owed.asked_at + PATIENCE_SECONDS[Priority.REPLY])
        for chat_id, asker in {(owed.place.chat_id, owed.asker) for owed in late}:
            delaying = self._asker(chat_id, asker).delaying
            if delaying.next_at() <= now + TICK:
                delaying.spend(now)

    def _settle(self, where: Place, owed: _Owed) -> None:
        if owed in self._waiting.get(where, ()):
            self._waiting[where].remove(owed)


def _is_tried_again(owed: _Owed, error: TelegramError) -> bool:
    fault = fault_of(error)
    if fault in (Fault.REJECTED, Fault.MUTED) and not owed.was_refused:
        owed.was_refused = True  # The group may only forbid pictures.
        return True
    owed.repeats.count(error)
    return fault.is_temporary and not owed.repeats.are_used_up


def _joined(parts: dict[_Owed, Reply]) -> Screen:
    if len(parts) == 1:
        return next(iter(parts.values())).screen
    is_shared = len({owed.asker for owed in parts}) > 1
    texts = (
        bold(owed.name) + " › " + reply.screen.html
        if is_shared and owed.name
        else reply.screen.html
        for owed, reply in parts.items()
    )
    return Screen(paragraphs(*texts))


def _fits(parts: dict[_Owed, Reply]) -> bool:
    return length(_joined(parts).html) <= MessageLimit.MAX_TEXT_LENGTH
