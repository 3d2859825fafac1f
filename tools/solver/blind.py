"""Solves the play while both are blind, backwards from the last bet."""

from collections.abc import Iterator
from itertools import product

from engine.computer.solution.blind import worths
from engine.computer.solution.book import BLIND_PAGES, Book, Page
from engine.computer.solution.grid import POINTS
from tools.solver import habits
from tools.solver.doubts import turn_doubt
from tools.solver.games import duel_at


def blind_shares(looks: Book) -> Iterator[tuple[Page, int, float]]:
    """For each page and point, the share of the pot that the player to move can expect.

    It is a mean over a perfect opponent and a stubborn one, against both of whom we play alike.
    """
    perfect, stubborn = (Book(looks.data.copy()) for _ in range(2))
    odds = habits.STUBBORN_ODDS
    for page, (number, point) in product(BLIND_PAGES, enumerate(POINTS)):
        duel = duel_at(point, page.compare_fee, page.bets_left)
        safe, hoped = (worths(book, duel, page.ours) for book in (perfect, stubborn))
        if page.ours:
            best = max(safe, key=lambda choice: safe[choice] + odds * hoped[choice])
            least, likely = safe[best], hoped[best]
        else:
            timid = habits.timid_odds(duel)
            least = (max(safe.values()) + timid * habits.TIMID_SHARE * duel.pot) / (1 + timid)
            likely = sum(
                chance * hoped[choice] for choice, chance in habits.stubborn_turn(duel).items()
            )
            least, likely = least + turn_doubt(duel), likely + turn_doubt(duel)
        perfect.write_blind(page, number, least / duel.pot)
        stubborn.write_blind(page, number, likely / duel.pot)
        yield page, number, (least + odds * likely) / (1 + odds) / duel.pot
