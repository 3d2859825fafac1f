"""Who sees which cards. Every card that reaches a player or a computer player passes here."""

from dataclasses import dataclass, field

from engine.betting import Betting
from engine.cards import Cards
from engine.hand import Hand


@dataclass(frozen=True, slots=True)
class View:
    """A hand as one viewer knows it."""

    betting: Betting
    seat: int | None
    """The viewer's seat, or None for an onlooker."""
    cards: tuple[Cards | None, ...] = field(repr=False)
    """Each seat's cards, where the viewer may see them."""
    showed: frozenset[int] = frozenset()
    """The seats that chose to show their cards to everyone."""

    @property
    def own_cards(self) -> Cards | None:
        return None if self.seat is None else self.cards[self.seat]


def view(hand: Hand, seat: int | None = None) -> View:
    """What `seat` may know of `hand`; by default, what an onlooker may."""
    visible = visible_seats(hand, seat)
    cards = tuple(held if owner in visible else None for owner, held in enumerate(hand.cards))
    return View(hand.betting, seat, cards, hand.showed)


def visible_seats(hand: Hand, seat: int | None) -> set[int]:
    """The seats whose cards `seat` may see now."""
    outcome = hand.outcome
    visible = {*hand.betting.laid_open, *hand.showed}
    if seat is None:
        return visible
    if hand.betting.players[seat].seen or hand.may_show(seat):
        visible.add(seat)
    if outcome:
        visible.update(other for pair in hand.meetings if seat in pair for other in pair - {seat})
    return visible
