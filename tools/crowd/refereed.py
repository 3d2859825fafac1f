"""An arena whose hands the engine plays too, so that any of the engine's strategies can sit in."""

from random import Random

import numpy as np

from engine.computer.decision import Decision, Strategy
from engine.moves import Move
from engine.views import view
from tools.crowd.arena import ACTIONS, Arena, Moves, Turns
from tools.crowd.deals import Deals


class Refereed(Arena):
    """It is as slow as the engine, which refuses any illegal move."""

    def __init__(self, deals: Deals) -> None:
        super().__init__(deals)
        self.hands = [deals.hand(row) for row in self.running]

    def play(self, moves: Moves) -> None:
        columns = (self.running, self.turn[self.running], *moves)
        for row, seat, action, operand in np.transpose(columns).tolist():
            self.hands[row] = self.hands[row].play(Move(seat, ACTIONS[action], operand))
        super().play(moves)

    def decisions(self, turns: Turns) -> list[Decision]:
        cells = zip(turns.rows.tolist(), turns.seats.tolist(), strict=True)
        return [Decision.of(view(self.hands[row], seat)) for row, seat in cells]

    def ask(self, strategy: Strategy, rng: Random, turns: Turns) -> Moves:
        """With all but `turns` given, this is a player."""
        moves = [strategy(decision, rng) for decision in self.decisions(turns)]
        return Moves(*np.transpose([(ACTIONS.index(m.action), m.operand) for m in moves]))
