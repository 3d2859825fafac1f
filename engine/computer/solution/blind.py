"""While both players are blind nothing is hidden, so each move simply has its worth in chips."""

from collections.abc import Iterable, Sequence

from engine.computer.solution.book import Book
from engine.computer.solution.duel import FOLD, LOOK, SHOWDOWN, Choice, Duel, Step
from engine.computer.solution.grid import is_below_grid

RAISE_FACTORS = (1.4, 2, 3, 4.5, 7, 10, 15)
"""The raises that are weighed, beside the highest."""

FORCED_HORIZON = 4
"""The most turns ahead that are worked out while nobody may look."""
FORCED_HOPE = 0.25
"""How far the book's caution is then set aside. With all of it, we would fold to most raises."""

HIGH_CAP_DOUBT = 0.2
SURE_BETS = 6
"""The book errs in proportion to the top stake. Where that is higher than was solved, a blind bet
is worth less by this share of what the pot then holds above so many opening bets."""


def choose(book: Book, duel: Duel, forced: int) -> Choice:
    """Our move, with `forced` turns to go before anyone may look."""
    if not forced:
        worth = worths(book, duel)
        if is_below_grid(duel._replace(stake=duel.terms.min_bet)):
            for bet in (choice for choice in worth if choice.step is Step.BET):
                at_risk = duel.pot + bet.stake - SURE_BETS * duel.terms.min_bet
                worth[bet] -= HIGH_CAP_DOUBT * max(at_risk, 0)
    elif duel.can_bet and duel.stake == duel.terms.min_bet:
        return duel.stay()  # Ending the hand for fear of a raise would lose to all who make none.
    else:
        # A longer wait is cut short by whole rounds, so the first look stays with the same player.
        horizon = min(forced, FORCED_HORIZON - forced % 2)
        worth = _forced_worths(book, duel, True, horizon, RAISE_FACTORS)
    return max(worth, key=worth.__getitem__)


def worths(book: Book, duel: Duel, ours: bool = True) -> dict[Choice, float]:
    """For each choice, the chips that the player to move expects from then on."""
    worth = {FOLD: 0.0, LOOK: _look(book, duel, ours)} | _showdown(duel)
    for bet in _bets(duel, RAISE_FACTORS):
        worth[bet] = duel.pot - _turn(book, duel.after_bet(bet.stake), not ours)
    return worth


def _forced_worths(
    book: Book, duel: Duel, ours: bool, forced: int, factors: Sequence[float] = ()
) -> dict[Choice, float]:
    """The same before looks are allowed. Later turns weigh only the highest raise."""
    worth = {FOLD: 0.0} | _showdown(duel)
    for bet in _bets(duel, factors):
        after = duel.after_bet(bet.stake)
        if forced > 1:
            reply = max(_forced_worths(book, after, not ours, forced - 1).values())
        else:
            feared, hoped = _turn(book, after, not ours), _turn(book, after, ours)
            reply = feared + FORCED_HOPE * (hoped - feared)
        worth[bet] = duel.pot - reply
    return worth


def _showdown(duel: Duel) -> dict[Choice, float]:
    price = duel.showdown_price
    return {} if price is None else {SHOWDOWN: (duel.pot - price) / 2}


def _bets(duel: Duel, factors: Sequence[float]) -> Iterable[Choice]:
    """The call, the raises by about these factors, and the highest raise."""
    if not duel.can_bet:
        return ()
    unit = duel.terms.min_bet
    stakes = [round(duel.stake * factor / unit) * unit for factor in factors]
    return dict.fromkeys((duel.stay(), *map(duel.bet_near, (*stakes, duel.ceiling))))


def _turn(book: Book, duel: Duel, ours: bool) -> float:
    if duel.is_decisive:  # So near the end, working it out is quick, and knows both stacks.
        return max(worths(book, duel, ours).values())
    return book.blind_worth(duel, ours)


def _look(book: Book, duel: Duel, ours: bool) -> float:
    if duel.is_decisive:  # The mean gain of the hands that are worth the price.
        return duel.pot**2 / (2 * (duel.pot + duel.after_look().stay_price))
    return book.look_worth(duel, ours)
