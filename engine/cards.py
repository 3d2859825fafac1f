"""The 52 cards, and how a hand record writes them."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple, TypeAlias

ACE = 14
_RANKS = dict(zip(range(2, ACE + 1), "23456789TJQKA", strict=True))


class Suit(IntEnum):
    """Suits in the order that breaks a tie in the forced showdown: ♠ > ♥ > ♣ > ♦."""

    DIAMONDS = 0
    CLUBS = 1
    HEARTS = 2
    SPADES = 3


class Card(NamedTuple):
    """A card. Ranks run from 2 to 14, the ace; cards order by rank, then by suit."""

    rank: int
    suit: Suit

    @property
    def code(self) -> str:
        """The card as a hand record has it: ``Th``."""
        return _RANKS[self.rank] + "dchs"[self.suit]

    @property
    def face(self) -> str:
        """The rank as it is printed in the card's corner: ``10``."""
        return "10" if self.rank == 10 else _RANKS[self.rank]

    def __str__(self) -> str:
        return self.face + "♦♣♥♠"[self.suit]


Cards: TypeAlias = tuple[Card, ...]

DECK: Cards = tuple(Card(rank, suit) for rank in _RANKS for suit in Suit)
_BY_NAME = {name: card for card in DECK for name in (card.code, str(card))}
_EMOJI_STYLE = "\ufe0f"


def parse_cards(text: str) -> Cards:
    """Read cards written as in a hand record: ``As Kd Tc``, or as they print: ``A♠ 10♣``."""
    try:
        return tuple(_BY_NAME[name] for name in text.replace(_EMOJI_STYLE, "").split())
    except KeyError as error:
        raise ValueError(
            f"{error.args[0][:20]!r} is no card: write a rank of 23456789TJQKA and a suit of shcd"
        ) from None


def format_cards(cards: Sequence[Card]) -> str:
    """Write cards as `parse_cards` reads them."""
    return " ".join(card.code for card in cards)
