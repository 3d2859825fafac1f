"""A computed best response: what an opponent who knows a strategy can win from it, heads-up.

It plays the engine's own game, and asks the strategy only what it would do with each hand. The game
is far too large to search whole, so the figure is a lower bound: the exact gain of the best reply
that was found.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from math import log
from typing import TypeAlias

import numpy as np

from engine.betting import Betting
from engine.moves import Action, Move
from engine.rules import Rules
from tools.solver.deals import Deals, Floats

Policy: TypeAlias = Callable[[Betting], dict[Move, Floats]]
"""For the player to move, the chance that each class of hands makes each move."""

RAISE_RATIO = 1.27
"""From one raise that is tried to the next. Most fall between the sizes that were solved."""
RUNNERS_UP = 2
SURVEY_EFFORT = 60
SURVEY_RATIO = 1.15
"""Stakes or pots that differ by less than this are much alike to the survey."""
SURVEY_BETS = 8
"""And so are all looks with more bets left than this, if the last bet is the same player's."""


def best_response(
    policy: Policy, deals: Deals, rules: Rules, stacks: Sequence[int], effort: float
) -> list[float]:
    """The antes a hand won as the dealer, and as the first to bet. `stacks[0]` is the winner's."""
    return [
        float(Search(policy, deals).value(Betting.open(rules, dealer, stacks), effort)) / rules.ante
        for dealer in (0, 1)
    ]


class Search:
    """Seat 0 searches, and seat 1 plays the policy.

    Effort is about how many lines of play may be followed. The searcher's moves share it evenly,
    and the policy's by their chances. Where it runs out, the searcher ends the hand.

    Blind play would use it all up, so there a rough survey picks the few lines to follow.

    Values are chips, for each class that the searcher may hold, times the chance of getting there.
    """

    def __init__(self, policy: Policy, deals: Deals) -> None:
        self._policy, self._deals = policy, deals
        self._dealt = deals.chances.sum(axis=0)
        self._any_hand = np.ones_like(self._dealt)
        self._surveyed: dict[tuple[int, ...], float] = {}

    def value(self, betting: Betting, effort: float) -> float:
        """The chips that the searcher gains from a hand that has come to `betting`."""
        return float(self._values(betting, self._any_hand, effort, wide=True).sum())

    def _values(self, betting: Betting, reach: Floats, effort: float, wide: bool = False) -> Floats:
        if betting.turn == 1:
            return self._their_turn(betting, reach, effort, wide)
        ends = [self._end(betting, move, reach) for move in _endings(betting)]
        if _both_blind(betting) and effort >= 1:
            onward = [
                self._values(after, reach, effort, still)
                for after, still in self._promising(betting, wide).items()
            ]
        else:
            afters = list(_onward(betting, effort))
            onward = [self._values(after, reach, effort / len(afters)) for after in afters]
        if betting.players[0].seen:
            return reduce(np.maximum, [*ends, *onward])
        return max(*ends, *onward, key=np.sum)

    def _their_turn(self, betting: Betting, reach: Floats, effort: float, wide: bool) -> Floats:
        options = []
        for facing, moves in self._replies(betting, try_look=effort >= 1):
            values, whole = np.zeros_like(reach), reach @ self._dealt
            for move, chances in moves.items():
                if not (share := (after := reach * chances) @ self._dealt / whole):
                    continue
                if move.action in _ENDINGS:
                    values += self._end(facing, move, after)
                else:
                    values += self._values(_play(facing, move), after, effort * share, wide)
            options.append(values)
        return max(options, key=np.sum)

    def _replies(
        self, betting: Betting, try_look: bool
    ) -> Iterator[tuple[Betting, dict[Move, Floats]]]:
        """What the policy does, and what it does after a look out of turn if that differs."""
        moves = self._policy(betting)
        yield betting, moves
        if try_look and _LOOK in betting.legal_moves(0, ()):
            others = self._policy(looked := _play(betting, _LOOK))
            if others.keys() != moves.keys() or any((others[m] != moves[m]).any() for m in moves):
                yield looked, others

    def _promising(self, betting: Betting, wide: bool) -> dict[Betting, bool]:
        """Where to go on from blind play, and whether to search widely there too.

        The survey errs, so a wide search also tries its runners-up, and every look and call.
        """
        ranked = sorted(_onward(betting, np.inf), key=self._survey, reverse=True)
        if not wide:
            return dict.fromkeys(ranked[:1], False)
        has_raised = any(p.move[:2] == (0, Action.RAISE) for p in betting.history)
        return {
            after: not rank or (last is Action.CALL and not has_raised)
            for rank, after in enumerate(ranked)
            if (last := after.history[-1].move.action) is not Action.RAISE or rank <= RUNNERS_UP
        }

    def _survey(self, betting: Betting) -> float:
        """Roughly what `betting` is worth, where no seen bet has been made yet."""
        sizes = (round(log(chips, SURVEY_RATIO)) for chips in (betting.stake, betting.pot))
        left = 2 * betting.rules.bet_limit - betting.turns_taken
        if not _both_blind(betting):
            left = min(left, SURVEY_BETS + left % 2)
        key = (left, *sizes, *(player.seen for player in betting.players))
        even = betting.pot / 2 - betting.players[0].paid
        if key not in self._surveyed:
            self._surveyed[key] = (self._rough_value(betting) - even) / betting.pot
        return even + self._surveyed[key] * betting.pot

    def _rough_value(self, betting: Betting) -> float:
        if not _both_blind(betting):
            return float(self._values(betting, self._any_hand, SURVEY_EFFORT).sum())

        def after(move: Move) -> float:
            if move.action in _ENDINGS:
                return float(self._end(betting, move, self._any_hand).sum())
            return self._survey(_play(betting, move))

        if betting.turn == 0:
            return max(*map(after, _endings(betting)), *map(self._survey, _onward(betting, np.inf)))
        return sum(float(chances[0]) * after(m) for m, chances in self._policy(betting).items())

    def _end(self, betting: Betting, move: Move, reach: Floats) -> Floats:
        """The values of a move that ends the hand."""
        deals, price = self._deals, betting.price(move)
        mover_wins = deals.wins * (move.action is not Action.FOLD)
        wins = mover_wins if move.seat == 0 else deals.chances - mover_wins.T
        losses = []  # What each seat loses with each class of the winner's, the bonus included.
        for seat, player in enumerate(betting.players):
            extra = price * (seat == move.seat)
            bonus = np.minimum(deals.bonus * betting.rules.ante, player.stack - extra)
            losses.append(player.paid + extra + bonus)
        values: Floats = wins @ reach * losses[1] - (deals.chances - wins) @ (reach * losses[0])
        return values


_LOOK = Move(0, Action.LOOK)
_ENDINGS = (Action.FOLD, Action.COMPARE, Action.ALL_IN)


def _both_blind(betting: Betting) -> bool:
    return not any(player.seen for player in betting.players)


def _play(betting: Betting, move: Move) -> Betting:
    return betting.after(move, betting.price(move), ())


def _endings(betting: Betting) -> list[Move]:
    return [move for move in betting.legal_moves(0, ()) if move.action in _ENDINGS]


def _onward(betting: Betting, effort: float) -> Iterator[Betting]:
    """Where the searcher's looks and bets lead: as many of them as the effort allows."""
    legal = betting.legal_moves(0, _raises(betting, int(min(effort / 3, 99))))
    can_show_down = any(move.action in (Action.COMPARE, Action.ALL_IN) for move in legal)
    for move, price in legal.items():
        if move == _LOOK or (move.action not in _ENDINGS and (effort >= 1 or not can_show_down)):
            yield betting.after(move, price, ())


def _raises(betting: Betting, most: int) -> list[int]:
    """At most so many steps, spread from the largest to the smallest."""
    steps = betting.raise_steps(0)
    if not steps or not most:
        return []
    low, high = betting.stake + steps[0], betting.stake + steps[-1]
    count = min(most, 2 + int(log(high / low, RAISE_RATIO)))
    stakes = {round(high * (low / high) ** (step / max(count - 1, 1))) for step in range(count)}
    if count < most:  # Just too much for the other to call, or to compare, once seen.
        stakes.update(betting.players[1].stack // calls + 1 for calls in (2, 4))
    return [stake - betting.stake for stake in sorted(stakes) if low <= stake <= high]
