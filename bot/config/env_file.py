"""Checking `.env` for what its parser would pass over in silence.

A line that is passed over leaves a default in force, and ALLOWED_CHATS' default lets everyone in.
"""

import codecs
import io
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream

from bot.config.errors import CannotRun

ENV_FILE = Path(".env")
_TYPO_LIKENESS = 0.9
"""About one letter off. Names that are further off may be another program's."""


class Line(NamedTuple):
    """A line that sets a name, ours or another program's."""

    number: int
    name: str
    value: str


def read(names: Collection[str]) -> tuple[str, list[Line]]:
    """The file's encoding and lines, or `CannotRun` if it would not be read as it was meant."""
    try:
        content = ENV_FILE.read_bytes() if ENV_FILE.is_file() else b""
    except OSError as error:
        raise CannotRun(f"{ENV_FILE} cannot be read: {error.strerror}.") from None
    # Notepad may add a byte order mark, and PowerShell writes UTF-16.
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_utf16 else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise CannotRun(f"{ENV_FILE} is not UTF-8 text. Save it as UTF-8.")
    lines = []
    for binding in parse_stream(io.StringIO(text, newline=None)):
        written, number = binding.original  # It begins with any blank lines above it.
        number += written[: -len(written.lstrip())].count("\n")
        if fault := _fault_of(binding, names):
            raise CannotRun(f"Line {number} of {ENV_FILE} {fault}.")
        if binding.key:
            lines.append(Line(number, binding.key, binding.value or ""))
    return encoding, lines


def nearest(name: str, names: Collection[str]) -> str | None:
    """The one of `names` that `name` is, or is a slip of the hand for."""
    return next(iter(get_close_matches(name.upper(), names, 1, _TYPO_LIKENESS)), None)


def _fault_of(binding: Binding, names: Collection[str]) -> str | None:
    if binding.error or (binding.key is not None and binding.value is None):
        return "is not of the form NAME=value"
    name = (binding.key or "").upper()
    if name not in names and (meant := nearest(name, names)):
        return f"names no setting. The nearest is {meant}"
    return None
