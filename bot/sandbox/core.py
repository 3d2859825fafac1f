"""Telegram as a test sets it up, and as the bot calls it.

Nothing here knows a transport or reads any clock but the one it is given, so the same actions in
the same order always have the same outcome.
"""

import asyncio
import inspect
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from math import inf

from bot.sandbox import errors, limits
from bot.sandbox.chat import Chat
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.faults import NO_RESPONSE, Fault
from bot.sandbox.message import Content, Message
from bot.sandbox.methods import METHODS
from bot.sandbox.person import Person
from bot.sandbox.request import Request, check_types, decode
from bot.sandbox.taps import Tap
from bot.sandbox.world import World

CALLS_KEPT = 100_000
_OFFLINE = "The network is down"


@dataclass(frozen=True, slots=True)
class Call:
    """The record of one call to the Bot API."""

    at: float
    """When Telegram carried it out or refused it."""
    method: str
    params: Json
    chat_id: int | None
    status: int
    """What Telegram made of it, even if the response was lost; 0 if the request was."""
    description: str
    """Why it failed; empty if it did not."""
    message: Message | None
    """The message sent or edited. Later edits change it."""
    content: Content | None
    """What this call made that message show."""
    tap: Tap | None
    """The tap answered."""
    fault: Fault | None
    """The fault injected."""


def _wait_in(response: tuple[int, Json]) -> float:
    return float(response[1].get("parameters", {}).get("retry_after", inf))


class Telegram(World):
    """People, chats and one bot."""

    def __init__(
        self,
        now: Callable[[], float] = time.time,
        privacy_mode: bool = False,
        rate_limits: bool = True,
    ) -> None:
        super().__init__(now, privacy_mode, rate_limits)
        self.chats: dict[int, Chat] = {}
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.observers: list[Callable[[Call], None]] = []
        self.interceptor: Callable[[str, Json], Fault | None] | None = None
        self._offline = False
        self._revoked = False

    # Setting the scene. None of it sends the bot an update.

    def person(
        self,
        name: str,
        *,
        language: str | None = "en",
        username: str | None = None,
        started: bool = True,
    ) -> Person:
        """A new person. One who has `started` the bot can be sent direct messages."""
        return Person(self, self.chats, name, language, username, started)

    def group(
        self,
        title: str,
        members: Iterable[Person],
        *,
        admins: Iterable[Person] = (),
        supergroup: bool = True,
        forum: bool = False,
    ) -> Chat:
        """A new group, with the bot in it as an ordinary member."""
        if forum and not supergroup:
            raise ValueError("Only a supergroup can be a forum")
        admins = list(admins)
        everyone = [*admins, *members] or [self.person("Founder", started=False)]
        chat_id = self.new_group_id(supergroup=supergroup)
        chat = Chat(self, self.chats, chat_id, title, founder=everyone[0])
        chat.forum = forum
        chat.admins = {admin.id: admin for admin in admins}
        for person in everyone:
            person.join(chat, notify=False)
        return chat

    # Making trouble.

    @property
    def offline(self) -> bool:
        """While true, every call fails as a network error, and so does a running long poll."""
        return self._offline

    @offline.setter
    def offline(self, offline: bool) -> None:
        self._offline = offline
        if offline:
            self.updates.end_poll(ConnectionError(_OFFLINE))
        self.changed()

    def revoke_token(self) -> None:
        self._revoked = True
        self.updates.end_poll(errors.unauthorized())

    def push(self, update: Json) -> Json:
        """Queue an update of any shape, under the next update id."""
        return self.updates.push(update)

    def redeliver(self, update: Json) -> None:
        """Queue an update again under its old id, even if it was confirmed."""
        self.updates.enqueue(update, repeat=True)

    def restart_update_ids(self, first: int) -> None:
        """Number updates afresh, as Telegram does after an idle week."""
        self.updates.next_id = first

    # Watching.

    @property
    def last_update(self) -> Json:
        if self.updates.last is None:
            raise LookupError("There has been no update yet")
        return self.updates.last

    @property
    def pending(self) -> int:
        """How many updates the bot has not confirmed."""
        return self.updates.count()

    # The bot's side.

    async def call(
        self,
        token: str,
        method: str,
        params: Mapping[str, object],
        files: Mapping[str, bytes] | None = None,
    ) -> tuple[int, Json]:
        """Carry out a Bot API call and return its HTTP status and body.

        Raises `ConnectionError` when offline. A call that is made to time out never returns:
        as on a real network, it is for the caller to give up.
        """
        request = Request(self, self.chats, decode(params), files or {})
        intercept = None if self._offline else self.interceptor
        fault = intercept(method, request.params) if intercept else None
        carrying_out = self._carry_out(token, method, request, fault)
        is_held = fault and fault.held_seconds
        response = await (asyncio.shield(carrying_out) if is_held else carrying_out)
        if _wait_in(response) <= limits.SILENT_WAIT_SECONDS and (not fault or fault.takes_effect):
            response = await asyncio.shield(self._sit_out(token, method, request, response))
        if fault and fault.status == NO_RESPONSE:
            await asyncio.Event().wait()
        if fault and fault.late_seconds:
            await asyncio.sleep(fault.late_seconds)
        return response

    async def _sit_out(
        self, token: str, method: str, request: Request, response: tuple[int, Json]
    ) -> tuple[int, Json]:
        """Wait in silence and try again. Each refusal is on record, so that a test notices it."""
        request.was_held, patience = True, float(limits.SILENT_WAIT_SECONDS)
        while (wait := _wait_in(response)) <= patience:
            patience -= wait
            await asyncio.sleep(wait)
            response = await self._carry_out(token, method, request, None)
        return response

    async def _carry_out(
        self, token: str, method: str, request: Request, fault: Fault | None
    ) -> tuple[int, Json]:
        try:
            if self._offline:
                raise ConnectionError(_OFFLINE)
            if fault and fault.held_seconds:
                request.was_held = True
                await asyncio.sleep(fault.held_seconds)
            if fault and not fault.takes_effect:
                raise fault.as_error()
            result = await self._dispatch(token, method, request)
            status, body = HTTPStatus.OK.value, {"ok": True, "result": result}
        except ApiError as error:
            status, body = error.status, error.body
        except ConnectionError:
            self._record(method, request, NO_RESPONSE, _OFFLINE, fault)
            raise
        self._record(method, request, status, str(body.get("description", "")), fault)
        return status, body

    async def _dispatch(self, token: str, method: str, request: Request) -> object:
        if token != self.token or self._revoked:
            raise errors.unauthorized()
        if method.lower() not in METHODS:
            raise errors.not_found()
        check_types(request.params)
        result = METHODS[method.lower()](request)
        return await result if inspect.iscoroutine(result) else result

    def _record(
        self, method: str, request: Request, status: int, description: str, fault: Fault | None
    ) -> None:
        chat_id, message = request.params.get("chat_id"), request.message
        call = Call(
            at=self.now(),
            method=method,
            params=request.params,
            chat_id=chat_id if isinstance(chat_id, int) else None,
            status=status,
            description=description,
            message=message,
            content=message.content if message else None,
            tap=request.tap,
            fault=fault,
        )
        self.calls.append(call)
        for observer in list(self.observers):
            observer(call)
        if message:
            self.chats[message.chat_id].changed()
        else:
            self.changed()
