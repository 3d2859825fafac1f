"""Coins and chips only ever move, from one account to another."""

from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

PlayerId: TypeAlias = int
"""A person's id is positive. Computer players are -1, -2 and so on, at each table."""

FULL_WALLET = 10_000
"""The coins with which a member starts, and to which a refill brings them."""


class Holder(StrEnum):
    """The kinds of account. Only the house may be negative."""

    HOUSE = auto()
    WALLET = auto()
    STACK = auto()
    POT = auto()


class Account(NamedTuple):
    """An account, as one table or one group names it."""

    holder: Holder
    player: PlayerId = 0


class Cause(StrEnum):
    """Why money moved."""

    WELCOME = auto()
    REFILL = auto()
    DAILY = auto()
    BUY_IN = auto()
    CASH_OUT = auto()
    UNPLAYED = auto()
    """Chips go back that were bought, and never played."""
    BET = auto()
    POT = auto()
    BONUS = auto()
    REFUND = auto()
    MERGE = auto()
    FORGET = auto()


class Transfer(NamedTuple):
    """A positive amount on its way. `hand` is the number of the hand that it belongs to."""

    source: Account
    target: Account
    amount: int
    cause: Cause
    hand: int | None = None


HOUSE = Account(Holder.HOUSE)
POT = Account(Holder.POT)


def is_computer(player: PlayerId) -> bool:
    return player < 0


def stack_of(player: PlayerId) -> Account:
    return Account(Holder.STACK, player)


def wallet_of(player: PlayerId) -> Account:
    """Where a player's chips come from and go back to: the house, for a computer player."""
    return HOUSE if is_computer(player) else Account(Holder.WALLET, player)
