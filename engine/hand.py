"""One hand, cards and all. A move gives the next hand or a `Refusal`."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import combinations

from engine.betting import Betting, Outcome, Status
from engine.cards import Card, Cards
from engine.moves import Action, Move
from engine.ranking import Strength
from engine.refusal import Reason, Refusal
from engine.rules import MIN_PLAYERS, Rules

CARDS_EACH = 3


@dataclass(frozen=True, slots=True)
class Hand:
    """The whole truth about a hand. Players and onlookers get a `View` of it instead."""

    betting: Betting
    cards: tuple[Cards, ...] = field(repr=False)
    meetings: frozenset[frozenset[int]] = field(default=frozenset(), repr=False)
    """The pairs of seats whose cards have met. Whom a failed all in met is not public."""
    showed: frozenset[int] = frozenset()
    """The seats that chose to show their cards to everyone, after the end."""

    @classmethod
    def start(
        cls, rules: Rules, dealer: int, stacks: Sequence[int], cards: Sequence[Cards]
    ) -> "Hand":
        """Begin a hand in which seat i has `stacks[i]` chips before the ante, and `cards[i]`."""
        if not MIN_PLAYERS <= len(stacks) <= rules.seats:
            raise ValueError(f"a hand needs {MIN_PLAYERS} to {rules.seats} seats")
        if not 0 <= dealer < len(stacks):
            raise ValueError(f"the dealer must be a seat from 0 to {len(stacks) - 1}")
        for seat, (stack, held) in enumerate(zip(stacks, cards, strict=True)):
            if stack < rules.ante:
                raise ValueError(f"the stack of seat {seat} is below the ante")
            if len(held) != CARDS_EACH:
                raise ValueError(f"seat {seat} must hold {CARDS_EACH} cards")
        if len({card for held in cards for card in held}) != CARDS_EACH * len(cards):
            raise ValueError("a card is dealt twice")
        return cls(Betting.open(rules, dealer, stacks), tuple(cards))

    @classmethod
    def deal(cls, rules: Rules, dealer: int, stacks: Sequence[int], deck: Sequence[Card]) -> "Hand":
        """Begin a hand from the top of `deck`: three times round, starting with the dealer."""
        count = len(stacks)
        used = deck[: CARDS_EACH * count]
        cards = [tuple(used[(seat - dealer) % count :: count]) for seat in range(count)]
        return cls.start(rules, dealer, stacks, cards)

    @property
    def outcome(self) -> Outcome | None:
        """Who won and how, or None while the hand runs."""
        return self.betting.outcome

    def strength(self, seat: int) -> Strength:
        """How the cards of `seat` rank under this hand's rules."""
        return self.betting.rules.ranking.strength(self.cards[seat])

    def play(self, move: Move) -> "Hand":
        """The hand after `move`, and after the forced showdown if that follows."""
        price = self.betting.price(move)
        met, beaten = self._challenge(move)
        betting = self.betting.after(move, price, beaten)
        meetings = self.meetings.union(frozenset((move.seat, other)) for other in met)
        if betting.turn is None and betting.outcome is None:
            live = {seat: self.cards[seat] for seat in betting.live}
            meetings = meetings.union(map(frozenset, combinations(live, 2)))
            betting = betting.after_showdown(betting.rules.ranking.showdown_winner(live))
        return Hand(betting, self.cards, meetings)

    def may_show(self, seat: int) -> bool:
        """Whether `seat` may show its cards: after the end, anyone but who folded blind."""
        player = self.betting.players[seat]
        return self.outcome is not None and (player.seen or player.status is not Status.FOLDED)

    def show(self, seat: int) -> "Hand":
        """亮牌: the finished hand with the cards of `seat` open to everyone, or a `Refusal`."""
        if not 0 <= seat < len(self.cards):
            raise Refusal(Reason.NO_SUCH_SEAT)
        if not self.may_show(seat):
            raise Refusal(Reason.FOLDED_BLIND if self.outcome else Reason.HAND_RUNNING)
        return replace(self, showed=self.showed | {seat})

    def _challenge(self, move: Move) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """Whom the mover meets, and who is beaten."""
        opponents: tuple[int, ...]
        if move.action is Action.COMPARE:
            opponents = (move.operand,)
        elif move.action is Action.ALL_IN:
            opponents = self.betting.opponents(move.seat)
        else:
            return (), ()
        ranking = self.betting.rules.ranking
        for opponent in opponents:
            if not ranking.wins(self.cards[move.seat], self.cards[opponent]):
                return (opponent,), (move.seat,)
        return opponents, opponents
