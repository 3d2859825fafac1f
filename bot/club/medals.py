"""How a place in a ranking is marked."""

from collections.abc import Sequence
from string import ascii_lowercase

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def tags_for(places: Sequence[int]) -> list[str]:
    """What stands for each line, on a chart and in its caption. A tie reads 4a, 4b."""
    return [
        f"{place}{ascii_lowercase[places[:row].count(place)] if places.count(place) > 1 else ''}"
        for row, place in enumerate(places)
    ]
