"""The file that holds the solution. It is read as it lies, so opening it costs next to nothing.

In order, it has what looking is worth, what a turn is worth while both are blind, where each tree
starts, and the trees. The first three have an entry for each `Page` and each point of the grid.
"""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files
from itertools import accumulate, product
from struct import Struct
from typing import NamedTuple

from engine.computer.solution.duel import Duel
from engine.computer.solution.grid import BLIND_HORIZON, POINTS, neighbours, solved_length
from engine.computer.solution.tree import Tree

FILE = files(__package__) / "book.bin"


class Page(NamedTuple):
    """The duels that differ only in their proportions."""

    compare_fee: int
    bets_left: int
    ours: bool
    """Whether it is our turn. We count on less than an even opponent would get, and grant more."""

    @property
    def stand_in(self) -> "Page":
        """The page whose looks are solved in place of this one's."""
        return self._replace(bets_left=solved_length(self.bets_left, self.ours))


def _numbered(pages: Iterable[Page]) -> dict[Page, int]:
    """The number of each page's first entry."""
    return {page: number * len(POINTS) for number, page in enumerate(dict.fromkeys(pages))}


BLIND_PAGES = _numbered(
    map(Page._make, product((1, 2), range(1, BLIND_HORIZON + 1), (False, True)))
)
LOOK_PAGES = _numbered(page.stand_in for page in BLIND_PAGES)

_SHARE = Struct("<e")
_OFFSET = Struct("<I")
_TREE_COUNT = len(LOOK_PAGES) * len(POINTS)
_BLIND_START = _SHARE.size * _TREE_COUNT
_OFFSETS_START = _BLIND_START + _SHARE.size * len(BLIND_PAGES) * len(POINTS)
_TREES_START = _OFFSETS_START + _OFFSET.size * _TREE_COUNT
_OPEN_TREES = 64


class Book:
    """The solution. What a duel is worth is what the player to move expects from then on."""

    def __init__(self, data: bytearray) -> None:
        self.data = data
        self._tree = lru_cache(_OPEN_TREES)(self._open)

    @classmethod
    def of(cls, trees: Mapping[Page, Sequence[bytes]]) -> "Book":
        """A book of these packed trees, with every worth still to be written."""
        packed = [tree for page in LOOK_PAGES for tree in trees[page]]
        distinct = dict.fromkeys(packed)
        starts = accumulate(map(len, distinct), initial=_TREES_START)
        start_of = dict(zip(distinct, starts, strict=False))
        offsets = (_OFFSET.pack(start_of[tree]) for tree in packed)
        return cls(bytearray(_OFFSETS_START) + b"".join((*offsets, *distinct)))

    def write_look(self, page: Page, point: int, share: float) -> None:
        self._write(_SHARE.size * (LOOK_PAGES[page] + point), share)

    def write_blind(self, page: Page, point: int, share: float) -> None:
        self._write(_BLIND_START + _SHARE.size * (BLIND_PAGES[page] + point), share)

    def look_worth(self, duel: Duel, ours: bool) -> float:
        """The chips to expect from being the first to look."""
        return self._read(_SHARE.size * _look_page(duel, ours), duel)

    def blind_worth(self, duel: Duel, ours: bool) -> float:
        """The chips to expect from a turn while both are blind."""
        # A longer game is cut short by whole rounds, so the last bet stays with the same player.
        bets_left = min(duel.bets_left, BLIND_HORIZON - duel.bets_left % 2)
        page = BLIND_PAGES[Page(duel.terms.compare_fee, bets_left, ours)]
        return self._read(_BLIND_START + _SHARE.size * page, duel)

    def trees(self, duel: Duel, ours: bool) -> list[tuple[Tree, float]]:
        """Our strategies, each with its weight, for when the player to move is first to look."""
        page = _look_page(duel, ours)
        # Our own stack says how long we must go on paying, however short the other's is.
        stack = duel.stack if ours else duel.other_stack + duel.stake
        duel = duel._replace(stack=stack, other_stack=stack - duel.stake)
        return [(self._tree(page + point), weight) for point, weight in neighbours(duel)]

    def _write(self, offset: int, share: float) -> None:
        _SHARE.pack_into(self.data, offset, share)

    def _read(self, start: int, duel: Duel) -> float:
        share: float = sum(
            weight * _SHARE.unpack_from(self.data, start + _SHARE.size * point)[0]
            for point, weight in neighbours(duel)
        )
        return duel.pot * share

    def _open(self, number: int) -> Tree:
        (start,) = _OFFSET.unpack_from(self.data, _OFFSETS_START + _OFFSET.size * number)
        return Tree(memoryview(self.data)[start:])


def _look_page(duel: Duel, ours: bool) -> int:
    return LOOK_PAGES[Page(duel.terms.compare_fee, duel.bets_left, ours).stand_in]


@cache
def shipped() -> Book:
    """The book that comes with the package, read when it is first wanted."""
    return Book(bytearray(FILE.read_bytes()))
