"""Solves every duel of the grid from the first look on, and then the blind play before it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np

from engine.computer.solution.book import LOOK_PAGES, Book, Page
from engine.computer.solution.grid import LONG, POINTS
from engine.rules import Rules
from tools.solver import habits
from tools.solver.blind import blind_shares
from tools.solver.deals import Deals, by_band
from tools.solver.doubts import look_doubt
from tools.solver.games import ANTE, Game, after_first_look, duel_at
from tools.solver.packing import tree_of
from tools.solver.regret import Forest

ITERATIONS = 330
MOST_STATES = {1: 600, 2: 3_000}
"""In a long game, for each compare fee. A cheap compare ends hands early."""
SHORT_SHARE = 0.3
"""Shorter games, which are seldom played, get this share of the iterations and of the states."""
BATCH_STATES = 50_000
"""Fewer would leave numpy waiting for Python, and more would not fit the processor's cache."""


class Look(NamedTuple):
    """A solved duel in which the player to move is the first to look."""

    tree: bytes
    share: float
    """The looker's share of the pot: the least if the look is ours, else the most."""


def solve_page(page: Page) -> list[Look]:
    """The solution at each point of the grid."""
    duels = [duel_at(point, page.compare_fee, page.bets_left) for point in POINTS]
    us, effort = 0 if page.ours else 1, 1 if page.bets_left == LONG else SHORT_SHARE
    most_states = round(effort * MOST_STATES[page.compare_fee])
    habit, looks = habits.stubborn if page.ours else habits.timid, {}
    for games in _batches(after_first_look(duel, us, most_states) for duel in dict.fromkeys(duels)):
        habitual = {1 - us: np.concatenate([habit(game) for game in games])}
        solutions = Forest(games, _deals(), ANTE).solve(round(effort * ITERATIONS), habitual)
        for game, (chances, best_replies) in zip(games, solutions, strict=True):
            theirs = best_replies[1 - us] / game[0].duel.pot
            looks[game[0].duel] = Look(tree_of(game, chances, us), theirs if us else 1 - theirs)
    return [looks[duel.after_look()] for duel in duels]


def bind(looks: Mapping[Page, Sequence[Look]]) -> Book:
    """The book: the solved looks, and blind play worked out backwards from the last bet."""
    book = Book.of({page: [look.tree for look in looks[page]] for page in looks})
    for page, (number, point) in product(LOOK_PAGES, enumerate(POINTS)):
        duel = duel_at(point, page.compare_fee, page.bets_left)
        doubt = look_doubt(duel) / duel.pot
        book.write_look(page, number, looks[page][number].share + (-doubt if page.ours else doubt))
    for page, number, share in blind_shares(book):
        book.write_blind(page, number, share)
    return book


def _batches(games: Iterable[Game]) -> Iterator[list[Game]]:
    batch: list[Game] = []
    for game in games:
        batch.append(game)
        if sum(map(len, batch)) >= BATCH_STATES:
            yield batch
            batch = []
    if batch:
        yield batch


@cache
def _deals() -> Deals:
    return by_band(Rules())
