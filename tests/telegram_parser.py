"""What Telegram's own parser makes of a message. TDLib answers offline, and no client is made."""

import json
import re
from functools import lru_cache

import tdjson

from bot.app import FEATURES

HOSTILE_NAMES = (
    "<b>&amp;</a>",
    "tg://settings",
    "1.2.3.4",
    "/close @admin",
    "t.me/x #a $USD",
    "שרה 🇮🇱 a@b.co",
    "4111111111111111",
    "王小明爱打炸金花的人#",
    "例子.中国 12:30",
    "👨\u200d👩\u200d👧" * 12,
    "\u202eevil.com/",
    "ton://x www.a.io",
)
HOSTILE_TITLE = "<i>http://a.org /kick @all #1"
OUR_LINK = "t.me/zhajinhua_bot"

_COMMAND = re.compile(r"(?<![A-Za-z0-9/])/[a-z]+")
_CODE = ("textEntityTypeCode", "textEntityTypePre")


def _execute(request, **fields):
    return json.loads(tdjson.td_execute(json.dumps({"@type": request, **fields}).encode()))


_execute("setLogVerbosityLevel", new_verbosity_level=0)


@lru_cache(maxsize=4096)
def faults_in(html):
    """All that is wrong with a message: bad HTML, a link by chance, a command that is none."""
    parsed = _execute("parseTextEntities", text=html, parse_mode={"@type": "textParseModeHTML"})
    if parsed["@type"] == "error":
        return [f"does not parse: {parsed['message']}"]
    text, faults = parsed["text"], []
    found = _execute("getTextEntities", text=text)["entities"]
    code = [_span(text, entity) for entity in parsed["entities"] if _type(entity) in _CODE]
    mentioned = {
        match.span() for match in _COMMAND.finditer(text) if match[0][1:] in FEATURES.commands
    }
    tappable = {_span(text, e) for e in found if _type(e) == "textEntityTypeBotCommand"}
    for start, end in mentioned - tappable:
        if not any(low <= start < high for low, high in code):  # A tap copies an example.
            faults.append(f"{text[start:end]} cannot be tapped")
    for entity in found:
        start, end = _span(text, entity)
        is_meant = (start, end) in mentioned or text[start:end] == OUR_LINK
        # A time becomes a link only in a message with a sound or a video.
        if not is_meant and _type(entity) != "textEntityTypeMediaTimestamp":
            faults.append(f"{text[start:end]} becomes a link")
    return faults


def found_in(text):
    """Whatever Telegram would make tappable in plain text."""
    entities = _execute("getTextEntities", text=text)["entities"]
    return [text[slice(*_span(text, entity))] for entity in entities]


def _type(entity):
    return entity["type"]["@type"]


def _span(text, entity):
    """An entity's place in characters. Telegram counts UTF-16 units."""
    units, start = text.encode("utf-16-le"), entity["offset"]
    ends = (start, start + entity["length"])
    return tuple(len(units[: 2 * end].decode("utf-16-le")) for end in ends)
