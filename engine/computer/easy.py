"""A casual player: it goes by its own cards and the price, and never reads an opponent."""

from random import Random

from engine.computer.decision import Decision
from engine.moves import Move
from engine.ranking import Kind, Strength

CURIOSITY = 0.45
"""The chance of looking on each turn."""
BLIND_RAISE_RATE = 0.12
BLUFF_RATE = 0.08
RAISE_RATE = 0.5
CHEAP_STAKE_ANTES = 1
DEAR_STAKE_ANTES = 3

PLAYABLE = Strength(Kind.HIGH_CARD, (13,))
GOOD = Strength(Kind.PAIR, ())
GREAT = Strength(Kind.STRAIGHT, ())
"""Straights and flushes are alike to it, so it needs no telling which a table ranks higher."""
PATIENCE_ROUNDS = {GREAT: 6, GOOD: 3, PLAYABLE: 2}
"""For hands from each strength up, the rounds that it bets before it wants to compare."""


def easy(decision: Decision, rng: Random) -> Move:
    """Play a round or two blind, then fold bad cards, bet good ones, and compare before long."""
    held = decision.held
    return _blind(decision, rng) if held is None else _seen(decision, held, rng)


def _blind(decision: Decision, rng: Random) -> Move:
    worried = _stake_antes(decision) > CHEAP_STAKE_ANTES or decision.call() is None
    if (worried or rng.random() < CURIOSITY) and (look := decision.look()):
        return look
    if not worried and rng.random() < BLIND_RAISE_RATE:
        return _small_raise(decision)
    return decision.stay()


def _seen(decision: Decision, held: Strength, rng: Random) -> Move:
    cheap = _stake_antes(decision) <= CHEAP_STAKE_ANTES
    if held < PLAYABLE:
        return _small_raise(decision) if cheap and rng.random() < BLUFF_RATE else decision.fold()
    dear = _stake_antes(decision) >= DEAR_STAKE_ANTES
    if dear and held < GOOD:
        return decision.fold()
    patience = next(rounds for least, rounds in PATIENCE_ROUNDS.items() if held >= least)
    if decision.player.round > patience or (dear and held < GREAT):
        return decision.compare(rng.choice(decision.opponents)) or decision.stay()
    if held >= GOOD and rng.random() < RAISE_RATE:
        return _small_raise(decision)
    return decision.stay()


def _small_raise(decision: Decision) -> Move:
    return decision.raise_to(2 * decision.betting.stake) or decision.stay()


def _stake_antes(decision: Decision) -> float:
    return decision.betting.stake / decision.betting.rules.ante
