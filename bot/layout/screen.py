"""A message as it is to look: its text and its buttons."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import unescape
from itertools import accumulate, takewhile
from typing import NamedTuple, TypeAlias

from markupsafe import Markup, escape
from telegram import InlineKeyboardButton, InlineKeyboardMarkup
from telegram.constants import CallbackQueryLimit, MessageLimit
from wcwidth import iter_graphemes

MAX_TEXT, MAX_CAPTION = MessageLimit.MAX_TEXT_LENGTH, MessageLimit.CAPTION_LENGTH
MAX_TOAST = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH


class Button(NamedTuple):
    """A button that carries `data` to us, or opens `url`."""

    label: str
    data: str | None = None
    style: str | None = None
    url: str | None = None


Row: TypeAlias = Sequence[Button]


@dataclass(frozen=True, slots=True)
class Screen:
    """`Markup` escapes any plain string that is joined to it, so users' text stays text."""

    html: Markup
    rows: Sequence[Row] = ()

    def text(self, most: int) -> str:
        """The HTML to send. If Telegram would count more than `most`, it is plain, and cut."""
        if len(self.html) * 2 <= most or visible_length(self.html) <= most:
            return str(self.html)
        return str(escape(clip(visible(self.html), most)))

    @property
    def keyboard(self) -> InlineKeyboardMarkup | None:
        rows = [
            [InlineKeyboardButton(b.label, b.url, b.data, style=b.style) for b in row]
            for row in self.rows
            if row
        ]
        return InlineKeyboardMarkup(rows) if rows else None


def lines(*parts: str | None) -> Markup:
    """The parts that are not empty, one on each line."""
    return Markup("\n").join(filter(None, parts))


def paragraphs(*parts: str | None) -> Markup:
    return Markup("\n\n").join(filter(None, parts))


def dotted(*parts: str | None) -> Markup:
    return Markup(" · ").join(filter(None, parts))


def bold(text: str) -> Markup:
    return Markup("<b>{}</b>").format(text)


def folded(text: str) -> Markup:
    """Unlike a button, this opens for one reader, and costs no call."""
    return Markup("<blockquote expandable>{}</blockquote>").format(text)


def in_rows(buttons: Iterable[Button], each: int) -> list[Row]:
    listed = list(buttons)
    return [listed[start : start + each] for start in range(0, len(listed), each)]


def length(text: str) -> int:
    """The length of a text as Telegram counts it, in UTF-16 units."""
    return len(text.encode("utf-16-le")) // 2


def visible(html: Markup) -> str:
    """The text as it is read, without the tags."""
    return unescape(re.sub("<[^>]*>", "", html))


def visible_length(html: Markup) -> int:
    """The length that counts towards Telegram's limits, which is without the tags."""
    return length(visible(html))


def clip(text: str, most: int) -> str:
    """`text`, cut between graphemes with an ellipsis if Telegram would count more than `most`."""
    if length(text) <= most:
        return text
    beginnings = accumulate(iter_graphemes(text), initial="")
    return max(takewhile(lambda kept: length(kept) < most, beginnings), key=len, default="") + "…"
