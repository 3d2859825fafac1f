"""What a group may choose about its tables."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from engine.rules import Rules

MIN_BUY_IN_ANTES = 20
USUAL_BUY_IN_ANTES = 100
MIN_STACK_ANTES = 10
"""With no side pots a tiny stack plays at an advantage, so a shorter one is not dealt in."""

HOUSE_GAME = {"blind_rounds": 1, "compare_from": 3, "a23": 1}
"""The choices that make the common house game."""
PRESETS = {
    "sheet": {"cap": 20, "bet_limit": 10, "bonus": 1}
    | {"blind_rounds": 0, "compare_from": 1, "a23": 0},
    "house": HOUSE_GAME,
}


@dataclass(frozen=True, slots=True)
class Setup:
    """The rules of a table's hands, and its pace."""

    rules: Rules
    turn_seconds: float
    rotate_every: int = 0
    """While someone waits, a seat changes hands after this many hands. 0 is never."""

    @property
    def min_buy_in(self) -> int:
        return MIN_BUY_IN_ANTES * self.rules.ante

    @property
    def usual_buy_in(self) -> int:
        return USUAL_BUY_IN_ANTES * self.rules.ante

    @property
    def min_stack(self) -> int:
        return MIN_STACK_ANTES * self.rules.ante

    @property
    def choices(self) -> dict[str, float]:
        """Each thing that can be chosen, as a number. The cap is in antes, to follow the ante."""
        rules = self.rules
        return {
            "ante": rules.ante,
            "cap": rules.cap / rules.ante,
            "bet_limit": rules.bet_limit,
            "compare_from": rules.compare_from,
            "blind_rounds": rules.blind_rounds,
            "a23": rules.a23,
            "bonus": rules.bonus,
            "turn_seconds": self.turn_seconds,
            "rotate_every": self.rotate_every,
        }

    def choose(self, choices: Mapping[str, float]) -> "Setup":
        """This setup with `choices` made. Waits are cut to fit within the bet limit."""
        chosen = self.choices | dict(choices)
        ante = Rules(ante=int(chosen["ante"])).ante  # Checked first, since the cap depends on it.
        bet_limit = int(chosen["bet_limit"])
        rules = Rules(
            ante=ante,
            cap=round(chosen["cap"] * ante),
            bet_limit=bet_limit,
            compare_from=min(int(chosen["compare_from"]), bet_limit),
            blind_rounds=min(int(chosen["blind_rounds"]), bet_limit),
            a23=bool(chosen["a23"]),
            bonus=bool(chosen["bonus"]),
        )
        return Setup(rules, chosen["turn_seconds"], int(chosen["rotate_every"]))

    def with_stakes(self, ante: int | None, cap: int | None) -> "Setup":
        """This setup with another ante, and a cap in chips. Raises `RuleOutOfRange`."""
        setup = self if ante is None else self.choose({"ante": ante})
        return setup if cap is None else replace(setup, rules=replace(setup.rules, cap=cap))
