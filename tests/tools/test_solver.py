"""The solver and the best response share no rule of the game, so each checks the other."""

from itertools import combinations

import numpy as np
import pytest

from engine import DECK, Action, Move, Rules
from engine.computer.solution.book import Page, shipped
from engine.computer.solution.duel import LOOK, SHOWDOWN, Choice, Duel, Step, Terms
from engine.computer.solution.grid import POINTS
from tools.solver.book import solve_page
from tools.solver.deals import by_band, count_deals
from tools.solver.games import duel_at, unfold
from tools.solver.regret import Forest
from tools.solver.response import best_response

SMALL = Rules(ante=2, cap=6, bet_limit=2)
"""Stakes of 1, 2 and 3, and four bets: few enough to solve with every legal move."""
STACK = 200


@pytest.fixture(scope="module")
def deals():
    return by_band(SMALL)


def every_move(state):
    duel = state.duel
    return duel.showdown_price, range(duel.stake, SMALL.max_stake + 1) if duel.can_bet else ()


def small_policy(deals, iterations):
    stack = STACK - SMALL.ante
    game = unfold(Duel(Terms.of(SMALL), 2 * SMALL.ante, 1, stack, stack, 4), every_move)
    (solved,) = Forest([game], deals, SMALL.ante).solve(iterations, {})
    moves = {}
    for number, state in enumerate(game[1:], 1):
        moves.setdefault(state.parent, {})[state.choice] = number

    def policy(betting):
        at, looked = 0, set()
        for (seat, action, _), _, stake, _ in betting.history:
            if action is Action.LOOK:
                looked.add(seat)
                continue
            if seat in looked and not game[at].duel.seen:
                at = moves[at][LOOK]
            at = moves[at][Choice(Step.BET, stake)]
        if 1 in looked and not game[at].duel.seen:
            at = moves[at][LOOK]
        return {move_of(choice, betting): solved.chances[to] for choice, to in moves[at].items()}

    return policy


def move_of(choice, betting):
    if choice.step is Step.BET:
        step = choice.stake - betting.stake
        return Move(1, Action.RAISE if step else Action.CALL, step)
    return Move(1, Action.COMPARE, 0) if choice == SHOWDOWN else Move(1, Action[choice.step.name])


@pytest.mark.tooling
def test_a_best_response_wins_nothing_in_a_small_game_once_that_is_solved(deals):
    rough, solved = (
        np.mean(best_response(small_policy(deals, iterations), deals, SMALL, [STACK] * 2, 1e4))
        for iterations in (3, 600)
    )
    assert rough > 0.1
    assert 0 <= solved < 0.002


@pytest.mark.tooling
def test_a_best_response_finds_the_squeeze_against_one_who_always_calls(deals):
    def caller(betting):
        legal = betting.legal_moves(1, ())
        stay = Move(1, Action.CALL) if Move(1, Action.CALL) in legal else Move(1, Action.COMPARE, 0)
        return {stay: np.ones(len(deals.bonus))}

    # The dealer puts in 11 antes blind, and the caller 21.5 with the compare. Ties add a little.
    dealing, _ = best_response(caller, deals, Rules(bet_limit=1), [1000, 1000], 100)
    assert dealing == pytest.approx((21.5 - 11) / 2, abs=0.03)


@pytest.mark.tooling
def test_deals_are_counted_with_no_card_in_both_hands():
    ranking = Rules().ranking
    counted = count_deals(Rules(), lambda held: held.kind)
    trips = [cards for cards in combinations(DECK, 3) if len({card.rank for card in cards}) == 1]
    pairs = [(one, other) for one in trips for other in trips if not set(one) & set(other)]
    everything = 22_100 * 18_424
    assert counted.chances[-1, -1] * everything == pytest.approx(len(pairs))
    assert counted.wins[-1, -1] * everything == pytest.approx(sum(ranking.wins(*p) for p in pairs))
    assert counted.wins[0, -1] == counted.chances[0, -1]


@pytest.mark.tooling
def test_the_shipped_book_is_what_the_solver_computes():
    page = Page(compare_fee=2, bets_left=1, ours=True)
    book = shipped()
    for point, look in zip(POINTS, solve_page(page), strict=True):
        duel = duel_at(point, page.compare_fee, page.bets_left)
        if duel.pot <= 10_000:
            assert book.look_worth(duel, ours=True) / duel.pot == pytest.approx(
                look.share, abs=0.02
            )
