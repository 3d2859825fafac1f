"""The last stage of training, which stops the small leaks in everyday pots.

In the contests before it the hunters are wild and keep beginning again, so the pupil learns to call
them too often. Here they play only to win and are never replaced. The pupil changes far more slowly
than they do, so that it always meets nearly the best answer to its play.
"""

from itertools import cycle

import numpy as np

from engine.computer.crowd.network import WIDTHS
from tools.crowd.deals import plain, varied
from tools.crowd.learner import Learner, Pupil
from tools.crowd.network import Network, veterans
from tools.crowd.sparring import Sparring
from tools.crowd.tastes import Temper

HUNTERS = ("first-3", "first-6", "second-6")
"""The veterans that they begin as."""
VARIED_SHARE = 0.3
"""The share of rounds with varied rules and stacks. The rest are at the default table."""
WARM_UP = 120
"""For so many rounds the pupil stays as it is, while the critics learn and the hunters settle."""
PUPIL_RATE, HUNTER_RATE = 2e-5, 6e-4
CRITIC_HASTE = 15
"""The pupil's critic must keep up with the hunters, or it teaches bluffs that no longer work."""
TEMPERATURE = 0.012
ANCHOR_DRIFT, AVERAGING = 0.02, 0.01


def polish(
    network: Network, temper: Temper, seats: tuple[int, ...], rounds: int, seed: int, hands: int
) -> Network:
    rng, average = np.random.default_rng(seed + 2), network.numbers.copy()
    pupil = Pupil(Network(WIDTHS, average), rng, temper, ANCHOR_DRIFT)
    hunters = [Learner(veterans()[name], rng) for name in HUNTERS]
    sparring = Sparring(pupil, hunters, rng, daring=0.03, openings=0.3)
    for number, visitor in zip(range(rounds), cycle(veterans().values())):
        deal = varied if rng.random() < VARIED_SHARE else plain
        sparring.play(deal(rng.choice(seats, hands), rng), visitor)
        pupil.learn(PUPIL_RATE, TEMPERATURE, curiosity=0.02, haste=CRITIC_HASTE)
        if fresh := max(1 - number / WARM_UP, 0):
            pupil.return_to(average)
        average += AVERAGING * (pupil.actor.numbers - average)
        for hunter in hunters:
            hunter.learn(HUNTER_RATE + 8e-4 * fresh, TEMPERATURE + 0.06 * fresh, curiosity=0.03)
    return Network(WIDTHS, average)
