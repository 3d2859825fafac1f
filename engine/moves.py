"""What a player can do in a hand, and how a hand record writes it."""

import re
from enum import StrEnum
from typing import NamedTuple


class Action(StrEnum):
    """The six things that a player can do."""

    LOOK = "look"
    CALL = "call"
    RAISE = "raise"
    COMPARE = "compare"
    FOLD = "fold"
    ALL_IN = "allin"

    @property
    def needs_turn(self) -> bool:
        return self not in (Action.LOOK, Action.FOLD)

    @property
    def has_operand(self) -> bool:
        return self in (Action.RAISE, Action.COMPARE)


_FORM = re.compile(rf"([0-9]{{1,99}}) ({'|'.join(Action)})(?: ([0-9]{{1,99}}))?")


class Move(NamedTuple):
    """One action by one seat. `operand` is a raise's step, or the seat to compare with."""

    seat: int
    action: Action
    operand: int = 0

    @classmethod
    def parse(cls, text: str) -> "Move":
        """Read a move as a hand record has it: ``0 raise 5``. It may still be illegal."""
        form = _FORM.fullmatch(" ".join(text.split()))
        if form is None or Action(form[2]).has_operand != (form[3] is not None):
            raise ValueError(
                f"{text[:40]!r} is no move: write SEAT and then look, call, raise N, "
                "compare SEAT, fold or allin"
            )
        return cls(int(form[1]), Action(form[2]), int(form[3] or 0))

    def __str__(self) -> str:
        operand = f" {self.operand}" if self.action.has_operand else ""
        return f"{self.seat} {self.action}{operand}"
