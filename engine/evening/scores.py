"""An evening as running sums: each hand is counted once, and never read again."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from engine.cards import Cards
from engine.evening.finished import Finished
from engine.ranking import Kind
from engine.table.money import PlayerId

FAR_BEHIND_ANTES = 50


class Score(NamedTuple):
    """One player's evening."""

    hands: int = 0
    net: int = 0
    blind_wins: int = 0
    compares_won: int = 0
    bluffs: int = 0
    streak: int = 0
    """How many of their latest hands they have won in a row."""
    longest_streak: int = 0
    deepest: int = 0
    """The most that they have been down, if that was ever `FAR_BEHIND_ANTES` or more."""

    @property
    def comeback(self) -> int:
        """How far down a player has been who is now ahead."""
        return self.deepest if self.net > 0 else 0


class BiggestPot(NamedTuple):
    """The first of the evening's largest pots, and the number of its hand."""

    player: PlayerId
    hand: int
    chips: int


class BestHand(NamedTuple):
    """The best cards that were public, and their kind by the rules of their hand."""

    player: PlayerId
    hand: int
    cards: Cards
    kind: Kind


@dataclass(frozen=True, slots=True)
class Scores:
    """All that a scorecard tells of the play at one table."""

    hands: int = 0
    players: Mapping[PlayerId, Score] = field(default_factory=dict)
    """In the order of their first hands."""
    biggest_pot: BiggestPot | None = None
    best_hand: BestHand | None = None

    @property
    def standings(self) -> list[PlayerId]:
        """From the biggest winner down."""
        return sorted(self.players, key=lambda player: -self.players[player].net)

    def place(self, player: PlayerId) -> int:
        """Equal nets share a place."""
        return 1 + sum(other.net > self.players[player].net for other in self.players.values())

    def after(self, hand: Finished) -> "Scores":
        """The scores with one more hand."""
        players, pot = dict(self.players), self.biggest_pot
        for seat, player in enumerate(hand.players):
            players[player] = _counted(players.get(player, Score()), hand, seat)
        if pot is None or hand.paid.pot > pot.chips:
            pot = BiggestPot(hand.players[hand.winner], hand.number, hand.paid.pot)
        scores = Scores(self.hands + 1, players, pot, self.best_hand)
        for seat in hand.cards:
            scores = scores.after_showing(hand, seat)
        return scores

    def after_showing(self, hand: Finished, seat: int) -> "Scores":
        """The scores once the cards of one more seat are public, in a hand that is counted."""
        player, cards, players = hand.players[seat], hand.cards[seat], dict(self.players)
        if seat == hand.winner and hand.is_shown_bluff:
            players[player] = players[player]._replace(bluffs=players[player].bluffs + 1)
        ranking, best = hand.betting.rules.ranking, self.best_hand
        held = ranking.strength(cards)
        if best is None or ranking.key(held) > ranking.key(ranking.strength(best.cards)):
            best = BestHand(player, hand.number, cards, held.kind)
        return replace(self, players=players, best_hand=best)


def _counted(score: Score, hand: Finished, seat: int) -> Score:
    won, net = seat == hand.winner, score.net + hand.paid.net[seat]
    streak = score.streak + 1 if won else 0
    is_far_behind = -net >= FAR_BEHIND_ANTES * hand.betting.rules.ante
    return score._replace(
        hands=score.hands + 1,
        net=net,
        blind_wins=score.blind_wins + (won and hand.won_blind),
        compares_won=score.compares_won + hand.compares_won[seat],
        streak=streak,
        longest_streak=max(score.longest_streak, streak),
        deepest=max(score.deepest, -net) if is_far_behind else score.deepest,
    )
