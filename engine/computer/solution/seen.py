"""From the first look on, the player follows the real betting through the trees of the book.

A real duel lies between solved ones, and a real raise between solved sizes. The player acts as if
it had drawn lots between them. It remembers no draw, so it follows every way that the lots could
have fallen, and weighs each by how well it explains the moves that it has since made.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from operator import add, mul
from typing import NamedTuple, TypeAlias

from engine.computer.bands import EDGES, WIDTHS
from engine.computer.solution.book import Book
from engine.computer.solution.duel import FOLD, LOOK, Choice, Duel, Step
from engine.computer.solution.tree import CERTAIN, Branch, Tree

TOP_RAISE_STRETCH = 1.5
"""How much larger than it was solved the highest raise may be made, to reach the real ceiling."""
TRIFLE_POTS = 0.08
"""No hand is folded to save an all in as small as this."""

Weights: TypeAlias = Sequence[float]
"""One number for each band."""


class Line(NamedTuple):
    """One way that the lots could have fallen."""

    tree: Tree
    node: int | None
    """The last move, or None once the betting has left the tree."""
    weights: Weights
    """For each band, the chance that the lots fell this way and we played as we did."""

    @property
    def replies(self) -> Sequence[int]:
        return () if self.node is None else self.tree.replies(self.node)


class Position(NamedTuple):
    """The real duel, and where in the trees we may be."""

    duel: Duel
    ours: bool
    lines: list[Line]


def weigh(book: Book, start: Duel, ours: bool, since: tuple[Choice, ...]) -> dict[Choice, Weights]:
    """Our choices, with weights that are in proportion to their chances within each band.

    `start` is the duel just after the first look, which was `ours` or not, and `since` leads from
    there to our turn. A band that we would not have played so far has no weight anywhere.
    """
    if not since and start.is_decisive:
        price = start.stay_price
        staying = _above(price / (start.pot + price))
        return {start.stay(): staying, FOLD: [1 - share for share in staying]}
    duel, _, lines = _follow(book, start, ours, since)
    choices: dict[Choice, Weights] = {}
    for line in lines:
        for choice, (_, _, weights) in _our_moves(line, duel):
            known = choices.get(choice)
            choices[choice] = weights if known is None else list(map(add, known, weights))
    return choices


@lru_cache(32)
def _follow(book: Book, start: Duel, ours: bool, since: tuple[Choice, ...]) -> Position:
    if not since:
        trees = book.trees(start, ours) if start.bets_left else []
        return Position(start, ours, [Line(tree, 0, [w] * len(WIDTHS)) for tree, w in trees])
    duel, ours, lines = _follow(book, start, ours, since[:-1])
    made = since[-1]
    if ours:
        lines = [on for line in lines for choice, on in _our_moves(line, duel) if choice == made]
    else:
        lines = [on for line in lines for on in _their_move(line, duel, made)]
    if made == LOOK:
        return Position(duel.after_look(), ours, lines)
    return Position(duel.after_bet(made.stake), not ours, lines)


def _our_moves(line: Line, duel: Duel) -> Iterator[tuple[Choice, Line]]:
    if line.node is None or not line.replies:
        yield from _off_the_tree(line, duel)
        return
    for node, chances in zip(line.replies, line.tree.chances(line.node), strict=True):
        weights = [weight / CERTAIN for weight in map(mul, line.weights, chances)]
        yield _real_choice(line.tree, node, duel), Line(line.tree, node, weights)


def _real_choice(tree: Tree, node: int, duel: Duel) -> Choice:
    match tree.branches[node]:
        case Branch.FOLD:
            return duel.stay() if duel.stack <= TRIFLE_POTS * duel.pot else FOLD
        case Branch.LOOK:
            return LOOK
        case Branch.SHOWDOWN:
            return duel.show_down()
        case Branch.CALL:
            return duel.stay()
        case Branch.RAISE:
            return duel.bet_near(tree.size(node) * duel.pot)
        case _:
            return duel.bet_near(TOP_RAISE_STRETCH * tree.size(node) * duel.pot)


def _off_the_tree(line: Line, duel: Duel) -> Iterator[tuple[Choice, Line]]:
    """End the hand: show down the best hands that we can hold here, more of them if it is cheap."""
    if not duel.seen:
        yield LOOK, line._replace(node=None)
        return
    price = duel.showdown_price or duel.stack
    held = list(map(mul, line.weights, WIDTHS))
    to_fold, folding = sum(held) * price / (duel.pot + price), []
    for weight, mass in zip(line.weights, held, strict=True):
        folding.append(weight * min(max(to_fold / mass, 0), 1) if mass else 0)
        to_fold -= mass
    staying = [weight - folded for weight, folded in zip(line.weights, folding, strict=True)]
    yield duel.show_down(), Line(line.tree, None, staying)
    yield FOLD, Line(line.tree, None, folding)


def _their_move(line: Line, duel: Duel, made: Choice) -> Iterator[Line]:
    tree = line.tree
    if made.step is Step.LOOK:
        looks = (node for node in line.replies if tree.branches[node] == Branch.LOOK)
        yield line._replace(node=next(looks, None))
        return
    bets = [node for node in line.replies if tree.branches[node] >= Branch.CALL]
    size = made.stake / duel.pot
    if not bets or made.stake == duel.stake or size <= tree.size(bets[0]):
        yield line._replace(node=next(iter(bets), None))
        return
    for smaller, larger in pairwise(bets):
        if size < tree.size(larger):
            share = _pseudo_harmonic(
                *(duel.price_at(1) * pots for pots in (tree.size(smaller), size, tree.size(larger)))
            )
            yield Line(tree, smaller, [share * weight for weight in line.weights])
            yield Line(tree, larger, [(1 - share) * weight for weight in line.weights])
            return
    yield line._replace(node=bets[-1])


def _pseudo_harmonic(smaller: float, bet: float, larger: float) -> float:
    """How often to take a bet for the smaller of two, all in pots, so that no size gains by it."""
    return (larger - bet) * (1 + smaller) / ((larger - smaller) * (1 + bet))


def _above(place: float) -> list[float]:
    """The share of each band that lies above a percentile."""
    return [min(max((high - place) / (high - low), 0), 1) for low, high in pairwise(EDGES)]
