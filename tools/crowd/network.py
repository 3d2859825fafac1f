"""A network that can learn. Inputs and outputs have a column for each situation."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.random import Generator

from engine.computer.crowd.features import features
from engine.computer.crowd.network import WIDTHS, file_for
from engine.computer.crowd.play import RAREST, SPIRIT, is_quiet_start
from tools.crowd.arena import Moves, Player, Turns
from tools.crowd.deals import Array
from tools.crowd.options import RAISE, Options

_MOMENTUM, _MEMORY = 0.9, 0.995


class Network:
    """Layers of rectified units, trained by Adam. `numbers` are laid out as the engine's file."""

    def __init__(self, widths: Sequence[int], numbers: Array) -> None:
        self._widths, self.numbers = widths, numbers.astype("<f4")
        self._layers = self._split(self.numbers)
        self._mean, self._square = np.zeros((2, len(numbers)), np.float32)
        self._steps = 0

    @classmethod
    def fresh(cls, widths: Sequence[int], rng: Generator) -> "Network":
        """One that scores everything 0."""
        layers = [rng.normal(0, ins**-0.5, units * (ins + 1)) for ins, units in pairwise(widths)]
        return cls(widths, np.concatenate([*layers[:-1], 0 * layers[-1]]))

    def __call__(self, inputs: Array) -> Array:
        return self.activations(inputs)[-1]

    def activations(self, inputs: Array) -> list[Array]:
        """The inputs, and what each layer makes of them."""
        found = [inputs]
        for layer in self._layers:
            values = layer[:, :-1] @ found[-1]
            values += layer[:, -1:]
            if layer is not self._layers[-1]:
                np.maximum(values, 0, out=values)
            found.append(values)
        return found

    def learn(self, activations: list[Array], wanted: Array, rate: float) -> None:
        """Move the outputs a step in the direction `wanted`."""
        slope = np.empty_like(self.numbers)
        for depth, part in reversed(list(enumerate(self._split(slope)))):
            part[:, :-1], part[:, -1] = wanted @ activations[depth].T, wanted.sum(1)
            if depth:
                wanted = self._layers[depth][:, :-1].T @ wanted
                wanted *= activations[depth] > 0
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (slope - self._mean)
        # The small term keeps the averages of an idle unit from growing too tiny to be quick.
        self._mean += 1e-20
        self._square += (1 - _MEMORY) * (slope * slope + 1e-12 - self._square)
        self.numbers += rate * self._mean / np.sqrt(self._square / (1 - _MEMORY**self._steps))

    def _split(self, numbers: Array) -> list[Array]:
        shapes = [(units, ins + 1) for ins, units in pairwise(self._widths)]
        parts = np.split(numbers, np.cumsum([rows * columns for rows, columns in shapes])[:-1])
        return [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]


def shipped(dealt: int) -> Network:
    return Network(WIDTHS, np.frombuffer(file_for(dealt).read_bytes(), "<f4"))


def veterans() -> dict[str, Network]:
    """Learners that beat weaker networks. They know large pots, which a new one seldom reaches."""
    files = Path(__file__).with_name("veterans").glob("*.bin")
    return {file.stem: Network(WIDTHS, np.fromfile(file, "<f4")) for file in sorted(files)}


def inputs_of(turns: Turns) -> Array:
    return np.array(features(turns.at), np.float32)


def chances_of(scores: Array, is_open: Array, rarest: float = 0) -> Array:
    scores = np.where(is_open, scores, -np.inf)
    odds = np.exp(np.maximum(scores - scores.max(0), -30)) * is_open
    if rarest:
        odds *= odds >= rarest
    chances: Array = odds / odds.sum(0)
    return chances


def draw(chances: Array, rng: Generator) -> Array:
    upto = chances.cumsum(0)
    chosen: Array = (upto <= rng.random(chances.shape[1]) * upto[-1]).sum(0)
    return chosen


def chances_by(network: Network, turns: Turns, options: Options) -> Array:
    """The network's own, without its rarest moves."""
    return chances_of(network(inputs_of(turns)), options.is_open, RAREST)


def chances_as_strong(network: Network, turns: Turns, options: Options) -> Array:
    """With the blind raise that the strong player adds."""
    return with_spirit(chances_by(network, turns, options), turns, options, SPIRIT)


def with_spirit(chances: Array, turns: Turns, options: Options, share: float) -> Array:
    spirit = share * (is_quiet_start(turns.at) & options.is_open[RAISE])
    chances *= 1 - spirit
    chances[RAISE] += spirit
    return chances


def by_network(
    network: Network,
    rng: Generator,
    chances: Callable[[Network, Turns, Options], Array] = chances_by,
) -> Player:
    def play(turns: Turns) -> Moves:
        options = Options.of(turns)
        return options.moves(draw(chances(network, turns, options), rng))

    return play
