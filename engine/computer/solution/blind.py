"""While both players are blind nothing is hidden, so each move simply has its worth in chips."""

from engine.computer.solution.book import Book
from engine.computer.solution.duel import FOLD, LOOK, SHOWDOWN, Choice, Duel

RAISE_FACTORS = (1.4, 2, 3, 4.5, 7, 10, 15)
"""The raises that are weighed, beside the highest."""


def worths(book: Book, duel: Duel, ours: bool = True) -> dict[Choice, float]:
    """For each choice, the chips that the player to move expects from then on."""
    worth = {FOLD: 0.0, LOOK: _look(book, duel, ours)}
    if (price := duel.showdown_price) is not None:
        worth[SHOWDOWN] = (duel.pot - price) / 2
    if duel.can_bet:
        unit = duel.terms.min_bet
        stakes = [round(duel.stake * factor / unit) * unit for factor in RAISE_FACTORS]
        for bet in dict.fromkeys((duel.stay(), *map(duel.bet_near, (*stakes, duel.ceiling)))):
            worth[bet] = duel.pot - _turn(book, duel.after_bet(bet.stake), not ours)
    return worth


def _turn(book: Book, duel: Duel, ours: bool) -> float:
    if duel.is_decisive:  # So near the end, working it out is quick, and knows both stacks.
        return max(worths(book, duel, ours).values())
    return book.blind_worth(duel, ours)


def _look(book: Book, duel: Duel, ours: bool) -> float:
    if duel.is_decisive:  # The mean gain of the hands that are worth the price.
        return duel.pot**2 / (2 * (duel.pot + duel.after_look().stay_price))
    return book.look_worth(duel, ours)
