"""The calls to Telegram themselves."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import Any, NamedTuple

from telegram import Bot, BotCommand, BotCommandScope, InputMediaPhoto, Message, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import BadRequest, TelegramError, TimedOut

from bot.layout.screen import MAX_CAPTION, MAX_TEXT, MAX_TOAST, Screen, clip
from bot.outbox.background_calls import BackgroundCalls, Limits
from bot.outbox.faults import Fault, SendInDoubt, SendsHeld, fault_of, seconds_asked
from bot.outbox.slow_mode import SlowMode
from bot.outbox.transport import NoConnection
from bot.tasks import Tasks

SEND_SECONDS = 65
"""Telegram can take a minute over a send, and giving up on one does not cancel it."""
EDIT_SECONDS = 10
"""An edit is safe to repeat. This outlasts the 8 s of flood wait that Telegram keeps silent."""
HASTY_EDITS = 3
"""After so many time-outs in a row, a chat is taken to be slow, and edits wait as sends do."""
CLOCK_ERROR_SECONDS = 5
"""The least error that a date in whole seconds, on a quick answer, can prove."""
TOASTS = Limits(seconds=15, in_flight=200, in_flight_each=4, waiting=2_000, waiting_each=12)
"""Telegram takes no answer to a tap that is more than 15 s old."""
TIDYING = Limits(seconds=300, in_flight=32, in_flight_each=4, waiting=5_000, waiting_each=100)
"""Deletions, menus and look-ups."""

log = logging.getLogger(__name__)


class Posted(NamedTuple):
    """One of our messages."""

    chat_id: int
    message_id: int


class Client:
    """Only a job in the outbox may send or edit. The other calls can be made at any time."""

    def __init__(self, bot: Bot, tasks: Tasks) -> None:
        self._bot = bot
        self._loop = asyncio.get_running_loop()
        self._toasts = BackgroundCalls(tasks, TOASTS)
        self._tidying = BackgroundCalls(tasks, TIDYING)
        self.slow_mode = SlowMode(bot, self._tidying.start)
        self._epoch: float | None = None
        """Telegram's time when the event loop's was 0."""
        self._file_ids: dict[bytes, str] = {}
        self._edits_timed_out: Counter[int] = Counter()

    @property
    def bot_link(self) -> str:
        return self._bot.link

    def clock_error(self, our_time: float) -> float:
        """How far our clock is ahead of Telegram's, as far as its messages' dates can show."""
        error = 0 if self._epoch is None else our_time - (self._epoch + self._loop.time())
        return error if abs(error) > CLOCK_ERROR_SECONDS else 0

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
        """Send a message. A `reusable` photo is uploaded once, and known by its id after that.

        Raises `SendsHeld` if it must wait, and `SendInDoubt` if it failed but may have arrived.
        """
        options: dict[str, Any] = {
            "message_thread_id": topic,
            "disable_notification": not loud,
            "parse_mode": ParseMode.HTML,
            "reply_markup": screen.keyboard,
            "read_timeout": SEND_SECONDS,
        }
        if reply_to:
            options["reply_parameters"] = ReplyParameters(
                reply_to, allow_sending_without_reply=True
            )
        began = self._loop.time()
        with self._sending(chat_id):
            if photo is None:
                options["disable_web_page_preview"] = True
                sent = await self._bot.send_message(chat_id, screen.text(MAX_TEXT), **options)
            else:
                sent = await self._send_photo(
                    chat_id, photo, caption=screen.text(MAX_CAPTION), **options
                )
                if reusable:
                    self._file_ids[photo] = sent.photo[-1].file_id
        if self._loop.time() - began < CLOCK_ERROR_SECONDS - 1:
            self._epoch = sent.date.timestamp() - began
        return Posted(chat_id, sent.message_id)

    async def edit(self, message: Posted, screen: Screen) -> None:
        with self._editing(message, screen) as options:
            await self._bot.edit_message_text(
                screen.text(MAX_TEXT),
                *message,
                parse_mode=ParseMode.HTML,
                disable_web_page_preview=True,
                **options,
            )

    async def edit_photo(self, message: Posted, screen: Screen, photo: bytes | None) -> None:
        """Change a photo's caption and buttons, and the photo too if one is given."""
        caption: dict[str, Any] = {
            "caption": screen.text(MAX_CAPTION),
            "parse_mode": ParseMode.HTML,
        }
        with self._editing(message, screen) as options:
            if photo is None:
                await self._bot.edit_message_caption(*message, **(caption | options))
            else:
                media = InputMediaPhoto(photo, **caption)
                await self._bot.edit_message_media(media, *message, **options)

    def toast(
        self,
        query_id: str,
        text: str,
        *,
        pop_up: bool = False,
        user_id: int | None = None,
        on_answered: Callable[[bool], object] = lambda is_delivered: None,
    ) -> None:
        """Answer a tap. One user's answers queue behind each other, and behind nobody else's.

        `on_answered` is told once whether the answer was delivered, or given up or dropped.
        """
        answer, text = self._bot.answer_callback_query, clip(text, MAX_TOAST)
        call = partial(answer, query_id, text, show_alert=pop_up)
        self._toasts.start(user_id or query_id, call, on_answered)

    async def retire(self, message: Posted, screen: Screen) -> bool:
        """Delete a message, or edit one that is too old for that. Say whether it took an edit."""
        try:
            await self._bot.delete_message(*message)
        except BadRequest:
            await self.edit(message, screen)
            return True
        return False

    def delete(self, message: Posted) -> None:
        self._tidying.start(message.chat_id, partial(self._bot.delete_message, *message))

    def set_menu(
        self, commands: list[BotCommand], scope: BotCommandScope, language_code: str | None = None
    ) -> None:
        call = partial(self._bot.set_my_commands, commands, scope, language_code)
        self._tidying.start(scope, call)

    async def _send_photo(self, chat_id: int, photo: bytes, **options: Any) -> Message:
        if file_id := self._file_ids.get(photo):
            try:
                return await self._bot.send_photo(chat_id, file_id, **options)
            except TelegramError as error:
                if fault_of(error) is not Fault.REJECTED:
                    raise
                self._file_ids.pop(photo, None)
        return await self._bot.send_photo(chat_id, photo, **options)

    @contextmanager
    def _sending(self, chat_id: int) -> Iterator[None]:
        self.slow_mode.sending(chat_id)
        try:
            yield
        except TelegramError as error:
            fault, wait = fault_of(error), seconds_asked(error)
            if fault is Fault.TOO_FAST and chat_id < 0:
                # Slow mode and a flood wait look alike. If it is the latter, an edit will tell.
                log.warning("A group takes no new message for %g s. Is slow mode on?", wait)
                self.slow_mode.refused(chat_id, wait)
                raise SendsHeld(timedelta(seconds=wait)) from error
            if fault is Fault.PASSING and not isinstance(error.__cause__, NoConnection):
                raise SendInDoubt(error.message) from error
            raise
        self.slow_mode.sent(chat_id)

    @contextmanager
    def _editing(self, message: Posted, screen: Screen) -> Iterator[dict[str, Any]]:
        """Gives the options that all edits share."""
        chat_id, began = message.chat_id, self._loop.time()
        seconds = EDIT_SECONDS if self._edits_timed_out[chat_id] < HASTY_EDITS else SEND_SECONDS
        try:
            yield {"reply_markup": screen.keyboard, "read_timeout": seconds}
        except TimedOut:
            self._edits_timed_out[chat_id] += 1
            raise
        except TelegramError as error:
            if fault_of(error) is not Fault.UNCHANGED:
                raise
        if self._loop.time() - began < EDIT_SECONDS:
            del self._edits_timed_out[chat_id]
