"""One player's strategy in one solved duel, from the first look on, and the bytes that hold it."""

import zlib
from collections.abc import Sequence
from enum import IntEnum
from itertools import accumulate
from math import log2
from typing import NamedTuple

from engine.computer.bands import WIDTHS

CERTAIN = 32
"""Chances are whole numbers out of this."""

_BANDS = len(WIDTHS)
_ONE_POT = 128
_SIZES_PER_DOUBLING = 16


class Branch(IntEnum):
    """The kinds of move in a tree."""

    FOLD = 0
    LOOK = 1
    SHOWDOWN = 2
    CALL = 3
    RAISE = 4
    TOP_RAISE = 5


class Node(NamedTuple):
    """A move in a tree."""

    branch: Branch
    size: float
    """For a bet, its stake over the pot before it."""
    replies: int
    """How many moves follow it."""
    chances: bytes
    """How often each band makes it. It is empty for the opponent's moves, and for the last of our
    own, which takes what the others leave."""


def pack(nodes: Sequence[Node]) -> bytes:
    """Compress a tree whose nodes are given level by level, starting with the first look."""
    sizes = (
        _ONE_POT + round(_SIZES_PER_DOUBLING * log2(node.size)) if node.size else 0
        for node in nodes
    )
    columns = (
        len(nodes).to_bytes(2),
        bytes(node.branch for node in nodes),
        bytes(sizes),
        bytes(node.replies for node in nodes),
        bytes(bool(node.chances) for node in nodes),
        *(node.chances for node in nodes),
    )
    return zlib.compress(b"".join(columns), 9, -zlib.MAX_WBITS)


class Tree:
    """A packed tree, opened. Nodes go by their numbers, the first look being 0."""

    def __init__(self, packed: bytes | memoryview) -> None:
        """Whatever follows the tree in `packed` is ignored."""
        data = zlib.decompress(packed, -zlib.MAX_WBITS)
        count = int.from_bytes(data[:2])
        self.branches, self._sizes, replies, has_chances = (
            data[2 + column * count : 2 + (column + 1) * count] for column in range(4)
        )
        self._chances = data[2 + 4 * count :]
        self._first_reply = list(accumulate(replies, initial=1))
        self._row = list(accumulate(has_chances, initial=0))

    def replies(self, node: int) -> range:
        return range(self._first_reply[node], self._first_reply[node + 1])

    def size(self, node: int) -> float:
        return float(2 ** ((self._sizes[node] - _ONE_POT) / _SIZES_PER_DOUBLING))

    def chances(self, node: int) -> list[Sequence[int]]:
        """How often each band makes each reply to `node`, where it is our turn."""
        *others, _ = self.replies(node)
        rows = [self._chances[_BANDS * self._row[n] : _BANDS * self._row[n + 1]] for n in others]
        return [*rows, [CERTAIN - sum(row[band] for row in rows) for band in range(_BANDS)]]
