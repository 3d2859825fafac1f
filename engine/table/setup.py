"""What a group may choose about its tables."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, Any

from engine.ranking import A23
from engine.rules import Rules
from engine.settings import (
    Number,
    OneOf,
    Seconds,
    Section,
    Setting,
    Switch,
    check,
    declared,
    values_of,
)
from engine.table.money import FULL_WALLET

MIN_BUY_IN_ANTES = 20
USUAL_BUY_IN_ANTES = 100
MIN_STACK_ANTES = 10
"""With no side pots a tiny stack plays at an advantage, so a shorter one is not dealt in."""
MAX_HANDS_LEFT = 100
_MATCH_LENGTHS = (0, 5, 10, 15, 20, 30, 40, 50, MAX_HANDS_LEFT)


@dataclass(frozen=True, slots=True)
class Setup:
    """The rules of a table's hands, and its pace.

    To add a setting, declare its field here, with the default that tables stored without it get.
    Its words are `choice.NAME` and `about.NAME` in the catalogues.
    """

    rules: Rules
    turn_seconds: Annotated[float, Seconds(Section.MAIN, (15, 20, 30, 45, 60, 90, 120, 300))]
    rotate_every: Annotated[int, Number(Section.TABLE, 0, 10, (0, 2, 3, 5, 10))] = 0
    """While someone waits, a seat changes hands after this many hands. 0 is never."""
    match_hands: Annotated[int, Number(Section.TABLE, 0, MAX_HANDS_LEFT, _MATCH_LENGTHS)] = 0
    """A new table closes after this many hands. 0 is never. An open one has `Table.last_hand`."""
    pictures: Annotated[bool, Switch(Section.TABLE)] = True
    """Whether a rare hand or a record pot stays in the chat as a picture."""

    def __post_init__(self) -> None:
        check(self)

    @property
    def min_buy_in(self) -> int:
        return MIN_BUY_IN_ANTES * self.rules.ante

    @property
    def usual_buy_in(self) -> int:
        return USUAL_BUY_IN_ANTES * self.rules.ante

    @property
    def offered_buy_in(self) -> int:
        """What Join takes: the usual buy-in, unless a new wallet could not pay that."""
        return max(self.min_buy_in, min(self.usual_buy_in, FULL_WALLET))

    @property
    def min_stack(self) -> int:
        return MIN_STACK_ANTES * self.rules.ante

    @property
    def values(self) -> dict[str, Any]:
        """The value of each of `CHOICES`."""
        values = values_of(self.rules) | values_of(self) | {"a23": self.rules.ranking.a23}
        return {name: values[name] for name in CHOICES}

    @property
    def choices(self) -> dict[str, float]:
        """Each thing that can be chosen, as a number. The cap is in antes, to follow the ante."""
        values = self.values
        return {name: setting.choice(values[name], values) for name, setting in CHOICES.items()}

    def choose(self, choices: Mapping[str, float]) -> "Setup":
        """This setup with `choices` made. Waits are cut to fit within the bet limit."""
        chosen, values = self.choices | dict(choices), dict[str, Any]()
        for name, setting in CHOICES.items():
            values[name] = setting.value(chosen[name], values)
            setting.check(name, values[name], values)  # At once, since the next may depend on it.
        values |= {"a23": values["a23"] == A23.LOW, "a23_high": values["a23"] == A23.HIGH}
        rules = Rules(**{name: values[name] for name in declared(Rules)})
        return Setup(rules, **{name: values[name] for name in declared(Setup)})

    def with_stakes(self, ante: int | None, cap: int | None) -> "Setup":
        """This setup with another ante, and a cap in chips. Raises `RuleOutOfRange`."""
        setup = self if ante is None else self.choose({"ante": ante})
        return setup if cap is None else replace(setup, rules=replace(setup.rules, cap=cap))


CHOICES: dict[str, Setting] = {
    **{name: setting for name, setting in declared(Rules).items() if name != "a23_high"},
    "a23": OneOf(Section.HANDS, tuple(A23)),  # A record's two rules are one choice of three.
    **declared(Setup),
}
"""All that a group may choose."""

STANDARD = {
    name: choice
    for name, choice in Setup(Rules(), turn_seconds=1).choices.items()
    if CHOICES[name].section in (Section.BETTING, Section.HANDS)
}
"""The choices that make the standard game, at any ante and with any number of seats."""
PRESETS: dict[str, Mapping[str, float]] = {
    "sheet": STANDARD,
    "house": {"blind_rounds": 1, "compare_from": 3, "a23": 1},
}
