"""The trained networks, and the files that hold them. `make solution` writes the files."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import pairwise
from operator import mul
from struct import iter_unpack
from typing import TypeAlias

WIDTHS = (57, 96, 64, 10)
"""The inputs, two hidden layers, and a score for each option."""

Layer: TypeAlias = Sequence[tuple[Sequence[float], float]]


def file_for(dealt: int) -> Traversable:
    """Little-endian 32-bit floats: layer by layer, each unit's weights and then its bias."""
    return files(__package__) / _name_for(dealt)


def scores(dealt: int, inputs: Sequence[float]) -> list[float]:
    """For each option, the logarithm of its chance, give or take a constant."""
    *hidden, last = _layers(_name_for(dealt))
    for layer in hidden:
        inputs = [max(value, 0.0) for value in _apply(layer, inputs)]
    return _apply(last, inputs)


def _name_for(dealt: int) -> str:
    return "three.bin" if dealt == 3 else "more.bin"


def _apply(layer: Layer, inputs: Sequence[float]) -> list[float]:
    return [sum(map(mul, weights, inputs), bias) for weights, bias in layer]


@cache
def _layers(name: str) -> list[Layer]:
    data, start = (files(__package__) / name).read_bytes(), 0
    layers: list[Layer] = []
    for inputs, units in pairwise(WIDTHS):
        rows = data[start : (start := start + 4 * (inputs + 1) * units)]
        layers.append([(row[:-1], row[-1]) for row in iter_unpack(f"<{inputs + 1}f", rows)])
    return layers
