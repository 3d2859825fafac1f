"""Learns to win in the arena, by policy gradient with a critic.

The actor is the network that plays. The critic sees every card, and says what each option is worth,
which takes most of the luck out of the lesson. It only teaches, and is thrown away afterwards.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.computer.crowd.network import WIDTHS
from engine.computer.crowd.play import RAREST
from tools.crowd import tastes
from tools.crowd.arena import Arena, Moves, Turns
from tools.crowd.deals import RULES, Array
from tools.crowd.network import Network, chances_of, draw, inputs_of, with_spirit
from tools.crowd.options import Options
from tools.crowd.tastes import Taste, Temper

CRITIC_WIDTHS = (WIDTHS[0] + 16, 96, 64, WIDTHS[-1])
CRITIC_HASTE = 2
"""Its rate of learning, over the actor's."""
BATCH = 768
TRACE = 0.7
"""How far what really followed a move counts, beside the critic's view of the next decision."""
LEANINGS = np.log([1, 1, 1, 0.3, 0.3, 0.4, 0.3, 0.2, 0.1, 0.05], dtype=np.float32)[:, None]
"""Between options that are worth the same, it chooses in these proportions."""
SMALL_POT, LARGE_POT = 6 * RULES.ante, 100 * RULES.ante
CURIOSITY = 0.05
"""The share of its moves that it makes at random, to learn what they are worth."""
BLUR = 0.04
"""The like share with which it weighs the options in a lesson, so that each has some pull."""
FLOOR, FLOOR_LIFT = 6, 0.3
"""A score that falls so far below the best is lifted, since it could never come back otherwise."""
ANCHORING = 0.6
"""It holds the pupil near its recent self, so that a contest of two settles."""
ANCHOR_DRIFT = 0.07
"""The share of the way by which the anchor follows the actor after each round of learning."""


class Decisions(NamedTuple):
    """Moves that the learner made. The last axis of each array runs over them."""

    rows: Array
    seats: Array
    inputs: Array
    """The actor's, and then those that only the critic gets."""
    is_open: Array
    chosen: Array
    chances: Array
    scale: Array
    """The chips in which the worths of this decision are measured: about the pot."""
    paid: Array
    liking: Array
    """What each option is worth to it beyond the chips, in that measure."""


class Learner:
    def __init__(self, actor: Network, rng: Generator, taste: Taste = tastes.plain) -> None:
        self.actor, self._critic, self._rng = actor, Network.fresh(CRITIC_WIDTHS, rng), rng
        self._taste, self._curiosity = taste, CURIOSITY
        self._made: list[Decisions] = []
        self._lessons: list[tuple[Array, ...]] = []

    def copy(self, taste: Taste) -> "Learner":
        """One that knows all that this one does, and goes its own way, with no anchor."""
        twin = Learner(Network(WIDTHS, self.actor.numbers), self._rng, taste)
        twin._critic = Network(CRITIC_WIDTHS, self._critic.numbers)
        return twin

    def play(self, arena: Arena, turns: Turns) -> Moves:
        """With `arena` given, this is a player. `look_back` must follow when the hands are over."""
        rows, seats, at, _, _ = turns
        options, inputs = Options.of(turns), inputs_of(turns)
        chances = self._chances(inputs, turns, options)
        chosen = draw(_blurred(chances, options.is_open, self._curiosity), self._rng)
        inputs = np.concatenate([inputs, _secrets(arena, turns)])
        scale, paid = at.pot + 2 * at.stake, arena.paid[rows, seats]
        liking = (self._taste(at, paid) / scale).astype(np.float32)
        self._made.append(
            Decisions(rows, seats, inputs, options.is_open, chosen, chances, scale, paid, liking)
        )
        return options.moves(chosen)

    def look_back(self, gains: Array) -> None:
        """Work out what each move was worth, backwards from each seat's gain in chips."""
        outlook = gains.astype(float)
        while self._made:
            rows, seats, inputs, is_open, chosen, chances, scale, paid, liking = self._made.pop()
            worths = self._critic(inputs)
            worth = (outlook[rows, seats] + paid) / scale
            made = (chosen, np.arange(len(rows)))
            meant = np.minimum(chances[made] / _blurred(chances, is_open, self._curiosity)[made], 1)
            surprise = meant * (worth - worths[made])
            expected = (chances * (worths + liking)).sum(0)
            outlook[rows, seats] = (expected + TRACE * surprise) * scale - paid
            # A decision weighs as the root of its pot: by the whole, a few would drown the rest.
            weight = np.sqrt(np.minimum(scale, LARGE_POT) / SMALL_POT, dtype=np.float32)
            lesson = inputs.T, is_open.T, liking.T, chosen, worth.astype(np.float32), weight
            self._lessons.append(lesson)

    def learn(
        self, rate: float, temperature: float, curiosity: float, haste: float = CRITIC_HASTE
    ) -> None:
        """Learn from all play since the last time, and play on with this `curiosity`.

        An option that is worth `temperature` small pots less than another comes to be chosen e
        times less often, which keeps the actor trying everything.
        """
        parts = zip(*self._lessons, strict=True)
        lessons = [np.ascontiguousarray(np.concatenate(part)) for part in parts]
        self._lessons, self._curiosity = [], curiosity
        order = self._rng.permutation(len(lessons[0]))
        for batch in np.array_split(order, max(len(order) // BATCH, 1)):
            inputs, is_open, liking, chosen, worth, weight = (p.take(batch, 0).T for p in lessons)
            judged, made = self._critic.activations(inputs), (chosen, np.arange(len(batch)))
            surprise = np.zeros_like(judged[-1])
            surprise[made] = (worth - judged[-1][made]) * weight
            self._critic.learn(judged, surprise, haste * rate)

            acted = self.actor.activations(inputs[: WIDTHS[0]])
            worths = (judged[-1] + liking) * weight - temperature * (acted[-1] - LEANINGS)
            floor = np.where(is_open, acted[-1], -np.inf).max(0) - FLOOR
            worths += FLOOR_LIFT * weight * np.maximum(floor - acted[-1], 0)
            worths -= self._restraint(acted[0], acted[-1], weight)
            chances = _blurred(chances_of(acted[-1], is_open), is_open, BLUR)
            pull = chances * worths + surprise
            self.actor.learn(acted, pull - chances * pull.sum(0), rate)

    def _chances(self, inputs: Array, turns: Turns, options: Options) -> Array:
        return chances_of(self.actor(inputs), options.is_open, RAREST)

    def _restraint(self, inputs: Array, scores: Array, weight: Array) -> Array:
        """What is taken off the worth of each option in a lesson."""
        return np.zeros_like(scores)


class Pupil(Learner):
    """It is to become the strong player. It has a temper, and is held by an anchor."""

    def __init__(
        self, actor: Network, rng: Generator, temper: Temper, drift: float = ANCHOR_DRIFT
    ) -> None:
        super().__init__(actor, rng, partial(tastes.wary, temper))
        self.temper, self._drift = temper, drift
        self._anchor = Network(WIDTHS, actor.numbers)

    def learn(
        self, rate: float, temperature: float, curiosity: float, haste: float = CRITIC_HASTE
    ) -> None:
        super().learn(rate, temperature, curiosity, haste)
        self._anchor.numbers += self._drift * (self.actor.numbers - self._anchor.numbers)

    def return_to(self, numbers: Array) -> None:
        """Have the actor and its anchor forget what they have learnt since. The critic does not."""
        self.actor.numbers[:] = self._anchor.numbers[:] = numbers

    def _chances(self, inputs: Array, turns: Turns, options: Options) -> Array:
        chances = super()._chances(inputs, turns, options)
        return with_spirit(chances, turns, options, self.temper.spirit)

    def _restraint(self, inputs: Array, scores: Array, weight: Array) -> Array:
        restraint: Array = ANCHORING * weight * (scores - self._anchor(inputs))
        return restraint


def _blurred(chances: Array, is_open: Array, share: float) -> Array:
    evenly = is_open / is_open.sum(0, dtype=np.float32)
    blurred: Array = chances + share * (evenly - chances)
    return blurred


def _secrets(arena: Arena, turns: Turns) -> Array:
    """What the critic knows beyond the actor: the hands, which of them wins, and the guest."""
    rows, seats = turns.rows, turns.seats
    places = np.where(arena.live[rows], arena.places[rows], 0)
    own = arena.places[rows, seats]
    places[np.arange(len(rows)), seats] = 0
    best, strongest = places.max(1), arena.places[rows, turns.strongest]
    guest = arena.is_guest[rows]
    shares = [
        *(own, best, strongest),
        *(0.08 / (1.08 - place) for place in (own, best, strongest)),
        own > best,
        arena.is_guest[rows, turns.strongest],
        (guest & (places > 0)).any(1),
        (guest & (places == best[:, None])).any(1),
        (guest * arena.paid[rows]).sum(1) / (turns.at.pot + 2 * turns.at.stake),
        arena.beats(rows, seats, turns.strongest),
        arena.beats(rows, seats, turns.weakest),
        arena.bonuses[rows, seats] / 5,
        (arena.bonuses[rows] * (places > 0)).max(1) / 5,
        (places > own[:, None]).sum(1) / turns.at.rivals,
    ]
    return 3 * np.array(shares, np.float32) - 1
