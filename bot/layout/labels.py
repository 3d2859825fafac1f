"""Fitting buttons across a phone. Telegram gives the buttons of a row equal widths."""

from collections.abc import Sequence

from bot.layout.screen import Button, Row
from bot.layout.width import width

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
