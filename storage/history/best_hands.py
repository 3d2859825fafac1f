"""Three cards as one number, larger for a better hand at its table: see docs/stability.md."""

from engine.cards import DECK, Cards
from engine.ranking import Kind, Ranking

_CARD_BITS = 6


def pack(cards: Cards, ranking: Ranking) -> int:
    packed, ranks = ranking.key(ranking.strength(cards))
    for digit in (*(*ranks, 0, 0)[:3], *map(DECK.index, cards)):
        packed = packed << _CARD_BITS | digit
    return packed


def cards_of(packed: int) -> Cards:
    return tuple(DECK[(packed >> _CARD_BITS * place) % (1 << _CARD_BITS)] for place in (2, 1, 0))


def kind_of(packed: int) -> Kind:
    """A table may let straights and flushes change places, so there the cards must tell."""
    kind = Kind(packed >> 6 * _CARD_BITS)
    if kind not in (Kind.STRAIGHT, Kind.FLUSH):
        return kind
    return Kind.FLUSH if len({card.suit for card in cards_of(packed)}) == 1 else Kind.STRAIGHT
