"""A wide family of simple players, bluffing and honest. Each is a handful of numbers."""

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from engine.computer.crowd.play import RAISE_POTS
from tools.crowd.arena import Moves, Player, Turns
from tools.crowd.deals import Array
from tools.crowd.options import (
    COMPARE_STRONGEST,
    COMPARE_WEAKEST,
    FOLD,
    LOOK,
    RAISE,
    STAY,
    Options,
)


class Rule(NamedTuple):
    """One way to play. A top share of 0.1 is the best tenth of all hands."""

    blind_turns: float
    """It looks after so many turns,"""
    look_threat: float
    """or once a rival is more of a threat than this."""
    blind_raises: float
    """How often it raises while blind."""
    raise_pots: float
    plays: float
    """The top share with which it stays in."""
    raises: float
    """The top share with which it raises."""
    respect: float
    """Both shares are divided by 1 and this many times the rivals' threat."""
    bluffs: float
    """How often it raises any hand, if it has not bet seen and no rival is a threat."""
    wild_bluffs: float
    """How often it does so otherwise."""
    patience: float
    """After so many bets, blind or seen, it compares a hand that it would only call with."""
    picks_weakest: float
    squeezes: float
    """Whether its last bet, if blind, is the highest raise."""


CHOICES: dict[str, tuple[float, ...]] = {
    "blind_turns": (0, 0, 0, 1, 2, 3, 5, 99),
    "look_threat": (0, 0, 1, 2, 99),
    "blind_raises": (0, 0, 0, 0.2, 0.5, 1),
    "raise_pots": (0.05, 0.12, 0.2, 0.35, 0.5, 0.8, 1.2, 2, 10),
    "plays": (0.08, 0.15, 0.26, 0.26, 0.4, 0.55, 0.75, 1),
    "raises": (0, 0.02, 0.05, 0.09, 0.15, 0.26, 0.5),
    "respect": (0, 0, 0.3, 0.7, 1.5, 3),
    "bluffs": (0, 0, 0, 0.1, 0.3, 1),
    "wild_bluffs": (0, 0, 0, 0, 0, 0.05, 0.2, 1),
    "patience": (0, 1, 2, 3, 5, 8, 99, 99),
    "picks_weakest": (0, 1),
    "squeezes": (0, 1),
}


def draw_rules(count: int, rng: Generator) -> Array:
    """A row of numbers for each rule."""
    return np.stack([rng.choice(CHOICES[name], count) for name in Rule._fields], axis=1)


def by_rules(rules: Array, rng: Generator) -> Player:
    """A player who follows `rules[row]` in the arena's hand of that row."""

    def play(turns: Turns) -> Moves:
        at, rule = turns.at, Rule(*rules[turns.rows].T)
        squeeze = ~at.seen & (at.bets_left == 1) & (rule.squeezes > 0)
        options = Options.of(turns, np.where(squeeze, 99, rule.raise_pots) / RAISE_POTS[0])
        luck = rng.random(len(turns.rows))
        top = (1 - at.place) * (1 + rule.respect * at.rivals_threat)
        is_first = (at.story.bets == 0) & (at.rivals_threat == 0)
        bluff = luck < np.where(is_first, rule.bluffs, rule.wild_bluffs)
        blind_raise = squeeze | (luck < rule.blind_raises)
        raises = np.where(at.seen, bluff | (top < rule.raises), blind_raise)
        stays = ~at.seen | (top <= np.maximum(rule.plays, rule.raises))
        compares = stays & (at.turns >= rule.patience)
        looks = (at.turns >= rule.blind_turns) | (at.strongest.story.threat > rule.look_threat)
        wishes = (
            (LOOK, looks | options.is_short),
            (RAISE, raises),
            (COMPARE_WEAKEST, compares & (rule.picks_weakest > 0)),
            (COMPARE_STRONGEST, compares),
            (STAY, stays),
            (COMPARE_STRONGEST, stays),
        )
        granted = [wish & options.is_open[option] for option, wish in wishes]
        return options.moves(np.select(granted, [option for option, _ in wishes], FOLD))

    return play
