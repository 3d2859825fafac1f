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
PATIENCE_ROUNDS = {GREAT: 6, GOOD: 3, PLAYABLE: 2}
"""For hands from each strength up, the rounds that it bets before it wants to compare."""


def easy(turn: Decision, rng: Random) -> Move:
    """Play a round or two blind, then fold bad cards, bet good ones, and compare before long."""
    held = turn.held
    return _blind(turn, rng) if held is None else _seen(turn, held, rng)


def _blind(turn: Decision, rng: Random) -> Move:
    worried = _stake_antes(turn) > CHEAP_STAKE_ANTES or turn.call() is None
    if (worried or rng.random() < CURIOSITY) and (look := turn.look()):
        return look
    if not worried and rng.random() < BLIND_RAISE_RATE:
        return _small_raise(turn)
    return turn.stay()


def _seen(turn: Decision, held: Strength, rng: Random) -> Move:
    cheap = _stake_antes(turn) <= CHEAP_STAKE_ANTES
    if held < PLAYABLE:
        return _small_raise(turn) if cheap and rng.random() < BLUFF_RATE else turn.fold()
    dear = _stake_antes(turn) >= DEAR_STAKE_ANTES
    if dear and held < GOOD:
        return turn.fold()
    patience = next(rounds for least, rounds in PATIENCE_ROUNDS.items() if held >= least)
    if turn.player.round > patience or (dear and held < GREAT):
        return turn.compare(rng.choice(turn.opponents)) or turn.stay()
    if held >= GOOD and rng.random() < RAISE_RATE:
        return _small_raise(turn)
    return turn.stay()


def _small_raise(turn: Decision) -> Move:
    return turn.raise_to(2 * turn.betting.stake) or turn.stay()


def _stake_antes(turn: Decision) -> float:
    return turn.betting.stake / turn.betting.rules.ante
