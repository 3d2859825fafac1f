"""Solves many games at once by discounted counterfactual regret minimisation (DCFR).

Each array has a row for each state of every game, and a column for each class of hands. States
that are alike are updated together, so numpy does the work and Python only counts the levels.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tools.solver.deals import Deals, Floats
from tools.solver.games import End, Game

Rows: TypeAlias = NDArray[np.intp]

_TINY = np.float32(1e-20)
"""Added to every regret that counts, so that a state without any plays its moves evenly."""


class Layer(NamedTuple):
    """States of one depth with the same player, equally informed, and as many moves."""

    player: int
    seen: bool
    rows: Rows
    moves: slice
    """The rows that follow: every state's first move, then every state's second, and so on."""

    def of(self, array: Floats) -> Floats:
        """The part of `array` for the moves, indexed by move, state and class."""
        return array[self.moves].reshape(-1, len(self.rows), array.shape[1])

    def known(self, values: Floats) -> Floats:
        """`values` as the player can tell them apart: a blind one knows only their sum."""
        return values if self.seen else values.sum(axis=-1, keepdims=True)


class Payoff(NamedTuple):
    """The states in which a game ends in the same way, as one player is paid in them."""

    rows: Rows
    pots: Floats
    paid: Floats
    wins: Floats
    bonus: Floats


class Solved(NamedTuple):
    """One game's solution."""

    chances: Floats
    """For each state and class, the chance of the move that leads there."""
    best_replies: tuple[float, float]
    """The most that each player can expect, in chips, against the other's strategy."""


class Forest:
    """Several games, laid out for solving together."""

    def __init__(self, games: Sequence[Game], deals: Deals, ante: int) -> None:
        sizes = [len(game) for game in games]
        self._starts = np.cumsum([0, *sizes[:-1]])
        self._chances = deals.chances.astype(np.float32)
        self._shape = (sum(sizes), len(deals.chances))
        parent, player, seen, end, paid_0, paid_1 = np.array(
            [(s.parent, s.player, s.duel.seen, s.end, *s.paid) for game in games for s in game]
        ).T
        self._row_of = self._lay_out(parent + np.repeat(self._starts, sizes), player, seen)
        pots = np.repeat([game[0].duel.pot for game in games], sizes) + paid_0 + paid_1
        self._payoffs: tuple[list[Payoff], list[Payoff]] = ([], [])
        for way, ender in ((way, ender) for way in (End.FOLD, End.SHOWDOWN) for ender in (0, 1)):
            states = np.flatnonzero((end == way) & (player == ender))
            ender_wins = deals.wins * (way is End.SHOWDOWN)
            for payee, paid in enumerate((paid_0, paid_1)):
                wins = ender_wins if payee == ender else deals.chances - ender_wins.T
                bonus = ante * (deals.bonus[:, None] * wins - deals.bonus * (deals.chances - wins))
                arrays = (pots[states, None], paid[states, None], wins.T, bonus.T)
                floats = (np.ascontiguousarray(array, np.float32) for array in arrays)
                self._payoffs[payee].append(Payoff(self._row_of[states], *floats))

    def solve(self, iterations: int, habits: Mapping[int, Floats]) -> list[Solved]:
        """Solve each game.

        A player in `habits` is sometimes replaced by one whose play is fixed. It has, for each
        state and class, the odds that this one is playing and makes the moves that lead there.
        """
        strategy, regrets, average = (np.zeros(self._shape, np.float32) for _ in range(3))
        state_at = np.argsort(self._row_of)
        habitual = {player: odds[state_at].astype(np.float32) for player, odds in habits.items()}

        def learn(layer: Layer, values: Floats) -> Floats:
            chances = layer.of(strategy)
            expected: Floats = np.einsum("msc,msc->sc", chances, values)
            regret = layer.of(regrets)[..., : None if layer.seen else 1]
            regret += layer.known(values - expected)
            positive = np.maximum(regret, _TINY)
            regret *= 0.5  # Negative regrets are halved, and positive ones fade ever more slowly.
            regret += positive * np.float32(kept - 0.5)
            np.divide(positive, positive.sum(axis=0), out=chances)
            return expected

        for layer in self._layers:
            layer.of(strategy)[:] = 1 / len(layer.of(strategy))
        for iteration in range(1, iterations + 1):
            kept = iteration**2 / (iteration**2 + 1)
            for player in (0, 1):
                reach = self._reach(strategy, 1 - player)
                if 3 * iteration > iterations:  # The first third would only blur the average.
                    for layer in self._layers_of(1 - player):
                        average[layer.moves] += np.float32(iteration**3) * reach[layer.moves]
                if 1 - player in habitual:
                    reach += habitual[1 - player]
                self._values(reach, player, learn)

        for layer in self._layers:
            played = layer.of(average) + _TINY
            np.divide(played, played.sum(axis=0), out=layer.of(strategy))
        replies = [self._values(self._reach(strategy, 1 - p), p, _best) for p in (0, 1)]
        chances = np.split(strategy[self._row_of], self._starts[1:])
        return [Solved(rows, (a, b)) for rows, a, b in zip(chances, *replies, strict=True)]

    def _lay_out(self, parent: Rows, player: Rows, seen: Rows) -> Rows:
        """Sort the states into layers, and return the row that each state gets."""
        parent[self._starts] = len(parent)
        degree = np.bincount(parent)[:-1]
        first = np.full(len(parent) + 1, len(parent))
        np.minimum.at(first, parent, np.arange(len(parent)))
        row_of = np.empty(len(parent), np.intp)
        row_of[self._starts] = np.arange(used := len(self._starts))
        self._layers: list[Layer] = []
        level = self._starts
        while len(level := level[degree[level] > 0]):
            traits = np.stack([player[level], seen[level], degree[level]], axis=1)
            following = []
            for who, knows, moves in np.unique(traits, axis=0):
                states = level[(traits == (who, knows, moves)).all(axis=1)]
                after = (first[states] + np.arange(moves)[:, None]).ravel()
                rows = slice(used, used := used + len(after))
                row_of[after] = np.arange(rows.start, rows.stop)
                self._layers.append(Layer(int(who), bool(knows), row_of[states], rows))
                following.append(after)
            level = np.concatenate(following)
        return row_of

    def _layers_of(self, player: int) -> list[Layer]:
        return [layer for layer in self._layers if layer.player == player]

    def _reach(self, strategy: Floats, player: int) -> Floats:
        """The chance that `player` makes the moves that lead to each state."""
        reach = np.empty(self._shape, np.float32)
        reach[: len(self._starts)] = 1
        for layer in self._layers:
            before = reach.take(layer.rows, axis=0)
            if layer.player == player:
                np.multiply(before, layer.of(strategy), out=layer.of(reach))
            else:
                layer.of(reach)[:] = before
        return reach

    def _values(
        self, reach: Floats, player: int, choose: Callable[[Layer, Floats], Floats]
    ) -> list[float]:
        """What `player` expects in each game, against an opponent with this `reach`."""
        values = np.empty(self._shape, np.float32)
        for rows, pots, paid, wins, bonus in self._payoffs[player]:
            other = reach.take(rows, axis=0)
            values[rows] = other @ wins * pots - other @ self._chances * paid + other @ bonus
        for layer in reversed(self._layers):
            after = layer.of(values)
            values[layer.rows] = choose(layer, after) if layer.player == player else after.sum(0)
        return [float(game.sum()) for game in values[: len(self._starts)]]


def _best(layer: Layer, values: Floats) -> Floats:
    return np.take_along_axis(values, layer.known(values).argmax(axis=0)[None], axis=0)[0]
