"""How much room a text takes on a screen, in columns: a Latin letter is 1, 汉 or an emoji 2."""

from functools import lru_cache

import wcwidth

ELLIPSIS = "…"
MAX_CHARACTERS_A_COLUMN = 3
"""Accents and joiners take no room, yet count towards Telegram's limits."""


def width(text: str) -> int:
    return wcwidth.width(text, control_codes="ignore")


@lru_cache(maxsize=4096)
def fit(text: str, columns: int) -> str:
    """`text`, cut between graphemes and ended with an ellipsis if it is wider than `columns`."""
    if _fits(text, columns):
        return text
    kept = ""
    for grapheme in wcwidth.iter_graphemes(text):
        if not _fits(kept + grapheme + ELLIPSIS, columns):
            break
        kept += grapheme
    return kept.rstrip() + ELLIPSIS


def _fits(text: str, columns: int) -> bool:
    return width(text) <= columns and len(text) <= MAX_CHARACTERS_A_COLUMN * columns
