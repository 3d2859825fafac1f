"""The world of one bot, and the door through which its calls come in.

Nothing here knows a transport, starts a task or reads any clock but the one it is given, so the
same actions in the same order always have the same outcome.
"""

import asyncio
import inspect
import itertools
import time
from collections import deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from http import HTTPStatus
from typing import TypeVar

from bot.sandbox import errors, wire
from bot.sandbox.changes import PATIENCE_SECONDS, Changes
from bot.sandbox.chat import Chat
from bot.sandbox.errors import ApiError, Json
from bot.sandbox.faults import NO_RESPONSE, Fault
from bot.sandbox.message import Content, Message
from bot.sandbox.methods import METHODS
from bot.sandbox.person import Person
from bot.sandbox.photos import Photos
from bot.sandbox.rate_limit import RateLimiter
from bot.sandbox.request import Request, check_types, decode
from bot.sandbox.taps import Tap, Taps
from bot.sandbox.updates import Updates

T = TypeVar("T")

CALLS_KEPT = 100_000
_OFFLINE = "The network is down"

# Ids are as large as real ones, so that a column of 32 bits would be found out.
_BOT_ID = 8_000_000_001
_FIRST_USER_ID = 5_000_000_001
_FIRST_GROUP_NUMBER = 4_000_000_001
_FIRST_MESSAGE_ID = 100_001


@dataclass(frozen=True, slots=True)
class Call:
    """The record of one call to the Bot API."""

    at: float
    """When it ended."""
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


class Telegram:
    """People, chats and one bot."""

    bot_id = _BOT_ID
    bot_name = "Zha Jin Hua"
    username = "zhajinhua_bot"
    token = f"{_BOT_ID}:sandbox-token-that-opens-no-real-bot"

    def __init__(
        self,
        now: Callable[[], float] = time.time,
        privacy_mode: bool = False,
        rate_limits: bool = True,
    ) -> None:
        self.now = now
        self.privacy_mode = privacy_mode
        self.rate_limits = rate_limits
        self.people: dict[int, Person] = {}
        self.chats: dict[int, Chat] = {}
        self.commands: dict[tuple[str, str], list[dict[str, str]]] = {}
        """Menus by scope, such as ``default`` or ``chat -1001``, and by language code, if any."""
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.observers: list[Callable[[Call], None]] = []
        self.interceptor: Callable[[str, Json], Fault | None] | None = None
        self.updates = Updates(now, self.changed)
        self.taps = Taps(now)
        self.photos = Photos()
        self.message_ids = itertools.count(_FIRST_MESSAGE_ID)
        self._group_numbers = itertools.count(_FIRST_GROUP_NUMBER)
        self._limiter = RateLimiter()
        self._changes = Changes()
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
        person = Person(self, _FIRST_USER_ID + len(self.people), name, language, username, started)
        self.people[person.id] = person
        self.chats[person.id] = person.private
        return person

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
        chat = Chat(self, self.new_group_id(supergroup=supergroup), title, founder=everyone[0])
        chat.forum = forum
        chat.admins = {admin.id: admin for admin in admins}
        for person in everyone:
            person.join(chat, notify=False)
        self.chats[chat.id] = chat
        return chat

    def new_group_id(self, *, supergroup: bool) -> int:
        return (wire.SUPERGROUP_IDS_BELOW if supergroup else 0) - next(self._group_numbers)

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

    async def until(
        self, predicate: Callable[[], T | None], seconds: float | None = PATIENCE_SECONDS
    ) -> T:
        """The predicate's first truthy value, checked at every change, or `TimeoutError`."""
        return await self._changes.until(predicate, seconds)

    def changed(self) -> None:
        self._changes.notify()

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
        request = Request(self, decode(params), files or {})
        fault = None
        try:
            if self._offline:
                raise ConnectionError(_OFFLINE)
            fault = self.interceptor(method, request.params) if self.interceptor else None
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
        if fault and fault.status == NO_RESPONSE:
            await asyncio.Event().wait()
        return status, body

    def charge(self, chat: Chat) -> None:
        """Count a send or an edit against the rate limits."""
        if self.rate_limits:
            self._limiter.charge(chat.id, self.now())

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
            message.chat.changed()
        else:
            self.changed()
