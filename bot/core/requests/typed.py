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
_TAKES_WORDS = ("kick", "addbot", "unkick", "compare", "schedule", "top", "stats")
_TAKES_OFF = ("schedule", "nextgame", "last", "autocall")


class Typed(NamedTuple):
    """A command for this bot. `name` is None if we have no such command."""

    name: str | None
    rest: str
    word: str = ""
    """What called it."""


def parse_command(text: str, bot_username: str) -> Typed | None:
    """The command in a message, unless it holds none or is meant for another bot."""
    form = _form(text)
    if form is None or (form[2] or bot_username).lower() != bot_username.lower():
        return None
    name, word, rest = _split(form[1].lower() + " " + _AFTER_WORD.sub("", form[3]).strip())
    return Typed(name, " ".join(rest.rstrip(PUNCTUATION + " ").split()), word)


def names_a_bot(text: str) -> bool:
    """Whether a command says which bot it is for, as ``/join@ourbot`` does."""
    form = _form(text)
    return bool(form and form[2])


def _form(text: str) -> re.Match[str] | None:
    return _COMMAND.fullmatch(text.translate(_PLAIN).strip())


def _split(typed: str) -> tuple[str | None, str, str]:
    """The command, its word, and the rest. /取消约局 is read as /约局 取消."""
    if found := _named(typed):
        return found
    for off in in_any_language("off-words"):
        if typed.startswith(off) and not off.isascii():
            found = _named(typed.removeprefix(off).lstrip())
            if found and found[0] in _TAKES_OFF:
                name, word, rest = found
                return name, word, f"{off} {rest}"
    unknown, _, rest = typed.partition(" ")
    return None, unknown, rest


def _named(typed: str) -> tuple[str, str, str] | None:
    """The rest may follow the command's word with no space, as in /入座2000."""
    for word, (pattern, name) in _words().items():
        if found := pattern.match(typed):
            rest = _AFTER_WORD.sub("", typed[found.end() :])
            attached = rest.partition(" ")[0]
            is_spaceless = not word.isascii() and (
                name in _TAKES_WORDS or attached in in_any_language("off-words")
            )
            if not attached or is_spaceless or looks_like_amounts(attached):
                return name, word, rest
    return None


@cache
def _words() -> dict[str, tuple[re.Pattern[str], str]]:
    """Each word that calls a command, in any language, the longest first.

    Where a word has a hyphen, people may type that, a space, an apostrophe or nothing.
    """
    names = {
        word: name
        for name in words(DEFAULT_LANGUAGE).commands
        for word in in_any_language(f"command-{name}.words")
    }
    return {
        word: (re.compile("[-_ '’]?".join(map(re.escape, word.split("-"))), re.IGNORECASE), name)
        for word, name in sorted(names.items(), key=lambda item: -len(item[0]))
    }
