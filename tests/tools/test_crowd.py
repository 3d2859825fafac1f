"""The arena repeats the engine in arrays. What is measured there counts only if the two agree."""

import numpy as np
import pytest

from engine import Move, settle
from engine.computer import STRATEGIES
from engine.computer.crowd.features import features
from engine.computer.crowd.network import WIDTHS
from engine.computer.crowd.situation import size_up
from engine.computer.strong import strong_chances
from tools.crowd import polish
from tools.crowd.arena import ACTIONS, Arena
from tools.crowd.deals import plain, varied
from tools.crowd.network import Network, by_network, chances_as_strong, inputs_of, shipped
from tools.crowd.options import Options
from tools.crowd.refereed import Refereed
from tools.crowd.rules_of_thumb import Rule, by_rules, draw_rules
from tools.crowd.search import Search, engine_rivals, network_rivals
from tools.crowd.training import COURSES, train

TIGHT = Rule(*[0] * len(Rule._fields))._replace(plays=0.1, patience=1)
"""It looks at once, and folds nine hands in ten."""


def mixed_play(count, watch, seats=(3, 3, 4, 6, 12)):
    """An arena after hands of every kind. `watch` has seen it before each move."""
    rng = np.random.default_rng(1)
    arena = Refereed(varied(rng.choice(seats, count), rng))
    players = [by_rules(draw_rules(count, rng), rng), by_network(Network.fresh(WIDTHS, rng), rng)]
    seating = rng.random(arena.live.shape) < 0.3
    while len(arena.running):
        watch(arena, arena.turns(arena.running))
        arena.step(players, seating)
    return arena


def test_the_arena_plays_and_pays_as_the_engine_does():
    arena = mixed_play(400, lambda arena, turns: None)
    for hand, gains in zip(arena.hands, arena.gains().tolist(), strict=True):
        seats = len(hand.cards)
        assert (*settle(hand, [0] * seats).net, *[0] * (12 - seats)) == tuple(gains)
    assert len({hand.outcome.ending for hand in arena.hands}) == 4


@pytest.mark.parametrize("seats", [(3,), (4, 6, 12)])
def test_a_network_sees_and_plays_in_the_arena_as_strong_does_in_the_engine(seats):
    network, actions = shipped(seats[0]), set()

    def check(arena, turns):
        options, inputs = Options.of(turns), inputs_of(turns)
        chances = chances_as_strong(network, turns, options)
        moves = [options.moves(np.full(len(turns.rows), option)) for option in range(WIDTHS[-1])]
        for column, decision in enumerate(arena.decisions(turns)):
            assert np.allclose(inputs[:, column], features(size_up(decision)[0]), atol=1e-5)
            expected = {
                Move(decision.seat, ACTIONS[made.actions[column]], made.operands[column]): chance
                for made, chance in zip(moves, chances[:, column], strict=True)
                if chance
            }
            assert strong_chances(decision) == pytest.approx(expected, abs=1e-4)
            actions.update(move.action for move in expected)

    mixed_play(30, check, seats)
    assert actions == set(ACTIONS)


def search_against(rivals, seats=3):
    rng = np.random.default_rng(2)
    return Search(rivals, lambda count: plain(np.full(count, seats), rng), rng)


def tight_rivals(deals, rng):
    return Arena(deals), by_rules(np.tile(TIGHT, (len(deals.dealt), 1)), rng)


@pytest.mark.tooling
def test_both_searches_find_that_a_table_folds_too_much():
    search = search_against(tight_rivals)
    assert search.score_rule(TIGHT, 4_000).antes_per_hand < 0.2
    assert search.score_rule(search.best_rule(32, 20_000), 4_000).antes_per_hand > 1
    start = Network.fresh(WIDTHS, search.rng)
    before = search.score_network(start, 4_000)
    after = search.score_network(search.best_network(start, 120_000), 4_000)
    assert after.antes_per_hand - after.ci95 > before.antes_per_hand + before.ci95


@pytest.mark.parametrize("seats", [3, 6])
def test_looking_and_raising_most_of_the_pot_with_any_cards_loses_to_strong(seats):
    bluffer = TIGHT._replace(bluffs=1, raise_pots=0.3)
    won, ci95 = search_against(network_rivals(shipped(seats)), seats).score_rule(bluffer, 40_000)
    assert won + ci95 < 0


@pytest.mark.tooling
def test_a_search_can_sit_among_the_engines_own_players():
    search = search_against(engine_rivals(STRATEGIES["tight"]))
    won, ci95 = search.score_rule(TIGHT._replace(blind_turns=1, look_threat=99), 500)
    assert won > ci95


@pytest.mark.tooling
def test_training_is_seeded():
    course = COURSES[-1]._replace(rounds=2, drill=COURSES[-1].drill._replace(rounds=1))
    first, again, other = (train(course, seed, hands=80).numbers.tobytes() for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.tooling
def test_the_polish_is_seeded_and_leaves_the_network_alone_until_it_has_warmed_up(monkeypatch):
    monkeypatch.setattr(polish, "WARM_UP", 2)

    def polished(rounds, seed):
        return polish.polish(
            shipped(3), COURSES[0].temper, (3,), rounds, seed, 80
        ).numbers.tobytes()

    assert polished(2, 1) == shipped(3).numbers.tobytes()
    assert polished(4, 1) == polished(4, 1) != polished(4, 2)
