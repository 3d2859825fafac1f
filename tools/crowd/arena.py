"""Thousands of hands played side by side, which is far faster than the engine.

It repeats the engine's rules and `size_up` in arrays, and a test holds them together. It checks no
move, nobody moves out of turn, and a tie in the forced showdown goes to the earlier seat.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from engine.computer.crowd.situation import RAISE_THREAT, WIN_THREAT, Rival, Situation, Story
from engine.moves import Action
from engine.ranking import Kind
from engine.settlement import BONUS_ANTES
from tools.crowd.deals import RULES, Array, Deals

ACTIONS = (Action.FOLD, Action.LOOK, Action.CALL, Action.RAISE, Action.COMPARE, Action.ALL_IN)
FOLD, LOOK, CALL, RAISE, COMPARE, ALL_IN = range(len(ACTIONS))

_THREAT, _BETS, _RAISES, _DEFIANCES, _LAST_BET, _WINS = range(len(Story._fields))


class Turns(NamedTuple):
    """The decision that is due in each of some hands."""

    rows: Array
    seats: Array
    at: Any
    """A `Situation` with an array in place of each number."""
    strongest: Array
    """The seat of that rival. Likewise the next."""
    weakest: Array


class Moves(NamedTuple):
    actions: Array
    operands: Array


Player: TypeAlias = Callable[[Turns], Moves]


class Arena:
    """Each array has a row for each hand, and most have a column for each seat."""

    def __init__(self, deals: Deals) -> None:
        self.deals = deals
        self.places, self.bonuses = deals.strengths()
        count, width = deals.stacks.shape
        self.live = np.arange(width) < deals.dealt[:, None]
        self.paid = RULES.ante * self.live
        self.is_guest = np.zeros((count, width), bool)
        """In training, the one seat that is not the pupil's. No player is told."""
        self.running = np.arange(count)
        """The rows of the hands that are not over."""
        self.turn = np.zeros(count, int)
        self._pot = RULES.ante * deals.dealt
        self._stake = np.full(count, RULES.min_bet)
        self.seen = np.zeros((count, width), bool)
        self._turns = np.zeros((count, width), int)
        self._stories = np.zeros((count, width, len(Story._fields)))

    def play_out(self, players: list[Player], seating: Array) -> Array:
        """Each seat's gain in chips, when `seating` says which of `players` sits in it."""
        while len(self.running):
            self.step(players, seating)
        return self.gains()

    def step(self, players: list[Player], seating: Array) -> None:
        """Have a move made in each running hand."""
        rows = self.running
        movers = seating[rows, self.turn[rows]]
        actions, operands = np.empty((2, len(rows)), int)
        for number, player in enumerate(players):
            if (theirs := movers == number).any():
                actions[theirs], operands[theirs] = player(self.turns(rows[theirs]))
        self.play(Moves(actions, operands))

    def turns(self, rows: Array) -> Turns:
        deals, seats, each = self.deals, self.turn[rows], np.arange(len(rows))
        width = self.live.shape[1]
        others = (seats[:, None] + np.arange(1, width)) % width
        cells = rows[:, None] * width + others
        live = self.live.take(cells)
        threats = self._stories[..., _THREAT].reshape(-1)[cells] * live
        rivals, turns, seen = live.sum(1), self._turns[rows, seats], self.seen[rows, seats]
        order = np.argsort(np.where(live, -threats, 1), axis=1, kind="stable")
        first, second, last = (others[each, order[each, rank]] for rank in (0, 1, rivals - 1))

        def rival(seat: Array, exists: Any = True) -> Rival:
            story = Story(*self._stories[rows, seat].T * exists)
            return Rival(story, self._stacks(rows, seat) * exists, (seat > seats) * exists)

        numbers: dict[str, Any] = {
            "ante": np.full(len(rows), RULES.ante),
            "max_stake": deals.max_stake[rows],
            "compare_fee": deals.compare_fee[rows],
            "pot": self._pot[rows],
            "stake": self._stake[rows],
            "stack": self._stacks(rows, seats),
            "turns": turns,
            "bets_left": deals.bet_limit[rows] - turns,
            "look_wait": np.maximum(deals.blind_rounds[rows] - turns, 0),
            "compare_wait": np.maximum(deals.compare_from[rows] - turns - 1, 0),
            "seen": seen,
            "place": self.places[rows, seats] * seen,
            "bonus": self.bonuses[rows, seats] * seen * RULES.ante * (deals.dealt[rows] - 1),
            "story": Story(*self._stories[rows, seats].T),
            "dealt": deals.dealt[rows],
            "rivals": rivals,
            "rivals_behind": (live & (others > seats[:, None])).sum(1),
            "rivals_seen": (live & self.seen.take(cells)).sum(1),
            "rivals_threat": threats.sum(1),
            "strongest": rival(first),
            "second": rival(second, rivals > 1),
            "weakest": rival(last),
        }
        return Turns(rows, seats, Situation(**numbers), first, last)

    def play(self, moves: Moves) -> None:
        """Make a move in each running hand."""
        (actions, operands), rows = moves, self.running
        seats = self.turn[rows]
        seen = self.seen[rows, seats]
        self._stake[rows] += operands * (actions == RAISE)
        calls = np.where(actions == COMPARE, self.deals.compare_fee[rows], actions >= CALL)
        prices = calls * self._stake[rows] * (1 + seen)
        prices = np.where(actions == ALL_IN, self._stacks(rows, seats), prices)
        told = seen & (actions >= CALL)
        self._tell(rows[told], seats[told], prices[told], actions[told] == RAISE)
        self.paid[rows, seats] += prices
        self._pot[rows] += prices
        self.seen[rows, seats] = seen | (actions == LOOK)
        self.live[rows, seats] = actions != FOLD
        if (made := actions == COMPARE).any():
            self._compare(rows[made], seats[made], operands[made])
        if (made := actions == ALL_IN).any():
            self._all_in(rows[made], seats[made])
        self._turns[rows, seats] += actions != LOOK

        live = self.live[rows]
        later = live & (np.arange(live.shape[1]) >= (seats + (actions != LOOK))[:, None])
        self.turn[rows] = turn = np.where(later.any(1), later.argmax(1), live.argmax(1))
        has_turn = self._turns[rows, turn] <= self.deals.bet_limit[rows]
        self.running = rows[has_turn & (live.sum(1) > 1)]

    def gains(self) -> Array:
        """Each seat's gain in chips, once all hands are over."""
        rows = np.arange(len(self.live))
        upset = (self.live & _is_special(self.bonuses)).any(1)[:, None] & _is_trips(self.bonuses)
        winners = np.where(self.live & ~upset, self.places, -1).argmax(1)
        due = RULES.ante * self.bonuses[rows, winners][:, None] * (self.paid > 0)
        losses = self.paid + np.minimum(due, self.deals.stacks - self.paid)
        gains: Array = -losses
        gains[rows, winners] += losses.sum(1)
        return gains

    def beats(self, rows: Array, seats: Array, others: Array) -> Array:
        """Whether each seat would win as the challenger."""
        own, other = self.bonuses[rows, seats], self.bonuses[rows, others]
        higher = self.places[rows, seats] > self.places[rows, others]
        upset = (_is_special(own) & _is_trips(other)) | (_is_trips(own) & _is_special(other))
        wins: Array = higher ^ upset
        return wins

    def _stacks(self, rows: Array, seats: Array) -> Any:
        return self.deals.stacks[rows, seats] - self.paid[rows, seats]

    def _tell(self, rows: Array, seats: Array, prices: Array, raised: Array) -> None:
        """Add a seen bet to the stories."""
        threats = (self._stories[rows, :, _THREAT] > 0) & self.live[rows]
        stories, pots = self._stories[rows, seats], prices / self._pot[rows]
        stories[:, _DEFIANCES] += threats.sum(1) > (stories[:, _THREAT] > 0)
        stories[:, _THREAT] += np.sqrt(pots) * np.where(raised, RAISE_THREAT, 1)
        stories[:, _BETS] += 1
        stories[:, _RAISES] += raised
        stories[:, _LAST_BET] = pots
        self._stories[rows, seats] = stories

    def _compare(self, rows: Array, seats: Array, others: Array) -> None:
        won = self.beats(rows, seats, others)
        winners, threats = np.where(won, seats, others), self._stories[..., _THREAT]
        self.live[rows, np.where(won, others, seats)] = False
        greater = np.maximum(threats[rows, seats], threats[rows, others])
        threats[rows, winners] = greater + WIN_THREAT
        self._stories[rows, winners, _WINS] += 1

    def _all_in(self, rows: Array, seats: Array) -> None:
        everyone = np.arange(self.live.shape[1])
        own = everyone == seats[:, None]
        beaten = self.beats(rows[:, None], seats[:, None], everyone)
        won = (own | beaten | ~self.live[rows]).all(1)
        self.live[rows] &= own == won[:, None]


def _is_special(bonuses: Array) -> Any:
    return bonuses == BONUS_ANTES[Kind.SPECIAL]


def _is_trips(bonuses: Array) -> Any:
    return bonuses == BONUS_ANTES[Kind.TRIPS]
