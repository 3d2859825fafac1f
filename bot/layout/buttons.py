"""What a button carries: a verb and its arguments, as in ``raise:7:12:3:5:20``.

Each feature lists its verbs in its own `buttons`. Buttons outlive releases, so a verb never changes
its meaning, and one that is unknown or lacks an argument is out of date.
"""

from enum import StrEnum

from bot.layout.screen import Button
from bot.locales import Words


def pack(verb: StrEnum, *arguments: int | str) -> str:
    return ":".join(map(str, (verb, *arguments)))


def unpack(data: str) -> tuple[str, list[str]]:
    verb, *arguments = data.split(":")
    return verb, arguments


def button(words: Words, verb: StrEnum, *arguments: int | str, style: str | None = None) -> Button:
    """A button whose label is the verb's own."""
    return Button(words.text(f"button.{verb}"), pack(verb, *arguments), style)
