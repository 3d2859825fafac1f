"""Lines of `.env` and variables that look like a setting, and have no effect."""

import os
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from bot.config.env_file import ENV_FILE, Line, nearest

_OUR_WORDS = "(?:ZHAJINHUA|ZJH|TELEGRAM|TG|BOT|CHATS?|GROUPS?|IDS?)*"
_ALLOWING = "(?:AL+[OW]+|WHITELIST|PERMIT|AUTHORI[SZ]ED|ONLY|允许|允許|白名)"
_LIST_OF_CHATS = re.compile(
    rf"""{_OUR_WORDS}(?:
        ALLOWEDCHATS?(?:IDS?)?=.
      | ALLOWEDGROUPS?(?:IDS?)?=.*(?:[0-9]{{9}}|@|t\.me/)  # Not a machine's groups of users.
      | {_ALLOWING}\w*=.*(?<!\w)[-−–][0-9]{{3}}            # Only a group's id is negative.
    )""",
    re.VERBOSE,
)
"""A name's letters, and its value. A name under another program's prefix does not match."""


class Ignored(NamedTuple):
    """The setting that was probably meant, and a sentence that says why it was not read."""

    setting: str
    why: str


def find(lines: Sequence[Line], names: Collection[str]) -> Iterator[Ignored]:
    latest: dict[str, Line] = {}
    for line in lines:
        name = line.name.upper()
        earlier, latest[name] = latest.get(name), line
        if name in names and earlier and earlier.value not in ("", line.value):
            both = f"Lines {earlier.number} and {line.number} of {ENV_FILE} both set {name}"
            yield Ignored(name, f"{both}, and only the later counts. Make them one line.")
    given = [(f"on line {line.number} of {ENV_FILE}", line.name, line.value) for line in lines]
    given += [("in the environment", name, value) for name, value in os.environ.items()]
    for place, name, value in given:
        if name.upper() not in names and (meant := _meant_by(name, value, names)):
            yield Ignored(meant, f"{name!r} {place} is no setting. The nearest is {meant}.")


def _meant_by(name: str, value: str, names: Collection[str]) -> str | None:
    name, value = (unicodedata.normalize("NFKC", text) for text in (name, value))
    letters = "".join(filter(str.isalpha, name.upper()))
    if _LIST_OF_CHATS.match(f"{letters}={value}"):
        return "ALLOWED_CHATS"
    return nearest(name, set(names) - {"ALLOWED_CHATS"}) if value else None
