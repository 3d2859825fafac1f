"""Trains the strong player's networks.

Self-play alone leaves one helpless wherever it never goes itself. So at most tables one seat is a
hunter's, who learns only to beat it, and what a hunter finds the pupil learns to answer. Two
hunters begin again from time to time, as a copy of the pupil or of an earlier hunter. The third is
a bully, who lives all through the training and comes to know the large pots.
"""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.computer.crowd.network import WIDTHS
from tools.crowd import tastes
from tools.crowd.deals import Array, varied
from tools.crowd.learner import Learner, Pupil
from tools.crowd.network import Network, veterans
from tools.crowd.polish import polish
from tools.crowd.sparring import Sparring
from tools.crowd.tastes import Temper


class Drill(NamedTuple):
    """A second, shorter contest, which closes the holes that the first leaves in large pots."""

    rounds: int
    pace: float
    """How freely the pupil changes at first, where the first contest begins at 1."""
    temper: Temper
    hunters: tuple[str, str, str]
    """The veterans that they begin as. The first is the bully."""


class Course(NamedTuple):
    """How one network is trained."""

    rounds: int
    seats: tuple[int, ...]
    rare_seats: tuple[int, ...]
    temper: Temper
    drill: Drill
    polish_rounds: int = 0


TOLL, PRIDE = 0.13, 0.33
CAUTIOUS = Temper(1.9 * TOLL, 1.9 * PRIDE)
"""A larger table has more ways to be outplayed."""
COURSES = (
    Course(
        rounds=2_600,
        seats=(3,),
        rare_seats=(),
        temper=Temper(toll=0.15, pride=0.4, spite=0.7, spirit=0.07),
        drill=Drill(
            rounds=1_100,
            pace=0.1,
            temper=Temper(1.1 * TOLL, 1.1 * PRIDE, playfulness=0.5, spite=1.2),
            hunters=("first-6", "first-3", "second-3"),
        ),
        polish_rounds=900,
    ),
    Course(
        rounds=2_200,
        seats=(4, 5, 6, 6, 6),
        rare_seats=(7, 8, 9, 10, 12),
        temper=CAUTIOUS,
        drill=Drill(600, 0.35, CAUTIOUS, hunters=("second-6", "first-6", "second-6")),
    ),
)
HANDS = 8_000
"""In a round."""
RARE_EVERY = 8
"""Every so many rounds, an eighth as many hands are dealt at the rare tables too."""

HUNT_ROUNDS = 120
"""A hunter settles on one way to win in so many rounds. Then it starts to look for another."""
AS_PUPIL = 0.35
"""How often it begins as the pupil. A copy of that finds only the small leaks."""
WILDNESS = (0.07, 0.03, 0.12)
"""The share of each hunter's moves that are random, so that any bet at all may be a bluff."""

AVERAGING = 0.006
"""The network that ships follows the pupil by this share of the way in each round."""
WARM_UP = 0.06
"""The share of a drill in which the pupil stays as it is, while its new critic learns."""

_HUNTERS_TASTES = (tastes.bullying, tastes.bluffing, tastes.bluffing)


def train(course: Course, seed: int, hands: int = HANDS) -> Network:
    rng = np.random.default_rng(seed)
    pupil = Pupil(Network.fresh(WIDTHS, rng), rng, course.temper)
    hunters = [pupil.copy(taste) for taste in _HUNTERS_TASTES]
    paces = 1 - np.arange(course.rounds) / course.rounds
    network = drill(course, _contest(course, pupil, hunters, paces, hands, rng), seed, hands)
    return polish(network, course.drill.temper, course.seats, course.polish_rounds, seed, hands)


def drill(course: Course, network: Network, seed: int, hands: int = HANDS) -> Network:
    rng = np.random.default_rng([seed, 1])
    rounds, pace, temper, names = course.drill
    starts = zip(names, _HUNTERS_TASTES, strict=True)
    hunters = [Learner(veterans()[name], rng, taste) for name, taste in starts]
    pupil, paces = Pupil(network, rng, temper), pace * (1 - np.arange(rounds) / rounds)
    return _contest(course, pupil, hunters, paces, hands, rng, int(WARM_UP * rounds))


def _contest(
    course: Course,
    pupil: Pupil,
    hunters: list[Learner],
    paces: Array,
    hands: int,
    rng: Generator,
    warm_up: int = 0,
) -> Network:
    """Play a round for each of `paces`, which say from 1 to 0 how freely the pupil changes."""
    sparring = Sparring(pupil, hunters, rng)
    retired, average = hunters[:1], pupil.actor.numbers.copy()
    for number, left in enumerate(paces.tolist()):
        visitor = retired[rng.integers(len(retired))].actor
        sparring.play(varied(rng.choice(course.seats, hands), rng), visitor)
        if course.rare_seats and not number % RARE_EVERY:
            sparring.play(varied(rng.choice(course.rare_seats, hands // 8), rng), visitor)
        pupil.learn(3e-5 + 5e-4 * left, 0.012 + 0.06 * left**4, curiosity=0.002 + 0.06 * left**2)
        if number < warm_up:
            pupil.actor.numbers[:] = average
        average += AVERAGING * (pupil.actor.numbers - average)
        for index, hunter in enumerate(hunters):
            age = (number + index * HUNT_ROUNDS // len(hunters)) % HUNT_ROUNDS
            fresh = 1 - age / HUNT_ROUNDS
            hunter.learn(3e-4 + 1.2e-3 * fresh, 0.005 + 0.08 * fresh**2, WILDNESS[index])
            if index and age == HUNT_ROUNDS - 1:
                retired += [hunter, hunters[0].copy(tastes.plain)]
                parent = pupil if rng.random() < AS_PUPIL else retired[rng.integers(len(retired))]
                hunters[index] = parent.copy(tastes.bluffing)
    return Network(WIDTHS, average)
