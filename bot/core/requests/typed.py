"""Commands, as people really type them."""

import re
from functools import cache
from typing import NamedTuple

from bot.core.requests.amounts import PUNCTUATION, looks_like_amounts
from bot.locales import DEFAULT_LANGUAGE, in_any_language, words

# Unicode's own normalisation would also turn 10² into 102.
_PLAIN = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"−": "-", "。": ".", **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff")}
)
_AFTER_WORD = re.compile(rf"^[{PUNCTUATION}]+")
_COMMAND = re.compile(r"/([^\s@]+)(?:@([A-Za-z0-9_]+))?(.*)", re.DOTALL)
_TAKES_WORDS = ("kick", "addbot", "unkick", "compare")


class Typed(NamedTuple):
    """A command for this bot. `name` is None if we have no such command."""

    name: str | None
    rest: str


def parse_command(text: str, bot_username: str) -> Typed | None:
    """The command in a message, unless it holds none or is meant for another bot."""
    form = _form(text)
    if form is None or (form[2] or bot_username).lower() != bot_username.lower():
        return None
    name, attached = _split(form[1].lower())
    rest = f"{attached} {_AFTER_WORD.sub('', form[3])}".rstrip(PUNCTUATION + " ")
    return Typed(name, " ".join(rest.split()))


def names_a_bot(text: str) -> bool:
    """Whether a command says which bot it is for, as ``/join@ourbot`` does."""
    form = _form(text)
    return bool(form and form[2])


def _form(text: str) -> re.Match[str] | None:
    return _COMMAND.fullmatch(text.translate(_PLAIN).strip())


def _split(typed: str) -> tuple[str | None, str]:
    """The command with which `typed` begins, and what follows it with no space, as in /入座2000."""
    for word, name in _names().items():
        if typed.startswith(word):
            rest = _AFTER_WORD.sub("", typed.removeprefix(word))
            is_spaceless = name in _TAKES_WORDS and not word.isascii()
            if not rest or is_spaceless or looks_like_amounts(rest):
                return name, rest
    return None, ""


@cache
def _names() -> dict[str, str]:
    """Each word that calls a command, in any language, the longest first."""
    names = {
        word: name
        for name in words(DEFAULT_LANGUAGE).commands
        for word in in_any_language(f"command-{name}.words")
    }
    return dict(sorted(names.items(), key=lambda item: -len(item[0])))
