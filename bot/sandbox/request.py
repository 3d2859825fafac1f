"""One call's parameters, decoded, and what the call turned out to touch."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from bot.sandbox.chat import Chat
from bot.sandbox.errors import Json, bad_request
from bot.sandbox.message import Message
from bot.sandbox.taps import Tap
from bot.sandbox.world import World

_INTEGERS = (
    "chat_id message_id message_thread_id reply_to_message_id user_id offset limit max_connections"
)
_FLAGS = "allow_sending_without_reply disable_notification drop_pending_updates show_alert"
_STRINGS = "text caption parse_mode photo callback_query_id url secret_token language_code"
_TYPES: dict[str, type] = {
    **dict.fromkeys(_INTEGERS.split(), int),
    **dict.fromkeys(_FLAGS.split(), bool),
    **dict.fromkeys(_STRINGS.split(), str),
    **dict.fromkeys(["media", "reply_markup", "reply_parameters", "scope"], dict),
    **dict.fromkeys(["allowed_updates", "commands"], list),
    "timeout": float,
}


@dataclass(slots=True)
class Request:
    """What a method is given. The method sets its `message` or `tap` for the call's record."""

    world: World
    chats: Mapping[int, Chat]
    params: Json
    files: Mapping[str, bytes]
    message: Message | None = None
    tap: Tap | None = None
    was_held: bool = False


def decode(raw: Mapping[str, object]) -> Json:
    """Undo form encoding, in which all is text and nested values are JSON.

    What cannot be decoded is left as it came, for `check_types` to refuse.
    """
    return {name: _decode(value, _TYPES.get(name)) for name, value in raw.items()}


def check_types(params: Json) -> None:
    for name, value in params.items():
        if not isinstance(value, _TYPES.get(name, object)):
            # An @username is a fair chat_id, but no chat here has one.
            raise bad_request("chat not found" if name == "chat_id" else f"can't parse {name}")


def _decode(value: Any, kind: type | None) -> object:
    if kind is None:
        return value
    if kind is bool:
        return str(value).lower() in ("true", "yes", "1")
    try:
        if kind in (dict, list):
            return json.loads(value) if isinstance(value, str) else value
        return kind(value)
    except (TypeError, ValueError, OverflowError, RecursionError):
        return value
