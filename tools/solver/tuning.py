"""Tunes the styles for crowds, by simultaneous perturbation (SPSA).

Each trial nudges every number up or down at random, and plays one deal with the nudges and with
their opposites. The numbers then move a little towards whichever won more.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from engine.cards import DECK
from engine.computer import STACK_ANTES, STRATEGIES
from engine.computer.crowd import crowd_chances
from engine.computer.decision import Decision, Strategy, draw
from engine.computer.spot import Spot
from engine.computer.strong import solved_chances
from engine.computer.styles import Company, Style, Styles
from engine.hand import Hand
from engine.moves import Move
from engine.rules import Rules
from engine.settlement import settle
from engine.views import view
from tests.benchmarks.release_1_0.strong import strong as first_strong
from tools.solver.deals import Floats

START = Style(
    look_odds=2,
    look_above=0.3,
    raise_bar=8,
    call_bar=2,
    compare_bar=1.5,
    caution=0.75,
    crowd_ease=0.5,
    raise_pots=0.5,
    bluff_odds=0.05,
)
"""A round guess, the same for every company."""

TRIALS = 80_000
SEATS = (3, 3, 4, 6)
NUDGE = 0.3
"""In logarithms, as are the steps: every number is positive, and moves by a share of itself."""
FIRST_STEP = 1.5e-3
"""For each ante of difference. The steps shrink evenly to nothing."""
MOST_ANTES = 40
"""A larger difference counts as this much, so that no one deal throws the numbers far."""

_RULES = Rules()
_SEAT = 0


def tune(seed: int, trials: int = TRIALS) -> Styles:
    """Styles that do well at tables of their own kind, release 1.0's strong and easy players."""
    rng = Random(f"tuning {seed}")
    numbers = np.log([START] * len(Company))
    for trial in range(trials):
        rivals = (_player(_styles(numbers)), first_strong, STRATEGIES["easy"])
        table = rng.choices(rivals, (3, 5, 2), k=rng.choice(SEATS))
        stacks = [STACK_ANTES * _RULES.ante] * len(table)
        hand = Hand.deal(
            _RULES, rng.randrange(len(table)), stacks, rng.sample(DECK, 3 * len(table))
        )
        nudges = np.reshape(rng.choices((-NUDGE, NUDGE), k=numbers.size), numbers.shape)
        pair = _styles(numbers + nudges), _styles(numbers - nudges)
        lead, met = _lead(hand, table, pair, rng)
        step = FIRST_STEP * (1 - trial / trials) * np.clip(lead, -MOST_ANTES, MOST_ANTES)
        numbers += step * np.sign(nudges) * [[company in met] for company in Company]
    tuned = _styles(numbers)
    return {company: Style._make(round(n, 3) for n in tuned[company]) for company in tuned}


def _lead(
    hand: Hand, table: Sequence[Strategy], pair: tuple[Styles, Styles], rng: Random
) -> tuple[float, set[Company]]:
    """How many antes more the first styles win than the second, and where they came to differ."""
    while (seat := hand.betting.turn) is not None and hand.betting.players[_SEAT].live:
        decision = Decision.of(view(hand, seat))
        if seat != _SEAT:
            move = table[seat](decision, rng)
        elif solved := solved_chances(decision):
            move = draw(solved, rng)
        else:
            spot, luck = Spot.of(decision), rng.getrandbits(32)
            move, other = (draw(crowd_chances(spot, styles), Random(luck)) for styles in pair)
            if move != other:
                first, second = (
                    _gain(hand.play(made), [_player(styles), *table[1:]], Random(luck + 1))
                    for made, styles in zip((move, other), pair, strict=True)
                )
                return first - second, {spot.company}
        hand = hand.play(move)
    return 0, set()


def _gain(hand: Hand, table: Sequence[Strategy], rng: Random) -> float:
    while (seat := hand.betting.turn) is not None:
        if not (player := hand.betting.players[_SEAT]).live:
            return -player.paid / _RULES.ante
        hand = hand.play(table[seat](Decision.of(view(hand, seat)), rng))
    return settle(hand, [0] * len(table)).net[_SEAT] / _RULES.ante


def _player(styles: Styles) -> Strategy:
    def play(decision: Decision, rng: Random) -> Move:
        return draw(solved_chances(decision) or crowd_chances(Spot.of(decision), styles), rng)

    return play


def _styles(numbers: Floats) -> Styles:
    return dict(zip(Company, map(Style._make, np.exp(numbers).tolist()), strict=True))
