"""The calls to Telegram themselves."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import Any, NamedTuple

from telegram import Bot, BotCommand, BotCommandScope, InputMediaPhoto, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.outbox.faults import Fault, fault_of, seconds_asked
from bot.render.screen import MAX_TOAST, Screen, clip
from bot.tasks import Tasks, backoff

MAX_TOASTS_IN_FLIGHT = 12
MAX_ERRANDS_IN_FLIGHT = 4
MAX_ERRANDS = 5_000
TRIES = 3

log = logging.getLogger(__name__)


class Posted(NamedTuple):
    """One of our messages."""

    chat_id: int
    message_id: int


class Client:
    """Sends and edits are for jobs in the outbox. The other calls have no rate limit."""

    def __init__(self, bot: Bot, tasks: Tasks) -> None:
        self._bot = bot
        self._tasks = tasks
        # Limits of their own keep a backlog of errands from holding up the toasts.
        self._toasts = asyncio.Semaphore(MAX_TOASTS_IN_FLIGHT)
        self._errands = asyncio.Semaphore(MAX_ERRANDS_IN_FLIGHT)
        self._file_ids: dict[bytes, str] = {}

    @property
    def bot_link(self) -> str:
        return self._bot.link

    async def send(
        self,
        chat_id: int,
        screen: Screen,
        *,
        topic: int | None = None,
        loud: bool = False,
        reply_to: int | None = None,
        photo: bytes | None = None,
        reusable: bool = False,
    ) -> Posted:
        """Send a message. A `reusable` photo is uploaded once, and known by its id after that."""
        options: dict[str, Any] = {
            "message_thread_id": topic,
            "disable_notification": not loud,
            "parse_mode": ParseMode.HTML,
            "reply_markup": screen.keyboard,
        }
        if reply_to:
            options["reply_parameters"] = ReplyParameters(
                reply_to, allow_sending_without_reply=True
            )
        if photo is None:
            options["disable_web_page_preview"] = True
            sent = await self._bot.send_message(chat_id, str(screen.html), **options)
        else:
            upload = self._file_ids.get(photo, photo)
            sent = await self._bot.send_photo(chat_id, upload, str(screen.html), **options)
            if reusable:
                self._file_ids[photo] = sent.photo[-1].file_id
        return Posted(chat_id, sent.message_id)

    async def edit(self, message: Posted, screen: Screen) -> None:
        with _unchanged_is_fine():
            await self._bot.edit_message_text(
                str(screen.html),
                *message,
                parse_mode=ParseMode.HTML,
                reply_markup=screen.keyboard,
                disable_web_page_preview=True,
            )

    async def edit_photo(self, message: Posted, screen: Screen, photo: bytes | None) -> None:
        """Change a photo's caption and buttons, and the photo too if one is given."""
        caption: dict[str, Any] = {"caption": str(screen.html), "parse_mode": ParseMode.HTML}
        with _unchanged_is_fine():
            if photo is None:
                await self._bot.edit_message_caption(
                    *message, reply_markup=screen.keyboard, **caption
                )
            else:
                media = InputMediaPhoto(photo, **caption)
                await self._bot.edit_message_media(media, *message, reply_markup=screen.keyboard)

    def toast(self, query_id: str, text: str, *, pop_up: bool = False) -> None:
        answer, text = self._bot.answer_callback_query, clip(text, MAX_TOAST)
        self._detach(self._toasts, lambda: answer(query_id, text, show_alert=pop_up))

    def delete(self, message: Posted) -> None:
        self._detach(self._errands, lambda: self._bot.delete_message(*message))

    def set_menu(
        self, commands: list[BotCommand], scope: BotCommandScope, language_code: str | None = None
    ) -> None:
        set_commands = self._bot.set_my_commands
        self._detach(self._errands, lambda: set_commands(commands, scope, language_code))

    def _detach(self, limit: asyncio.Semaphore, call: Callable[[], Awaitable[object]]) -> None:
        """Make a call that nobody waits for, and that we can do without."""

        async def attempt() -> None:
            for wait in islice(backoff(), TRIES):
                try:
                    async with limit:
                        await call()
                    return
                except TelegramError as error:
                    log.debug("An errand failed: %s", error)
                    if fault_of(error) not in (Fault.PASSING, Fault.TOO_FAST):
                        return
                    await asyncio.sleep(seconds_asked(error) or wait)

        if len(self._tasks) < MAX_ERRANDS:
            self._tasks.start(attempt())


@contextmanager
def _unchanged_is_fine() -> Iterator[None]:
    try:
        yield
    except TelegramError as error:
        if fault_of(error) is not Fault.UNCHANGED:
            raise
