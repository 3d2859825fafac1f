"""The numbers by which the strong player plays where the solution does not apply.

They were tuned, and lie in `FILE`. Odds are the chance of winning over the
chance of losing. Risk is the price of a compare over what it can win.
"""

import json
from collections.abc import Mapping
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

FILE = files(__package__) / "styles.json"


class Company(StrEnum):
    """One live opponent or several, and whether any of them has bet after looking."""

    ONE_BLIND = auto()
    ONE_SEEN = auto()
    CROWD_BLIND = auto()
    CROWD_SEEN = auto()


class Style(NamedTuple):
    """How to play in one kind of company. Once seen, the first bar that a hand clears decides."""

    look_odds: float
    """The odds that it looks on a turn of its own accord."""
    look_above: float
    """The stake, in pots, above which it always looks if it has an even share of the wins."""
    raise_bar: float
    """The odds that a raise needs, at a risk of 1. Likewise the next two."""
    call_bar: float
    compare_bar: float
    caution: float
    """The power of the risk by which the bar for a call grows."""
    crowd_ease: float
    """The first two bars are divided by the number of opponents to this power."""
    raise_pots: float
    """The new stake, in pots. It is the same for a bluff."""
    bluff_odds: float
    """The odds that it raises a hand which clears no bar, while the risk is under 1."""


Styles: TypeAlias = Mapping[Company, Style]


@cache
def shipped() -> Styles:
    """The styles that come with the package, read when they are first wanted."""
    stored = json.loads(FILE.read_bytes())
    return {company: Style(**stored[company]) for company in Company}
