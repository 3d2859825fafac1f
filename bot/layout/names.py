"""Names as they stand on the table: short, harmless, and each different from the others."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import count
from typing import TypeAlias

from markupsafe import Markup, escape

from bot.layout.screen import length
from bot.layout.width import fit, width
from bot.locales import Words
from engine.table.money import PlayerId, is_computer
from storage.core.groups import Group
from storage.core.people import Person

MAX_NAME = 16
MAX_TITLE = 32
"""Both in columns, as `width` counts them."""
UNITS_A_COLUMN = 2
ROBOT = "🤖"
MENTIONS_A_MESSAGE = 5
"""Telegram notifies no more."""

Names: TypeAlias = Mapping[PlayerId, str]

_JOINERS = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")  # Part of Persian, emoji and flags.
_UNSEEN_MARKS = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_RESERVED = set(f"{ROBOT}▶⚔🏆")  # The table's own marks, with which a name could pose.
_BLANK_LETTERS = set("\u115f\u1160\u2800\u3164\uffa0")
_AUTO_LINK = re.compile(r"(?<![\w<>])/|[@#$]|\.(?=\S)|:(?=\d)|(?:\d[ -]?){6}(?=\d)")
"""Where to break a command, mention, tag, address, time, phone number or card number."""


class _WithComputers(dict[PlayerId, str]):
    """Once a table has used every computer player's name, they come again with a number."""

    def __init__(self, computers: list[str]) -> None:
        super().__init__()
        self._computers = computers

    def __missing__(self, player: PlayerId) -> str:
        if not is_computer(player):
            raise KeyError(player)
        lap, place = divmod(-player - 1, len(self._computers))
        return f"{ROBOT} {self._computers[place]}" + f" {lap + 1}" * bool(lap)


def names_of(people: Iterable[Person], words: Words) -> Names:
    """Names for `people` and for the computer players. Of two alike, the later gets a number."""
    names = _WithComputers(words.text("computer-names").split())
    taken = set()
    for person in people:
        plain = _cleaned(person.name) or words.text("nameless" if person.user_id else "forgotten")
        for number in count(1):
            suffix = f" ({number})" if number > 1 else ""
            name = _short(plain, MAX_NAME, suffix)
            if look_of(name) not in taken:
                break
        taken.add(look_of(name))
        names[person.id] = name
    return names


def name_of(name: str) -> str:
    """One name on its own, away from a table. It may be empty."""
    return _short(_cleaned(name), MAX_NAME)


def mention(name: str, user_id: int | None) -> Markup:
    """A name that notifies its owner, if it has one."""
    link = Markup('<a href="tg://user?id={}">{}</a>')
    return link.format(user_id, name) if user_id else escape(name)


def title_of(group: Group, words: Words) -> str:
    if group.is_private:
        return words.text("practice-title")
    return _short(_cleaned(group.title), MAX_TITLE) or words.text("untitled")


@lru_cache(maxsize=4096)
def look_of(name: str) -> str:
    """What is left of a name without the differences that are easy to miss."""
    folded = unicodedata.normalize("NFKC", _UNSEEN_MARKS.sub("", name)).casefold()
    return "".join(c for c in folded if unicodedata.category(c) not in ("Cf", "Zs"))


@lru_cache(maxsize=4096)
def _cleaned(text: str) -> str:
    kept = "".join(c if _is_fit(c) else " " * c.isspace() for c in text)
    return " ".join(unicodedata.normalize("NFC", kept).split()) if width(look_of(kept)) else ""


def _is_fit(character: str) -> bool:
    if character in _RESERVED or character in _BLANK_LETTERS:
        return False
    hidden = unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp")
    return not hidden or bool(_JOINERS.match(character))


@lru_cache(maxsize=4096)
def _short(text: str, columns: int, suffix: str = "") -> str:
    """Cut to fit on a screen, and within Telegram's limits, where what takes no room counts too."""
    cuts = (fit(text, room) + suffix for room in range(columns - len(suffix), 0, -1))
    return next(cut for cut in map(_contained, cuts) if length(cut) <= UNITS_A_COLUMN * columns)


def _contained(name: str) -> str:
    """Keep Telegram from making a link of a name, and a right-to-left one from turning its line."""
    name = _AUTO_LINK.sub("\\g<0>\u2060", name)
    if any(unicodedata.bidirectional(character) in ("R", "AL", "AN") for character in name):
        return f"\u2068{name}\u2069"
    return name
