"""A few words in which to write play at a table. People are numbered from 1."""

from collections import Counter
from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from engine import Action, Move, Refusal, Rules, parse_cards
from engine.table import dealing, seating
from engine.table.money import wallet_of
from engine.table.setup import Setup
from engine.table.state import Seat, Table

SETUP = Setup(Rules(), turn_seconds=45)
WALLET = 10_000
PLAIN_HANDS = ("As Qd 9c", "Ks Qh 9d", "Qs Jd 8c", "Js 9h 7d", "Ts 8d 6c", "9s 7h 4d")
"""From best to worst, and none earns a bonus."""
TRIPS = "3s 3h 3d"


def table_of(*stacks, **choices):
    """A table at which person 1, the host, has the first stack, person 2 the second, and so on."""
    seats = tuple(Seat(player, stack) for player, stack in enumerate(stacks, 1))
    return Table(1, SETUP.choose(choices), seats)


def full_table(*, waiting=0, **choices):
    table = table_of(*[1000] * 6, **choices)
    for player in range(7, 7 + waiting):
        table = seating.join(table, player, WALLET)
    return table


def deal(table, *hands):
    """Deal so that the first seat acts first. It holds the best cards, unless `hands` differ."""
    dealer = dealing.line_up(table)[1][-1].player
    table = dealing.deal(replace(table, dealer=dealer), dealing.Shuffle.by(Random(0)))
    running = table.running
    cards = (*hands, *PLAIN_HANDS[len(hands) :])[: len(running.players)]
    hand = replace(running.hand, cards=tuple(map(parse_cards, cards)))
    return replace(table, running=replace(running, hand=hand))


def play(table, *moves):
    """Make moves such as ``1 raise 5``. Each starts with a person; a compare ends with a seat."""
    for move in moves:
        table = dealing.play(table, *Move.parse(move))
    return table


def fold_to(table, winner):
    """Everyone but `winner` folds."""
    for player in table.running.players:
        if player != winner and table.running.is_live(player):
            table = dealing.play(table, player, Action.FOLD)
    return table


def win(table, winner, wallets=None):
    """End the running hand by folds, and pay it."""
    if wallets is None:
        wallets = {player: WALLET for player in table.running.players if player > 0}
    return dealing.pay_out(fold_to(table, winner), wallets)


def stacks(table):
    return {seat.player: seat.stack for seat in table.seats}


def seated(table):
    return [seat.player for seat in table.seats]


def waiting(table):
    return [seat.player for seat in table.waiting]


def flows(table):
    """What the journal has added to each account."""
    changes = Counter()
    for transfer in table.journal:
        changes[transfer.source] -= transfer.amount
        changes[transfer.target] += transfer.amount
    return changes


def to_wallet(table, player):
    return flows(table)[wallet_of(player)]


@contextmanager
def refused(reason, **figures):
    with pytest.raises(Refusal) as caught:
        yield
    assert (caught.value.reason, caught.value.figures) == (reason, figures)
    assert str(caught.value) == reason
