"""The computer players that a table can seat."""

from enum import StrEnum, auto
from random import Random

from engine.computer.decision import Decision, Strategy
from engine.computer.easy import easy
from engine.computer.plain import PLAIN
from engine.computer.strong import shows_bluff, strong
from engine.moves import Move
from engine.views import View


class Level(StrEnum):
    """How well a computer player plays."""

    EASY = auto()
    STRONG = auto()


LEVELS: dict[Level, Strategy] = {Level.EASY: easy, Level.STRONG: strong}
STRATEGIES: dict[str, Strategy] = {level.value: LEVELS[level] for level in Level} | PLAIN
"""Everyone who can play in a simulation, by name."""


def decide(level: Level, view: View, rng: Random) -> Move:
    """A legal move for the viewer, whose turn it must be. After a look, ask again."""
    return LEVELS[level](Decision.of(view), rng)


def shows(level: Level, view: View, rng: Random) -> bool:
    """Whether the viewer shows their cards to everyone, once the hand is over."""
    return level is Level.STRONG and shows_bluff(view, rng)
