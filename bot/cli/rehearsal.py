"""Posting, editing and deleting each kind of message that play needs, in a real chat.

The bot was built against a stand-in for Telegram. Here each answer is held against what that
stand-in would have said.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, NamedTuple

from markupsafe import Markup
from telegram import Bot, InputMediaPhoto, Message, MessageEntity, ReplyParameters
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.cli.report import Report
from bot.layout.screen import Button, Screen, bold, lines
from bot.locales import Words
from bot.outbox.client import SEND_SECONDS
from bot.outbox.faults import Fault, fault_of, seconds_asked
from bot.pictures import hand_picture
from bot.table.screens.phrases import Deadline, countdown
from engine.cards import DECK

SLOW_SECONDS = 5
MAX_WAIT_SECONDS = 30
TRIES = 3

_NO_VERB = "rehearsal"  # A running bot answers a tap on it as out of date.
_SHOWN = {
    "<b>": (MessageEntity.BOLD, "bold text"),
    "<tg-time": (MessageEntity.DATE_TIME, "the countdown"),
    "tg://user": (MessageEntity.TEXT_MENTION, "the mention"),
}


class Venue(NamedTuple):
    """Where a rehearsal takes place."""

    chat_id: int
    topic: int | None
    words: Words
    wait_for_a_call: Callable[[], Awaitable[None]]
    """Returns when the chat's rate limit has a call to spare."""
    slow_mode_seconds: float
    """0 if there is none that holds the bot back."""


class Rehearsal:
    """It makes no sound, reads no update, and takes back what it posts."""

    def __init__(self, report: Report, bot: Bot, venue: Venue) -> None:
        self._report = report
        self._bot = bot
        self._venue = venue
        self._standing: list[int] = []
        self._sends: list[asyncio.Task[Message]] = []

    async def run(self, *, pictures: bool) -> None:
        try:
            if table := await self._rehearse_table():
                await self._rehearse_reply(table)
                if pictures:
                    await self._rehearse_pictures()
                if await self._delete(table.id):
                    gone = partial(self._edit_text, table, self._screen(3))
                    await self._expect("edit of a deleted message", gone, Fault.MESSAGE_GONE)
        finally:
            await self._clear_up()

    async def _rehearse_table(self) -> Message | None:
        first, second = self._screen(1), self._screen(2)
        table = await self._post("table", first, self._bot.send_message)
        if table is None:
            return None
        edit = partial(self._edit_text, table, second)
        if await self._call("table's edit", edit, second):
            await self._expect("edit that changes nothing", edit, Fault.UNCHANGED)
        return table

    async def _rehearse_reply(self, table: Message) -> None:
        link = Markup('<a href="tg://user?id={}">{}</a>').format(self._bot.id, self._bot.first_name)
        screen = Screen(lines(link, self._venue.words.html("rehearsal")))
        reply = ReplyParameters(table.id, allow_sending_without_reply=True)
        send = partial(self._bot.send_message, reply_parameters=reply)
        await self._post("reply with a mention", screen, send)

    async def _rehearse_pictures(self) -> None:
        first, second, third = map(self._screen, (1, 2, 3))
        picture = await self._post("picture", first, self._photo_sender(hand_picture(None)))
        if not (picture and picture.photo):
            return
        where = self._venue.chat_id, picture.id
        cards = InputMediaPhoto(hand_picture(DECK[-3:]), str(second.html), ParseMode.HTML)
        turn_over = partial(self._bot.edit_message_media, cards, *where, **_options(second))
        await self._call("picture's change", turn_over, second)
        caption = partial(self._bot.edit_message_caption, *where, **_html_options(third))
        await self._call("caption's edit", partial(caption, caption=str(third.html)), third)
        await self._post("picture by its id", first, self._photo_sender(picture.photo[-1].file_id))

    def _screen(self, number: int) -> Screen:
        """All that a table is made of. Each `number` gives another text."""
        words = self._venue.words
        clock = countdown(words, Deadline(time.time() + 45, 45))
        styles = ("primary", "success", "danger")
        rows = [
            [Button(f"{number}", _NO_VERB, style) for style in styles],
            [Button(f"@{self._bot.username}", url=self._bot.link)],
        ]
        return Screen(lines(bold(words.text("rehearsal")), Markup("⏳ {}").format(clock)), rows)

    def _photo_sender(self, photo: bytes | str) -> Callable[..., Awaitable[Message]]:
        return lambda chat_id, text, **more: self._bot.send_photo(chat_id, photo, text, **more)

    async def _edit_text(self, message: Message, screen: Screen) -> Any:
        where = self._venue.chat_id, message.id
        return await self._bot.edit_message_text(str(screen.html), *where, **_html_options(screen))

    async def _post(
        self, subject: str, screen: Screen, send: Callable[..., Awaitable[Message]]
    ) -> Message | None:
        if self._standing:
            if (wait := self._venue.slow_mode_seconds) > MAX_WAIT_SECONDS:
                self._report.warn(subject, f"not tried: slow mode would hold it {wait:g} s")
                return None
            await asyncio.sleep(wait)
        options = {"message_thread_id": self._venue.topic, "disable_notification": True}

        async def note() -> Message:
            text, chat_id = str(screen.html), self._venue.chat_id
            message = await send(chat_id, text, **options, **_html_options(screen))
            self._standing.append(message.id)
            return message

        def begin() -> Awaitable[Message]:
            # Hanging up cancels no send, so even after Ctrl+C we wait to learn what to delete.
            self._sends.append(asyncio.create_task(note()))
            return asyncio.shield(self._sends[-1])

        return await self._call(subject, begin, screen, is_send=True)

    async def _call(
        self,
        subject: str,
        call: Callable[[], Awaitable[Any]],
        screen: Screen,
        *,
        is_send: bool = False,
    ) -> Message | None:
        """Make a call that should work and show `screen`, and report on it."""
        answer, seconds, remarks = await self._in_turn(call, is_send=is_send)
        if isinstance(answer, TelegramError):
            self._report_error(subject, answer, is_send=is_send)
            return None
        remarks += [f"Telegram dropped {part}" for part in _dropped(screen, answer)]
        if is_send and self._venue.topic not in (None, answer.message_thread_id):
            remarks.append("it went to another topic")
        if seconds > SLOW_SECONDS:
            remarks.append("that is slow enough for players to notice")
        say = self._report.warn if remarks else self._report.ok
        say(subject, "; ".join([f"{seconds:.2f} s", *remarks]))
        return answer

    async def _expect(self, subject: str, call: Callable[[], Awaitable[Any]], fault: Fault) -> None:
        """Make a call that should be refused, in words that the bot understands."""
        answer, seconds, _ = await self._in_turn(call, is_send=False)
        if not isinstance(answer, TelegramError):
            self._report.warn(subject, "Telegram accepted it, where we assume a refusal.")
        elif fault_of(answer) is fault:
            self._report.ok(subject, f"refused as we assume, {seconds:.2f} s")
        elif fault_of(answer).is_temporary:
            self._report_error(subject, answer, is_send=False)
        else:
            self._report.fail(subject, f"refused in words that the bot does not know: {answer}")

    async def _in_turn(
        self, call: Callable[[], Awaitable[Any]], *, is_send: bool
    ) -> tuple[Message | TelegramError, float, list[str]]:
        """The answer, the seconds it took, and what was odd. A short 429 is waited out, once."""
        await self._venue.wait_for_a_call()
        answer, seconds = await _timed(call)
        wait = seconds_asked(answer) if isinstance(answer, TelegramError) else 0
        if not 0 < wait <= MAX_WAIT_SECONDS:
            return answer, seconds, []
        await asyncio.sleep(wait)
        is_foreseen = is_send and self._venue.slow_mode_seconds
        remarks = [] if is_foreseen else [f"Telegram first had us wait {wait:g} s"]
        return *await _timed(call), remarks

    def _report_error(self, subject: str, error: TelegramError, *, is_send: bool) -> None:
        fault, said = fault_of(error), error.message.rstrip(".")
        if fault is Fault.TOO_FAST and is_send and self._venue.slow_mode_seconds:
            self._report.warn(subject, f"not tried: slow mode holds it {seconds_asked(error):g} s")
        elif fault is Fault.TOO_FAST:
            advice = "We assume 20 calls a minute in a group, and edits free of slow mode."
            self._report.fail(subject, f"{said}. {advice} Try again while nobody plays.")
        elif fault is Fault.PASSING and is_send:
            advice = "It may have arrived all the same. If so, delete it by hand."
            self._report.fail(subject, f"{said}. {advice}")
        elif fault in (Fault.MUTED, Fault.CHAT_GONE):
            advice = "Check the bot's rights. In a forum, name an open topic with --topic."
            self._report.fail(subject, f"{said}. {advice}")
        else:
            self._report.fail(subject, f"{said}. We assume that this works.")

    async def _clear_up(self) -> None:
        await asyncio.gather(*self._sends, return_exceptions=True)
        for message_id in list(self._standing):
            await self._delete(message_id)
        if self._standing:
            count = len(self._standing)
            self._report.fail("clearing up", f"Messages left: {count}. Delete them by hand.")

    async def _delete(self, message_id: int) -> bool:
        delete = partial(self._bot.delete_message, self._venue.chat_id, message_id)
        for _ in range(TRIES):
            answer, seconds = await _timed(delete)
            fault = fault_of(answer) if isinstance(answer, TelegramError) else None
            if fault is None or "to delete not found" in answer.message.lower():
                self._standing.remove(message_id)
                self._report.ok("deletion", f"{seconds:.2f} s")
                return True
            if not fault.is_temporary:
                break
            await asyncio.sleep(min(seconds_asked(answer), MAX_WAIT_SECONDS) or 1)
        self._report.fail("deletion", answer.message)
        return False


async def _timed(call: Callable[[], Awaitable[Any]]) -> tuple[Any, float]:
    """A call's result or its error, and how long it took."""
    clock = asyncio.get_running_loop().time
    began = clock()
    try:
        return await call(), clock() - began
    except TelegramError as error:
        return error, clock() - began


def _options(screen: Screen) -> dict[str, Any]:
    return {"reply_markup": screen.keyboard, "read_timeout": SEND_SECONDS}


def _html_options(screen: Screen) -> dict[str, Any]:
    return _options(screen) | {"parse_mode": ParseMode.HTML}


def _dropped(screen: Screen, message: Message) -> list[str]:
    """What we sent, and the message that came back lacks."""
    kinds = {entity.type for entity in (*message.entities, *message.caption_entities)}
    lost = [
        name for tag, (kind, name) in _SHOWN.items() if tag in screen.html and kind not in kinds
    ]
    sent = [button for row in screen.rows for button in row]
    rows = message.reply_markup.inline_keyboard if message.reply_markup else ()
    shown = [button for row in rows for button in row]
    if [button.label for button in sent] != [button.text for button in shown]:
        lost.append("buttons")
    elif [button.style for button in sent] != [button.style for button in shown]:
        lost.append("the buttons' colours")
    return lost
