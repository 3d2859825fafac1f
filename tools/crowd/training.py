"""Trains the strong player's network.

Self-play alone leaves it helpless wherever it never goes itself. So at most tables one seat is a
hunter's, who learns only to beat it, and what a hunter finds the pupil learns to answer. Two
hunters are copies of the pupil, made afresh from time to time, and find its small leaks. The third
is a bully, who lives all through the training and comes to know the large pots.
"""

from functools import partial

import numpy as np
from numpy.random import Generator

from engine.computer.crowd.network import WIDTHS
from tools.crowd import tastes
from tools.crowd.arena import Arena, Moves, Player, Turns
from tools.crowd.deals import RULES, Array, varied
from tools.crowd.learner import Learner
from tools.crowd.network import Network, by_network, chances_of, draw
from tools.crowd.options import Options
from tools.crowd.rules_of_thumb import by_rules, draw_rules

ROUNDS = 800
HANDS = 8_000
"""In a round."""
SEATS = (3, 3, 3, 4, 5, 6, 6, 6, 6)
MORE_SEATS, MORE_SEATS_EVERY = (7, 8, 9, 10, 12), 8
"""Every so many rounds, a few larger tables are dealt too."""

HUNT_ROUNDS = 150
"""A hunter settles on one way to win in so many rounds. Then it starts to look for another."""
LARGE_TABLE = 5
"""One copy hunts at tables of so many seats and more, and the other at the smaller ones."""
DARING, SURE_POT = 0.03, 10 * RULES.ante
"""This share of what a pot holds above `SURE_POT` counts in a hunter's favour."""
WILDNESS = (0.07, 0.03, 0.18)
"""The share of each hunter's moves that are random, so that any bet at all may be a bluff."""

_OPENER, _PUPIL, _BY_RULE, _RETIRED, _BULLY, _COPY = range(6)
GUESTS = {_PUPIL: 0.03, _BY_RULE: 0.02, _RETIRED: 0.08, _BULLY: 0.4, _COPY: 0.47}
"""How often each has the guest's seat. A copy that has retired still visits for a while."""
VISITORS = 4

OPENING_SHARE, OPENING_ROUNDS = 0.7, 3
"""In so many of its hands, the bully first bets blind at random, for about so many rounds."""
OPENING_ODDS = np.array([1e-9, 1e-6, 4, 1e-3, 1e-3, 0.3, 0.5, 0.6, 0.3, 0.1])[:, None]

ANCHORING = 0.3
AVERAGING = 0.02
"""The network that ships follows the pupil by this share of the way in each round."""


def train(seed: int, rounds: int = ROUNDS, hands: int = HANDS) -> Network:
    rng = np.random.default_rng(seed)
    pupil = Learner(Network.fresh(WIDTHS, rng), rng, tastes.wary, ANCHORING)
    hunters = [pupil.copy(each) for each in (tastes.bullying, tastes.bluffing, tastes.bluffing)]
    retired, average = [hunters[0].actor], pupil.actor.numbers.copy()
    for number in range(rounds):
        visitor = retired[rng.integers(len(retired))]
        _play(rng.choice(SEATS, hands), pupil, hunters, visitor, rng)
        if not number % MORE_SEATS_EVERY:
            _play(rng.choice(MORE_SEATS, hands // 8), pupil, hunters, visitor, rng)
        left = 1 - number / rounds
        pupil.learn(3e-5 + 1e-3 * left, 0.012 + 0.06 * left**4, curiosity=0.002 + 0.06 * left**2)
        average += AVERAGING * (pupil.actor.numbers - average)
        for index, hunter in enumerate(hunters):
            age = (number + index * HUNT_ROUNDS // len(hunters)) % HUNT_ROUNDS
            fresh = 1 - age / HUNT_ROUNDS
            hunter.learn(3e-4 + 1.2e-3 * fresh, 0.005 + 0.08 * fresh**2, WILDNESS[index])
            if index and age == HUNT_ROUNDS - 1:
                retired = [*retired, hunter.actor][-VISITORS:]
                hunters[index] = pupil.copy(tastes.bluffing)
    return Network(WIDTHS, average)


def _play(
    dealt: Array, pupil: Learner, hunters: list[Learner], retired: Network, rng: Generator
) -> None:
    """Play a hand for each number of seats in `dealt`."""
    arena, count = Arena(varied(dealt, rng)), len(dealt)
    players: list[Player] = [
        _blind_at_random(count, rng),
        partial(pupil.play, arena),
        by_rules(draw_rules(count, rng), rng),
        by_network(retired, rng),
        *(partial(hunter.play, arena) for hunter in hunters),
    ]
    is_guest = np.arange(dealt.max()) == rng.integers(dealt)[:, None]
    guests = rng.choice(list(GUESTS), count, p=list(GUESTS.values()))
    guests += (guests == _COPY) & (dealt >= LARGE_TABLE)
    seating = np.where(is_guest, guests[:, None], _PUPIL)
    has_opening = (guests == _BULLY) & (rng.random(count) < OPENING_SHARE)
    opening = rng.geometric(1 / (OPENING_ROUNDS * dealt)) * has_opening
    while len(arena.running):
        is_opening = is_guest & (opening[:, None] > 0) & ~arena.seen
        arena.step(players, np.where(is_opening, _OPENER, seating))
        opening -= 1
    gains = arena.gains()
    at_risk = np.clip(arena.paid.sum(1, keepdims=True) - SURE_POT, 0, 2 * arena.paid)
    pupil.look_back(gains)
    for hunter in hunters:
        hunter.look_back(gains + DARING * at_risk)


def _blind_at_random(count: int, rng: Generator) -> Player:
    """A player with a random taste in each of so many hands, who looks only when they must."""
    scores = np.log(OPENING_ODDS) + rng.normal(0, 1.5, (len(OPENING_ODDS), count))

    def play(turns: Turns) -> Moves:
        options = Options.of(turns, stretch=rng.lognormal(0, 0.25, len(turns.rows)))
        return options.moves(draw(chances_of(scores[:, turns.rows], options.is_open), rng))

    return play
