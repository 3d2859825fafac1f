"""Inline keyboards."""

import re
from typing import NamedTuple, TypeAlias

from bot.sandbox import limits
from bot.sandbox.errors import ApiError, Json, bad_request
from bot.sandbox.links import has_bad_payload

_STYLES = (None, "primary", "success", "danger")
_URL = re.compile(r"(?:(?:https?|tg)://|t\.me/)\S+")


class Button(NamedTuple):
    """A button has either callback `data` or a `url`."""

    text: str
    data: str | None = None
    url: str | None = None
    style: str | None = None


Keyboard: TypeAlias = tuple[tuple[Button, ...], ...]


def parse_keyboard(markup: Json | None) -> Keyboard:
    """Read a ``reply_markup``.

    Telegram cuts off a long row and drops a bad deep-link payload without a word. The sandbox
    refuses both, since a button that silently goes missing is a fault that no test would see.
    """
    rows = (markup or {}).get("inline_keyboard", [])
    if not isinstance(rows, list) or not all(isinstance(row, list) for row in rows):
        raise bad_request('field "inline_keyboard" must be an Array of Arrays')
    sizes = [len(row) for row in rows]
    if sum(sizes) > limits.BUTTONS_PER_MESSAGE or max(sizes, default=0) > limits.BUTTONS_PER_ROW:
        raise bad_request("reply markup is too long")
    return tuple(tuple(_parse_button(button) for button in row) for row in rows if row)


def _parse_button(fields: object) -> Button:
    if not isinstance(fields, dict):
        raise _error("InlineKeyboardButton must be an Object")
    button = Button(
        fields.get("text", ""), fields.get("callback_data"), fields.get("url"), fields.get("style")
    )
    if not all(isinstance(field, str | None) for field in button):
        raise _error("Fields must be of type String")
    if not button.text:
        raise _error('Can\'t find field "text"')
    if button.style not in _STYLES:
        raise _error("Invalid button style specified")
    if button.url:
        if not _URL.fullmatch(button.url) or has_bad_payload(button.url):
            raise bad_request("BUTTON_URL_INVALID")
        return button._replace(data=None)
    if not button.data:
        raise _error("Text buttons are unallowed in the inline keyboard")
    if len(button.data.encode()) > limits.CALLBACK_DATA_BYTES:
        raise bad_request("BUTTON_DATA_INVALID")
    return button


def _error(reason: str) -> ApiError:
    return bad_request(f"can't parse inline keyboard button: {reason}")
