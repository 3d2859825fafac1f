"""Trains the strong player's network.

Self-play alone leaves it helpless wherever it never goes itself. So at most tables one seat is a
hunter's, who is learning all the while to beat it, and what a hunter finds it learns to answer.
"""

from functools import partial

import numpy as np
from numpy.random import Generator

from engine.computer.crowd.network import WIDTHS
from tools.crowd.arena import Arena, Moves, Player, Turns
from tools.crowd.deals import RULES, Array, varied
from tools.crowd.learner import Learner
from tools.crowd.network import Network, chances_of, draw
from tools.crowd.options import Options
from tools.crowd.rules_of_thumb import by_rules, draw_rules

ROUNDS = 2_000
HANDS = 4_000
"""In a round."""
SEATS = (3, 3, 3, 3, 3, 4, 5, 6, 6)
MORE_SEATS, MORE_SEATS_EVERY = (7, 8, 9, 10, 12), 8
"""Every so many rounds, a few larger tables are dealt too."""


DARINGS = (0.02, 0.06)
"""One for each hunter. It is like `CAUTION` but in its favour, so that it tries large pots."""
HUNT_ROUNDS = 200
"""A hunter settles on one way to win in so many rounds. Then it is stirred up to find another."""

_OPENER, _PUPIL = range(2)
GUESTS = (0.04, 0.16, 0.4, 0.4)
"""How often one seat is the pupil's like the rest, that of a player by rule, or each hunter's."""

OPENING_SHARE, OPENING_ROUNDS = 0.35, 3
"""In so many hands, that seat plays at random for about so many rounds, or until it looks."""
WILD_SHARE = 0.25
"""Of those, the share in which it goes on after the look. So any bet at all may be a bluff."""
OPENING_ODDS = np.array([1e-9, 1, 3, 1e-3, 1e-3, 0.4, 0.5, 0.5, 0.2, 0.1])[:, None]

CAUTION, SURE_POT = 0.03, 10 * RULES.ante
"""Errors grow with the pot. So this share of what it holds above `SURE_POT` counts against the
pupil, who then builds no large pot for a small edge."""
ANCHORING = 0.3


def train(seed: int, rounds: int = ROUNDS, hands: int = HANDS) -> Network:
    rng = np.random.default_rng(seed)
    pupil = Learner(Network.fresh(WIDTHS, rng), rng, ANCHORING)
    hunters = [Learner(Network.fresh(WIDTHS, rng), rng) for _ in DARINGS]
    for number in range(rounds):
        _play(rng.choice(SEATS, hands), pupil, hunters, rng)
        if not number % MORE_SEATS_EVERY:
            _play(rng.choice(MORE_SEATS, hands // 8), pupil, hunters, rng)
        left = 1 - number / rounds
        pupil.learn(rate=3e-5 + 1e-3 * left, temperature=0.012 + 0.06 * left**4)
        for index, hunter in enumerate(hunters):
            stirred = 1 - (number / HUNT_ROUNDS + index / len(hunters)) % 1
            hunter.learn(rate=5e-4 + 1.2e-3 * stirred, temperature=0.01 + 0.09 * stirred)
    return pupil.actor


def _play(dealt: Array, pupil: Learner, hunters: list[Learner], rng: Generator) -> None:
    """Play a hand for each number of seats in `dealt`."""
    arena, count = Arena(varied(dealt, rng)), len(dealt)
    players: list[Player] = [
        _at_random(count, rng),
        partial(pupil.play, arena),
        by_rules(draw_rules(count, rng), rng),
        *(partial(hunter.play, arena) for hunter in hunters),
    ]
    is_guest = np.arange(dealt.max()) == rng.integers(dealt)[:, None]
    guests = rng.choice(range(_PUPIL, len(players)), (count, 1), p=GUESTS)
    seating = np.where(is_guest, guests, _PUPIL)
    opening = rng.geometric(1 / (OPENING_ROUNDS * dealt)) * (rng.random(count) < OPENING_SHARE)
    is_wild = rng.random((count, 1)) < WILD_SHARE
    while len(arena.running):
        is_opening = is_guest & (opening[:, None] > 0) & (is_wild | ~arena.seen)
        arena.step(players, np.where(is_opening, _OPENER, seating))
        opening -= 1
    at_risk = np.clip(arena.paid.sum(1, keepdims=True) - SURE_POT, 0, 2 * arena.paid)
    pupil.look_back(arena.gains() - CAUTION * at_risk)
    for daring, hunter in zip(DARINGS, hunters, strict=True):
        hunter.look_back(arena.gains() + daring * at_risk)


def _at_random(count: int, rng: Generator) -> Player:
    """A player with a random taste in each of so many hands, who never minds the cards."""
    tastes = np.log(OPENING_ODDS) + rng.normal(size=(len(OPENING_ODDS), count))

    def play(turns: Turns) -> Moves:
        options = Options.of(turns, stretch=rng.lognormal(0, 0.25, len(turns.rows)))
        return options.moves(draw(chances_of(tastes[:, turns.rows], options.is_open), rng))

    return play
