"""Duplicate matches: every player gets every seat of each deal, so most of the luck cancels."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from engine.cards import DECK
from engine.computer.decision import Decision, Strategy
from engine.hand import CARDS_EACH, Hand
from engine.rules import Rules
from engine.settlement import settle
from engine.views import view

STACK_ANTES = 100
DEFAULT_RULES = Rules()
_Z_95 = 1.96


class Score(NamedTuple):
    """A player's mean gain, and the half-width of its 95% interval."""

    antes_per_hand: float
    ci95: float


def play_out(hand: Hand, seated: Sequence[Strategy], rngs: Sequence[Random]) -> Hand:
    """The finished hand, seat i being played by `seated[i]` with `rngs[i]`."""
    while (seat := hand.betting.turn) is not None:
        hand = hand.play(seated[seat](Decision.of(view(hand, seat)), rngs[seat]))
    return hand


def play_deals(
    players: Sequence[Strategy],
    deals: int,
    seed: int,
    rules: Rules = DEFAULT_RULES,
    stack_antes: int = STACK_ANTES,
) -> Iterator[list[float]]:
    """For each deal, each player's antes per hand over the rotations of that deal.

    The cards and the deal stay with the seats while the players move round, so each player is
    the dealer once. The table gets more seats if the players need them.
    """
    count = len(players)
    rules = replace(rules, seats=max(rules.seats, count))
    stacks, wallets = [stack_antes * rules.ante] * count, [0] * count
    # The deck has a generator of its own, so a seed deals the same cards whoever plays.
    shuffler = Random(f"deck {seed}")
    rngs = [Random(f"player {player} {seed}") for player in range(count)]
    for _ in range(deals):
        start = Hand.deal(rules, 0, stacks, shuffler.sample(DECK, CARDS_EACH * count))
        gains = [0] * count
        for shift in range(count):
            order = [(seat + shift) % count for seat in range(count)]
            hand = play_out(start, [players[i] for i in order], [rngs[i] for i in order])
            for player, net in zip(order, settle(hand, wallets).net, strict=True):
                gains[player] += net
        yield [gain / (count * rules.ante) for gain in gains]


def scores(deals: Iterable[Sequence[float]]) -> list[Score]:
    """Each player's score over two or more deals. One deal's rotations are one sample."""
    return [
        Score(fmean(gains), _Z_95 * stdev(gains) / sqrt(len(gains)))
        for gains in zip(*deals, strict=True)
    ]
