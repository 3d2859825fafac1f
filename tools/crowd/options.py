"""The network's options in the arena: which of them are open, and the move that each one is."""

from typing import Any, NamedTuple

import numpy as np

from engine.computer.crowd.play import RAISE_POTS
from tools.crowd import arena
from tools.crowd.arena import Moves, Turns
from tools.crowd.deals import RULES, Array

FOLD, LOOK, STAY, COMPARE_STRONGEST, COMPARE_WEAKEST, RAISE = range(6)
"""The raises are `RAISE` and those after it."""

_ACTIONS = np.array(
    [arena.FOLD, arena.LOOK, arena.CALL, *[arena.COMPARE] * 2, *[arena.RAISE] * len(RAISE_POTS)]
)


class Options(NamedTuple):
    """Each array has a row for each option, and a column for each hand."""

    is_open: Array
    operands: Array
    is_short: Array
    """In which hands staying in means going all in."""

    @classmethod
    def of(cls, turns: Turns, stretch: Any = 1) -> "Options":
        """`stretch` multiplies the steps of the raises."""
        at, unit = turns.at, RULES.min_bet
        call = at.stake * (1 + at.seen)
        may_bet, may_look = at.bets_left > 0, ~at.seen & (at.look_wait == 0)
        can_call, can_compare = may_bet & (call <= at.stack), at.compare_fee * call <= at.stack
        is_short = ~can_call & ~can_compare
        can_compare &= (at.compare_wait == 0) | (at.rivals == 1)
        room = np.minimum(at.max_stake, at.stack // (1 + at.seen)) - at.stake
        steps = unit * np.rint(np.array(RAISE_POTS)[:, None] * stretch * at.pot / unit)
        steps = np.minimum(np.maximum(steps, unit), room).astype(int)
        can_raise, none = may_bet & (room >= unit), np.zeros_like(room)
        is_open = (
            ~may_look,
            may_look,
            can_call | (is_short & ~may_look),
            can_compare,
            can_compare & (at.rivals > 1),
            can_raise,
            *(can_raise & (steps[1:] > steps[:-1])),
        )
        operands = (none, none, none, turns.strongest, turns.weakest, *steps)
        return cls(np.array(is_open), np.array(operands), is_short)

    def moves(self, chosen: Array) -> Moves:
        actions = np.where(self.is_short & (chosen == STAY), arena.ALL_IN, _ACTIONS[chosen])
        return Moves(actions, self.operands[chosen, np.arange(len(chosen))])
