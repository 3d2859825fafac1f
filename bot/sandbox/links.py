"""Deep links: ``t.me/<bot>?start=<payload>`` opens the private chat and sends /start."""

import re

from bot.sandbox.limits import START_PAYLOAD_LENGTH

_START_LINK = re.compile(r"(?:https?://)?t\.me/(\w+)\?start(?:=([^&]*))?(?:&.*)?")
_PAYLOAD = re.compile(rf"[A-Za-z0-9_-]{{0,{START_PAYLOAD_LENGTH}}}")


def start_payload(url: str, username: str) -> str | None:
    """The payload, perhaps empty, if this is a sound link to that bot's private chat."""
    match = _START_LINK.fullmatch(url)
    if match is None or match[1].lower() != username or has_bad_payload(url):
        return None
    return match[2] or ""


def has_bad_payload(url: str) -> bool:
    match = _START_LINK.fullmatch(url)
    return match is not None and not _PAYLOAD.fullmatch(match[2] or "")
