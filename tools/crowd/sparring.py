"""One round of hands between the pupil and its guests, of whom each table has at most one."""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from tools.crowd.arena import Arena, Moves, Player, Turns
from tools.crowd.deals import RULES, Deals
from tools.crowd.learner import Learner, Pupil
from tools.crowd.network import Network, by_network, chances_of, draw
from tools.crowd.options import Options
from tools.crowd.rules_of_thumb import by_rules, draw_rules

_OPENER, _PUPIL, _BY_RULE, _VISITOR, _BULLY, _FIRST, _SECOND = range(7)
GUESTS = {_PUPIL: 0.07, _BY_RULE: 0.01, _VISITOR: 0.1, _BULLY: 0.24, _FIRST: 0.29, _SECOND: 0.29}
"""How often each has the guest's seat."""

SURE_POT = 10 * RULES.ante
OPENING_ROUNDS = 3
"""The bully's random opening lasts about so long."""
OPENING_ODDS = np.array([1e-9, 1e-6, 4, 1e-3, 1e-3, 0.3, 0.5, 0.6, 0.3, 0.1])[:, None]


class Sparring(NamedTuple):
    pupil: Pupil
    hunters: list[Learner]
    """There are three, and the first is the bully."""
    rng: Generator
    daring: float = 0.05
    """This share of what a pot holds above `SURE_POT` counts in a hunter's favour."""
    openings: float = 0.7
    """In this share of its hands, the bully first bets blind at random."""

    def play(self, deals: Deals, visitor: Network) -> None:
        """Play the hands, and have the learners look back on them. The visitor does not learn."""
        pupil, hunters, rng, daring, openings = self
        arena, dealt, count = Arena(deals), deals.dealt, len(deals.dealt)
        players: list[Player] = [
            _blind_at_random(count, rng),
            partial(pupil.play, arena),
            by_rules(draw_rules(count, rng), rng),
            by_network(visitor, rng),
            *(partial(hunter.play, arena) for hunter in hunters),
        ]
        is_guest = np.arange(dealt.max()) == rng.integers(dealt)[:, None]
        guests = rng.choice(list(GUESTS), count, p=list(GUESTS.values()))
        seating = np.where(is_guest, guests[:, None], _PUPIL)
        arena.is_guest = seating != _PUPIL
        has_opening = (guests == _BULLY) & (rng.random(count) < openings)
        opening = rng.geometric(1 / (OPENING_ROUNDS * dealt)) * has_opening
        while len(arena.running):
            is_opening = is_guest & (opening[:, None] > 0) & ~arena.seen
            arena.step(players, np.where(is_opening, _OPENER, seating))
            opening -= 1
        gains = arena.gains()
        at_risk = np.clip(arena.paid.sum(1, keepdims=True) - SURE_POT, 0, 2 * arena.paid)
        guests_gain = (gains * arena.is_guest).sum(1, keepdims=True)
        pupil.look_back(gains - pupil.temper.spite * guests_gain)
        for hunter in hunters:
            hunter.look_back(gains + daring * at_risk)


def _blind_at_random(count: int, rng: Generator) -> Player:
    """A player with a random taste in each of so many hands, who looks only when they must."""
    scores = np.log(OPENING_ODDS) + rng.normal(0, 1.5, (len(OPENING_ODDS), count))

    def play(turns: Turns) -> Moves:
        options = Options.of(turns, stretch=rng.lognormal(0, 0.25, len(turns.rows)))
        return options.moves(draw(chances_of(scores[:, turns.rows], options.is_open), rng))

    return play
