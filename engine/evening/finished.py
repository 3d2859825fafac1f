"""What the whole table could tell from a finished hand."""

from collections import Counter
from dataclasses import dataclass

from engine.betting import Betting, Ending
from engine.cards import Cards
from engine.moves import Action
from engine.ranking import Kind
from engine.settlement import Settlement
from engine.table.money import PlayerId, is_computer
from engine.table.state import Deal
from engine.views import view


@dataclass(frozen=True, slots=True)
class Finished:
    """A settled hand, with no card but the public ones."""

    number: int
    players: tuple[PlayerId, ...]
    betting: Betting
    ending: Ending
    paid: Settlement
    cards: dict[int, Cards]
    """The public cards, by seat."""
    timed_out: frozenset[int] = frozenset()
    """The seats whose fold was their time running out."""

    @classmethod
    def of(cls, deal: Deal) -> "Finished":
        seen, outcome = view(deal.hand), deal.hand.outcome
        if deal.settlement is None or outcome is None:
            raise ValueError("the hand is not settled")
        cards = {seat: held for seat, held in enumerate(seen.cards) if held}
        played = deal.number, deal.players, seen.betting, outcome.ending, deal.settlement
        return cls(*played, cards, deal.timed_out)

    @property
    def is_ranked(self) -> bool:
        return not any(map(is_computer, self.players))

    @property
    def winner(self) -> int:
        return self.paid.winner

    @property
    def pot_in_antes(self) -> int:
        return self.paid.pot // self.betting.rules.ante

    def kind(self, seat: int) -> Kind | None:
        """The kind of a seat's hand, if its cards or the bonus have told it."""
        if seat in self.cards:
            return self.betting.rules.ranking.strength(self.cards[seat]).kind
        return self.paid.bonus_kind if seat == self.winner else None

    @property
    def won_blind(self) -> bool:
        """Whether the winner put chips on cards that they never looked at."""
        winner = self.betting.players[self.winner]
        return not winner.seen and winner.paid > self.betting.rules.ante

    @property
    def compares(self) -> list[tuple[int, int]]:
        return compares_in(self.betting)

    @property
    def compares_won(self) -> Counter[int]:
        """By seat."""
        return Counter(winner for winner, _ in self.compares)

    @property
    def is_shown_bluff(self) -> bool:
        """偷鸡: the winner looked at a high card, bet until the rest had folded, and showed it."""
        if self.ending is not Ending.FOLD or self.kind(self.winner) is not Kind.HIGH_CARD:
            return False
        if self.betting.history[-1].move.seat in self.timed_out:  # That is no fear of a bet.
            return False
        own = [p.move.action for p in self.betting.history if p.move.seat == self.winner]
        after_look = own[own.index(Action.LOOK) :] if Action.LOOK in own else []
        return Action.CALL in after_look or Action.RAISE in after_look


def compares_in(betting: Betting) -> list[tuple[int, int]]:
    """Each compare's winner and loser. No all in counts, since whom one met may be secret."""
    return [
        (move.operand, move.seat) if move.seat in beaten else (move.seat, move.operand)
        for move, _, _, beaten in betting.history
        if move.action is Action.COMPARE
    ]
