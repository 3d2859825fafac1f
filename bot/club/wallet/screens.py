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
    coming: int = 0
    """A rebuy that reaches their stack after the hand. `coins` leaves it out."""


def balance(words: Words, holding: Holding) -> str:
    key = (
        "balance-in-hand"
        if holding.in_pots
        else "balance-with-chips"
        if holding.chips
        else "balance"
    )
    text = words.text(key, coins=holding.coins, chips=holding.chips, in_pots=holding.in_pots)
    coming = words.text("balance-on-its-way", chips=holding.coming)
    return f"{text} · {coming}" if holding.coming else text


def balances_screen(words: Words, holdings: Sequence[Holding]) -> Screen:
    if not holdings:
        return Screen(words.html("no-wallets"))
    each = (lines(bold(title_of(held.group, words)), balance(words, held)) for held in holdings)
    return Screen(paragraphs(*each))
