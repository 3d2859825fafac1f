"""Checking `.env` for what its parser would pass over in silence.

A line that is passed over leaves a default in force, and ALLOWED_CHATS' default lets everyone in.
"""

import codecs
import io
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from dotenv.parser import Binding, parse_stream

from bot.config.errors import CannotRun

_TYPO_LIKENESS = 0.9
"""About one letter off. Names that are further off may be another program's."""


def checked_encoding(file: Path, names: Collection[str]) -> str:
    """The encoding to read `file` in, or `CannotRun` if it would not be read as it was meant."""
    try:
        content = file.read_bytes() if file.is_file() else b""
    except OSError as error:
        raise CannotRun(f"{file} cannot be read: {error.strerror}.") from None
    # Notepad may add a byte order mark, and PowerShell writes UTF-16.
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = "utf-16" if is_utf16 else "utf-8-sig"
    try:
        text = content.decode(encoding)
    except UnicodeError:
        text = "\0"
    if "\0" in text:
        raise CannotRun(f"{file} is not UTF-8 text. Save it as UTF-8.")
    for binding in parse_stream(io.StringIO(text, newline=None)):
        if fault := _fault_of(binding, names):
            written, line = binding.original  # It begins with any blank lines above it.
            line += written[: -len(written.lstrip())].count("\n")
            raise CannotRun(f"Line {line} of {file} {fault}.")
    return encoding


def _fault_of(binding: Binding, names: Collection[str]) -> str | None:
    if binding.error or (binding.key is not None and binding.value is None):
        return "is not of the form NAME=value"
    name = (binding.key or "").upper()
    if name not in names and (meant := get_close_matches(name, names, 1, _TYPO_LIKENESS)):
        return f"names no setting. The nearest is {meant[0]}"
    return None
