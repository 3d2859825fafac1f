"""What a person has in each group."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.layout.names import title_of
from bot.layout.screen import Screen, bold, lines, paragraphs
from bot.locales import Words
from storage.core.groups import Group


class Holding(NamedTuple):
    """What a person has in one group."""

    group: Group
    coins: int
    chips: int
    in_pots: int
    """What they have paid into pots that they may still win."""


def balance(words: Words, holding: Holding) -> str:
    key = (
        "balance-in-hand"
        if holding.in_pots
        else "balance-with-chips"
        if holding.chips
        else "balance"
    )
    return words.text(key, coins=holding.coins, chips=holding.chips, in_pots=holding.in_pots)


def balances_screen(words: Words, holdings: Sequence[Holding]) -> Screen:
    if not holdings:
        return Screen(words.html("no-wallets"))
    each = (lines(bold(title_of(held.group, words)), balance(words, held)) for held in holdings)
    return Screen(paragraphs(*each))
