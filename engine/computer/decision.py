"""The choice before a computer player: what it knows, and what it may do."""

from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import TypeAlias

from engine.betting import Betting, Player
from engine.cards import Cards
from engine.moves import Action, Move
from engine.ranking import Strength
from engine.refusal import Refusal
from engine.views import View


@dataclass(frozen=True, slots=True)
class Decision:
    """What one seat is to do. Each way to ask for a move gives None if the rules refuse it.

    So a strategy reads as an order of preference: `decision.look() or decision.stay()`.
    """

    betting: Betting
    seat: int
    cards: Cards | None = field(repr=False)

    @classmethod
    def of(cls, view: View) -> "Decision":
        """The decision before the viewer, whose turn it must be."""
        if view.seat is None or view.seat != view.betting.turn:
            raise ValueError("a computer player needs the view of the seat whose turn it is")
        return cls(view.betting, view.seat, view.own_cards)

    @property
    def player(self) -> Player:
        return self.betting.players[self.seat]

    @property
    def opponents(self) -> tuple[int, ...]:
        return self.betting.opponents(self.seat)

    @property
    def held(self) -> Strength | None:
        """The player's hand, or None while blind."""
        return None if self.cards is None else self.betting.rules.ranking.strength(self.cards)

    def seen_bets(self, seat: int) -> int:
        """How often the live player at `seat` has paid to play on since looking."""
        history = self.betting.history
        actions = [played.move.action for played in history if played.move.seat == seat]
        return len(actions) - actions.index(Action.LOOK) - 1 if Action.LOOK in actions else 0

    def look(self) -> Move | None:
        return self._legal(Action.LOOK)

    def call(self) -> Move | None:
        return self._legal(Action.CALL)

    def raise_to(self, stake: int) -> Move | None:
        """The raise that comes nearest to `stake`."""
        steps = self.betting.raise_steps(self.seat)
        if not steps:
            return None
        return self._legal(Action.RAISE, min(max(stake - self.betting.stake, steps[0]), steps[-1]))

    def compare(self, opponent: int) -> Move | None:
        return self._legal(Action.COMPARE, opponent)

    def fold(self) -> Move:
        return Move(self.seat, Action.FOLD)

    def stay(self) -> Move:
        """The cheapest way to stay in. There is always one."""
        return self.call() or self.compare(self.opponents[0]) or Move(self.seat, Action.ALL_IN)

    def _legal(self, action: Action, operand: int = 0) -> Move | None:
        move = Move(self.seat, action, operand)
        try:
            self.betting.price(move)
        except Refusal:
            return None
        return move


Strategy: TypeAlias = Callable[[Decision, Random], Move]
Chances: TypeAlias = dict[Move, float]
"""How often each move is made. They add up to 1."""


def draw(chances: Chances, rng: Random) -> Move:
    return rng.choices(list(chances), list(chances.values()))[0]
