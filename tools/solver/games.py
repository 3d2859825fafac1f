"""The games that are solved: every way to play a duel on, with a few sizes of raise."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from engine.computer.solution.duel import FOLD, LOOK, SHOWDOWN, Choice, Duel, Step, Terms
from engine.computer.solution.grid import STACKS_IN_TOPS, Point

ANTE = 1_000
TOP = 10 * ANTE
"""The top stake of a solved duel. Its ratio to the ante, the default one, sizes the bonus."""
DEEP_POTS, DEEP_STAKES = 8, 25
"""Stacks of more than both play alike, and share one solution."""
STACK_DOUBT = 0.15
"""Real stacks are not the solved ones: our all in costs this share more, and theirs less."""
RICH = 1_000 * TOP
"""The opponent may turn out to have this much, so we never count on their running out."""

THEIR_RAISES = ((0.12, 0.2, 0.33, 0.55, 0.9, 1.5, 2.6), (0.2, 0.4, 0.8, 1.6), (0.3, 0.8))
OUR_RAISES = ((0.3, 0.7), (0.5,), ())
"""The new stake in pots, for the first raise, the second, and any other, beside the highest.

Leaving out our own options costs a little. Leaving out theirs would open a hole.
"""
RAISE_LENGTH = 3
"""A raise counts as this many calls towards the length at which we end the hand."""
LEAST_RATIO = 1.3
"""A raise that is nearer than this to a call, or to the highest raise, is left out."""


class End(IntEnum):
    """How a game ends, if it does."""

    NOT_YET = 0
    FOLD = 1
    SHOWDOWN = 2


class State(NamedTuple):
    """A node of a game. Player 0 is the one to move at its start."""

    parent: int
    choice: Choice
    """The move that led here."""
    duel: Duel
    player: int
    """Who is to move, or who ended the game."""
    paid: tuple[int, int]
    """What each has paid since the start."""
    raises: int = 0
    end: End = End.NOT_YET


Game: TypeAlias = list[State]
"""Level by level, so that the moves from one state lie side by side."""
Options: TypeAlias = tuple[int | None, Iterable[int]]
"""For the player to move: the price of a showdown, if there is one, and the stakes of the bets."""


def duel_at(point: Point, compare_fee: int, bets_left: int) -> Duel:
    """The duel with these proportions, both players being blind."""
    stake, stack = round(point.stake_in_tops * TOP), round(point.stack_in_tops * TOP)
    pot, terms = round(stake / point.stake_in_pots), Terms(ANTE // 2, TOP, compare_fee)
    if stack > max(DEEP_POTS * pot, DEEP_STAKES * stake, STACKS_IN_TOPS[0] * TOP):
        stack = round(STACKS_IN_TOPS[-1] * TOP)
    return Duel(terms, pot, stake, stack, stack - stake, bets_left)


def after_first_look(duel: Duel, us: int, most_states: int) -> Game:
    """The game that follows when the player to move looks first, as player `us` will play it.

    To keep it within `most_states`, we give up betting after some length, and show down or fold.
    The opponent is never cut short, so what we win in this game we can win in the whole one.
    """
    game = _cut_at(duel, us, RAISE_LENGTH + 1)
    for length in range(RAISE_LENGTH + 2, RAISE_LENGTH * duel.bets_left):
        longer = _cut_at(duel, us, length)
        if len(longer) > most_states:
            break
        game = longer
    return game


def _cut_at(start: Duel, us: int, length: int) -> Game:
    doubt = round(STACK_DOUBT * start.stack)

    def ours(state: State) -> Options:
        duel, price = state.duel, state.duel.showdown_price
        if not duel.can_bet:
            price = duel._replace(stack=duel.stack + doubt).stay_price
        if start.bets_left - duel.bets_left + (RAISE_LENGTH - 1) * state.raises >= length:
            return price, [duel.stake] if price is None else []
        return price, _stakes(duel, OUR_RAISES, state.raises)

    def theirs(state: State) -> Options:
        duel, rich = state.duel, state.duel._replace(stack=RICH)
        price = rich.showdown_price
        if duel.stack >= 0 and not duel.can_bet:
            price = duel._replace(stack=max(duel.stack - doubt, 0)).stay_price
        return price, _stakes(rich, THEIR_RAISES, state.raises)

    return unfold(start.after_look(), lambda state: (ours if state.player == us else theirs)(state))


def _stakes(duel: Duel, menus: Sequence[Sequence[float]], raises: int) -> list[int]:
    if not duel.can_bet:
        return []
    stakes = (round(size * duel.pot) for size in menus[min(raises, len(menus) - 1)])
    lowest, highest = duel.stake * LEAST_RATIO, duel.ceiling / LEAST_RATIO
    raised = (*(stake for stake in stakes if lowest <= stake <= highest), duel.ceiling)
    return [duel.stake, *(stake for stake in raised if stake >= duel.stake + duel.terms.min_bet)]


def unfold(start: Duel, options: Callable[[State], Options]) -> Game:
    """Every way to play on from `start`."""
    game = [State(0, LOOK, start, 0, (0, 0))]
    for number, state in enumerate(game):
        _, _, duel, player, paid, raises, end = state
        if end:
            continue
        # A blind fold is never better than a look, which is free.
        if duel.seen:
            game.append(State(number, FOLD, duel, player, paid, raises, End.FOLD))
        else:
            game.append(State(number, LOOK, duel.after_look(), player, paid, raises))
        price, stakes = options(state)
        if price is not None:
            total = _add(paid, player, price)
            game.append(State(number, SHOWDOWN, duel, player, total, raises, End.SHOWDOWN))
        for stake in stakes:
            bet, total = Choice(Step.BET, stake), _add(paid, player, duel.price_at(stake))
            after, raised = duel.after_bet(stake), stake > duel.stake
            game.append(State(number, bet, after, 1 - player, total, raises + raised))
    return game


def _add(paid: tuple[int, int], player: int, price: int) -> tuple[int, int]:
    return (paid[0], paid[1] + price) if player else (paid[0] + price, paid[1])
