"""Fitting a text on a phone that is 390 px wide, with the least important left out first."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from markupsafe import Markup, escape
from wcwidth import iter_graphemes

from bot.layout.screen import dotted, lines, visible
from bot.layout.width import fit, width

LINE_EMS = 17
"""A line of a message, in heights of its letters: about 290 px at 17 px."""
GAP = Markup("")

_LETTER_EMS = {
    **dict.fromkeys("abcdeghknopqsuvxyz0123456789+−?", 0.56),
    **dict.fromkeys("ABCDEFGHJKLNOPQRSTUVXYZ", 0.67),
    **dict.fromkeys(" .,:;'!|·ijlI", 0.27),
    **dict.fromkeys("frt()/-", 0.37),
    **dict.fromkeys("mwMW@%…&", 0.92),
}
_UNBROKEN = re.compile(r" |[^ \u3000-\u9fff\uff00-\uffef]+|.[\u3001\u3002\uff01-\uff1f]*")
"""A word, or one Chinese character with any punctuation that must stay beside it."""


class Part(NamedTuple):
    """Some lines of a message, in forms from the fullest to the least, which may be None."""

    forms: Sequence[str | None]
    rank: int = 0
    """Parts of a lower rank get their room first."""


def always(text: str | None) -> Part:
    return Part([text or None])


def if_room(rank: int, *forms: str | None) -> Part:
    return Part([*filter(None, forms), None], rank)


def gap(rank: int) -> Part:
    return Part([GAP, None], rank)


def fitted(parts: Sequence[Part], most_lines: int) -> Markup:
    """The parts in their order, each in the fullest form for which those before it leave room."""
    chosen = [part.forms[-1] for part in parts]
    spare = most_lines - sum(map(line_count, chosen))
    for index in sorted(range(len(parts)), key=lambda index: parts[index].rank):
        spare += line_count(chosen[index])
        fitting = (form for form in parts[index].forms if line_count(form) <= spare)
        chosen[index] = next(fitting, chosen[index])
        spare -= line_count(chosen[index])
    text = Markup("\n").join(form for form in chosen if form is not None)
    return Markup(re.sub("\n{3,}", "\n\n", text).strip("\n"))


def flowed(*fields: str | None) -> Markup:
    """Fields with dots between them, on as few lines as will do without breaking one."""
    rows: list[Markup] = []
    for field in filter(None, fields):
        if rows and line_count(joined := dotted(rows[-1], field)) == 1:
            rows[-1] = joined
        else:
            rows.append(escape(field))
    return lines(*rows)


def on_one_line(name: str, forms: Iterable[Callable[[str], Markup]]) -> Markup:
    """The first form that fits with this name in it, or else the last with the name cut."""
    for form in forms:
        if line_count(line := form(name)) == 1:
            return line
    cuts = (form(fit(name, columns)) for columns in range(width(name), 1, -1))
    return next((line for line in cuts if line_count(line) == 1), form(fit(name, 2)))


def line_count(text: str | None) -> int:
    """How many lines a text takes, the wrapped and the empty ones counted."""
    if text is None:
        return 0
    return sum(map(_wrapped, (visible(text) if isinstance(text, Markup) else text).split("\n")))


@lru_cache(maxsize=4096)
def _wrapped(line: str) -> int:
    count, used = 1, 0.0
    for piece in _UNBROKEN.findall(line):
        ems = _ems(piece)
        if piece != " " and used and used + ems > LINE_EMS:
            count, used = count + 1, 0
        used += ems
        if piece != " " and used > LINE_EMS:  # A word that is longer than a line is broken.
            count, used = count + ceil(used / LINE_EMS) - 1, used % LINE_EMS
    return count


@lru_cache(maxsize=4096)
def _ems(piece: str) -> float:
    """Fonts differ, so what is not Latin or Chinese is taken to be wide."""

    def of(grapheme: str) -> float:
        if grapheme in _LETTER_EMS or not width(grapheme):
            return _LETTER_EMS.get(grapheme, 0)
        if "\u3000" <= grapheme[0] <= "\uffef" or grapheme == "\u2003":
            return 1
        return 1.3 if width(grapheme) > 1 or grapheme > "\u2100" else 0.75

    return sum(map(of, iter_graphemes(piece)))
