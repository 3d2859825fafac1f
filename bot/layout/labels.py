"""Fitting buttons across a phone. Telegram gives the buttons of a row equal widths."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import takewhile

from wcwidth import iter_graphemes

from bot.layout.screen import Button, Row
from bot.layout.width import ELLIPSIS, fit, width

ROW_COLUMNS = 44
"""About as much as fits across 390 px, on all the buttons of a row."""


def room_each(buttons_in_row: int) -> int:
    return ROW_COLUMNS // buttons_in_row


def fits(row: Row) -> bool:
    return all(width(button.label) <= room_each(len(row)) for button in row)


def in_even_rows(buttons: Sequence[Button], most_each: int) -> list[Row]:
    """As few rows as will do, the shorter ones on top."""
    count = -(-len(buttons) // most_each)
    edges = [len(buttons) * row // count for row in range(count + 1)]
    return [buttons[edges[row] : edges[row + 1]] for row in range(count)]


def told_apart(names: Sequence[str], columns: int) -> list[str]:
    """Names cut to fit. Those that would then look alike lose what they have in common instead."""
    alike: dict[str, list[int]] = defaultdict(list)
    for index, name in enumerate(names):
        alike[fit(name, columns)].append(index)
    short = {index: cut for cut, indexes in alike.items() for index in indexes}
    for indexes in (indexes for indexes in alike.values() if len(indexes) > 1):
        spelt = [list(iter_graphemes(names[index])) for index in indexes]
        shared = len(list(takewhile(lambda at: len(set(at)) == 1, zip(*spelt, strict=False))))
        if " " in spelt[0][:shared]:  # A whole word reads better than its end.
            shared -= spelt[0][:shared][::-1].index(" ")
        if shared:
            rests = ["".join(name[shared:]).strip(f" {ELLIPSIS}") for name in spelt]
            for index, rest in zip(indexes, told_apart(rests, max(3, columns - 2)), strict=True):
                short[index] = f"{spelt[0][0]}{ELLIPSIS}{rest}"
    return [short[index] for index in range(len(names))]
