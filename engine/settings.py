"""How a setting is declared: once, on its field, as in ``bonus: Annotated[bool, Switch(...)]``.

The check of a rule, the stored form of a table and the panel in /settings all follow from that.
A group's *choice* for a setting is always a number, which is what is stepped through and stored.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields
from enum import StrEnum, auto
from typing import Any, TypeAlias

Values: TypeAlias = Mapping[str, Any]
"""The values of the other settings, of which a range may depend on one that is declared earlier."""


class Section(StrEnum):
    """What a setting is about. Each has a page in /settings."""

    MAIN = auto()
    BETTING = auto()
    HANDS = auto()
    TABLE = auto()


class RuleOutOfRange(ValueError):
    """A rule whose value is not a whole number from `low` to `high`."""

    def __init__(self, rule: str, low: int, high: int) -> None:
        super().__init__(f"{rule} must be a whole number from {low:,} to {high:,}")
        self.rule = rule
        self.low = low
        self.high = high


@dataclass(frozen=True, slots=True)
class Number:
    """A whole number from `low` to `high`, which may be the name of another setting."""

    section: Section
    low: int
    high: int | str
    steps: Sequence[int]
    per: str | None = None
    """The setting in multiples of which the range, the steps and a choice are counted."""

    def check(self, name: str, value: object, others: Values) -> None:
        unit = others[self.per] if self.per else 1
        high = others[self.high] if isinstance(self.high, str) else self.high * unit
        if type(value) is not int or not self.low * unit <= value <= high:
            raise RuleOutOfRange(name, self.low * unit, high)

    def choice(self, value: int, others: Values) -> float:
        return value / int(others[self.per]) if self.per else value

    def value(self, choice: float, others: Values) -> int:
        """The value of a choice, cut to fit within the setting that limits it."""
        value = round(choice * (others[self.per] if self.per else 1))
        return int(min(value, others[self.high]) if isinstance(self.high, str) else value)


@dataclass(frozen=True, slots=True)
class Seconds:
    """A length of time. Whoever runs the bot may set one that is none of the `steps`."""

    section: Section
    steps: Sequence[int]

    def check(self, name: str, value: object, others: Values) -> None:
        if not isinstance(value, int | float) or value <= 0:
            raise ValueError(f"{name} must be more than zero")

    def choice(self, value: float, others: Values) -> float:
        return value

    def value(self, choice: float, others: Values) -> float:
        return choice


@dataclass(frozen=True, slots=True)
class Switch:
    """Off or on, chosen as 0 or 1."""

    section: Section
    steps: Sequence[int] = (0, 1)

    def check(self, name: str, value: object, others: Values) -> None:
        if type(value) is not bool:
            raise ValueError(f"{name} must be true or false")

    def choice(self, value: bool, others: Values) -> float:
        return int(value)

    def value(self, choice: float, others: Values) -> bool:
        return bool(choice)


@dataclass(frozen=True, slots=True)
class OneOf:
    """One of some words, chosen by its place among them. A new word goes last."""

    section: Section
    options: Sequence[str]

    @property
    def steps(self) -> Sequence[int]:
        return range(len(self.options))

    def check(self, name: str, value: object, others: Values) -> None:
        if value not in self.options:
            raise ValueError(f"{name} must be one of {', '.join(self.options)}")

    def choice(self, value: str, others: Values) -> float:
        return self.options.index(value)

    def value(self, choice: float, others: Values) -> str:
        return str(self.options[int(choice)])


Setting: TypeAlias = Number | Seconds | Switch | OneOf


def declared(owner: type) -> Mapping[str, Setting]:
    """The settings of a dataclass, by name and in order."""
    return {
        field.name: setting
        for field in fields(owner)
        for setting in getattr(field.type, "__metadata__", ())
    }


def values_of(owner: object) -> dict[str, Any]:
    """The value of each setting of a dataclass's instance."""
    return {name: getattr(owner, name) for name in declared(owner.__class__)}


def check(owner: object) -> None:
    """Raise a `ValueError` that names the first setting with a value that it cannot have."""
    values = values_of(owner)
    for name, setting in declared(owner.__class__).items():
        setting.check(name, values[name], values)
