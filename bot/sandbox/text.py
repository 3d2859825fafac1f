"""A message's words: plain text, and the entities that mark stretches of it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.sandbox.limits import utf16_length

_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>@])")
_BLANKS = " \n\r\t"
_NO_COMMANDS_INSIDE = ("code", "pre", "text_link", "text_mention")


class Entity(NamedTuple):
    """A marked stretch of text. `offset` and `length` are in UTF-16 code units."""

    type: str
    offset: int
    length: int
    url: str | None = None
    user_id: int | None = None
    unix_time: int | None = None
    date_time_format: str | None = None

    @property
    def end(self) -> int:
        return self.offset + self.length


class Text(NamedTuple):
    """Entities are in order of their start, the outer before the inner."""

    plain: str = ""
    entities: tuple[Entity, ...] = ()

    @property
    def command(self) -> str | None:
        """The command that the text starts with, such as ``/join@somebot``."""
        match = _COMMAND.match(self.plain)
        return match[0] if match else None


def tidy(plain: str, entities: Iterable[Entity] = ()) -> Text:
    """Do what Telegram does to every text: trim it, drop empty entities and mark commands."""
    cut = len(plain) - len(plain.lstrip(_BLANKS))
    plain = plain.strip(_BLANKS)
    length = utf16_length(plain)
    kept = []
    for entity in entities:
        start, end = max(entity.offset - cut, 0), min(entity.end - cut, length)
        if start < end:
            kept.append(entity._replace(offset=start, length=end - start))
    kept += _commands(plain, [entity for entity in kept if entity.type in _NO_COMMANDS_INSIDE])
    return Text(plain, tuple(sorted(kept, key=lambda entity: (entity.offset, -entity.length))))


def _commands(plain: str, barred: list[Entity]) -> Iterator[Entity]:
    for match in _COMMAND.finditer(plain):
        command = Entity("bot_command", utf16_length(plain[: match.start()]), len(match[0]))
        if not any(other.offset < command.end and command.offset < other.end for other in barred):
            yield command
