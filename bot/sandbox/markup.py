"""Telegram's dialect of HTML, which forgives far less than a browser does."""

import re
import sys

from bot.sandbox.errors import ApiError, bad_request
from bot.sandbox.limits import utf16_length
from bot.sandbox.text import Entity, Text, tidy

_ENTITY_TYPES = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
_NAMED_CHARACTERS = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}

_CHARACTER = re.compile(r"&(?:(lt|gt|amp|quot)(?![A-Za-z])|#([0-9]{1,7})|#x([0-9A-Fa-f]{1,6}));?")
_TAG_NAME = re.compile(r"</?([^\s>]*)\s*")
_ATTRIBUTE = re.compile(r"""([^\s=>]+)\s*(?:=\s*(?:"([^"]*)"|'([^']*)'|([A-Za-z0-9.-]*))\s*)?""")
_USER_LINK = re.compile(r"tg://user\?id=([0-9]{1,18})")
_LINK = re.compile(r"(?:https?|tg)://\S+")
_UNIX_TIME = re.compile(r"[0-9]{1,10}")
_TIME_FORMAT = re.compile(r"r|w?[dD]?[tT]?")


def parse_html(source: str) -> Text:
    """Read a message sent with ``parse_mode=HTML``, or raise the error that Telegram gives."""
    return _Parser(source).parse()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        self._pieces: list[str] = []
        self._length = 0
        self._open: list[tuple[str, Entity | None]] = []
        self._entities: list[Entity] = []

    def parse(self) -> Text:
        position = 0
        while (start := self._source.find("<", position)) >= 0:
            self._write(self._source[position:start])
            closing = self._source.startswith("</", start)
            position = self._end_tag(start) if closing else self._start_tag(start)
        self._write(self._source[position:])
        if self._open:
            raise _error(f'Can\'t find end tag corresponding to start tag "{self._open[-1][0]}"')
        return tidy("".join(self._pieces), self._entities)

    def _write(self, escaped: str) -> None:
        piece = _unescape(escaped)
        self._pieces.append(piece)
        self._length += utf16_length(piece)

    def _start_tag(self, start: int) -> int:
        name, position = self._tag_name(start)
        if position < len(self._source) and name not in _ENTITY_TYPES:
            raise _error(f'Unsupported start tag "{name}" {self._at(start)}')
        attributes = {}
        while match := _ATTRIBUTE.match(self._source, position):
            if match[4] is not None and self._source.startswith(('"', "'"), match.end(4)):
                raise _error(f"Unclosed start tag {self._at(start)}")
            if match[4] is not None and self._source[match.end(4) :][:1].strip() not in ("", ">"):
                raise _error(f"Unexpected end of name token {self._at(match.start(4))}")
            attributes[match[1].lower()] = _unescape(match[2] or match[3] or match[4] or "")
            position = match.end()
        if position == len(self._source):
            raise _error(f"Unclosed start tag {self._at(start)}")
        if self._source[position] != ">":
            raise _error(f'Empty attribute name in the tag "{name}" {self._at(start)}')
        if name == "span" and attributes.get("class") != "tg-spoiler":
            raise _error(f'Tag "span" must have class "tg-spoiler" {self._at(start)}')
        self._open.append((name, _entity(name, attributes, self._length)))
        return position + 1

    def _end_tag(self, start: int) -> int:
        if not self._open:
            raise _error(f"Unexpected end tag {self._at(start)}")
        name, position = self._tag_name(start)
        if not self._source.startswith(">", position):
            raise _error(f"Unclosed end tag {self._at(start)}")
        expected, entity = self._open.pop()
        if name and name != expected:
            raise _error(
                f'Unmatched end tag {self._at(start)}, expected "</{expected}>", found "</{name}>"'
            )
        if entity:
            self._entities.append(entity._replace(length=self._length - entity.offset))
        return position + 1

    def _tag_name(self, start: int) -> tuple[str, int]:
        match = _TAG_NAME.match(self._source, start)
        assert match, "the pattern needs only the < that stands at start"
        return match[1].lower(), match.end()

    def _at(self, position: int) -> str:
        return f"at byte offset {len(self._source[:position].encode())}"


def _entity(tag: str, attributes: dict[str, str], offset: int) -> Entity | None:
    """The entity that a tag opens. A link or time that makes no sense is left as plain text."""
    entity = Entity(_ENTITY_TYPES[tag], offset, 0)
    if tag == "a":
        url = attributes.get("href", "")
        if user := _USER_LINK.fullmatch(url):
            return entity._replace(type="text_mention", user_id=int(user[1]))
        return entity._replace(url=url) if _LINK.fullmatch(url) else None
    if tag == "tg-time":
        unix, time_format = attributes.get("unix", ""), attributes.get("format", "")
        if not _TIME_FORMAT.fullmatch(time_format):
            raise _error("Invalid date format used")
        if not _UNIX_TIME.fullmatch(unix):
            return None
        return entity._replace(unix_time=int(unix), date_time_format=time_format)
    if tag == "blockquote" and "expandable" in attributes:
        return entity._replace(type="expandable_blockquote")
    return entity


def _unescape(escaped: str) -> str:
    return _CHARACTER.sub(_character, escaped)


def _character(match: re.Match[str]) -> str:
    if match[1]:
        return _NAMED_CHARACTERS[match[1]]
    code = int(match[2]) if match[2] else int(match[3], 16)
    if 0xD800 <= code <= 0xDFFF:
        raise _error(
            "Text contains invalid Unicode characters after decoding HTML entities, "
            "check for unmatched surrogate code units"
        )
    return chr(code) if 0 < code <= sys.maxunicode else match[0]


def _error(reason: str) -> ApiError:
    return bad_request(f"can't parse entities: {reason}")
