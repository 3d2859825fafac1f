"""What the betting says about each player's cards. It uses only what everyone knows."""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from math import prod, sqrt
from operator import mul
from typing import NamedTuple

from engine.betting import Betting, Played
from engine.computer.bands import WIDTHS, locate
from engine.moves import Action

BETS_READ = 6
"""A player's later bets add little, and skipping them bounds the time of a decision."""

ODDS_WANTED = 1.5
"""A seen player is taken to want these odds of winning to pay a whole pot against one opponent.

They grow with the square roots of the price and of the number of opponents.
"""
UNOPPOSED_EASE = 0.4
"""What is left of those odds while no opponent has made a seen bet."""
LOOSE_CALLS = 0.3
"""How often a hand without those odds calls or compares all the same."""
BLUFFS = 0.1
"""How often it raises."""
PERSISTENCE = 0.2
"""Added to both for a player's later bets: whoever has bluffed once tends to go on."""


class Belief(NamedTuple):
    """One player's hand, band by band."""

    chances: Sequence[float]
    """The chance that the hand lies in each band."""
    beaten_by: Sequence[float]
    """The chance that it loses to a hand from the middle of each band."""

    @classmethod
    def of(cls, weights: Sequence[float]) -> "Belief":
        total = sum(weights)
        chances = [weight / total for weight in weights]
        beaten_by = [
            upto - chance / 2 for upto, chance in zip(accumulate(chances), chances, strict=True)
        ]
        # The special beats trips.
        beaten_by[0] += chances[-1]
        beaten_by[-1] -= chances[0]
        return cls(chances, beaten_by)

    def given(self, likelihoods: Iterable[float]) -> "Belief":
        """Bayes' rule, after an event that each band makes so likely."""
        return Belief.of(list(map(mul, self.chances, likelihoods)))

    def loses_to(self, place: float) -> float:
        """The chance that the hand loses to the one at this percentile."""
        band, within = locate(place)
        return self.beaten_by[band] + (within - 0.5) * self.chances[band]

    def expect(self, values: Iterable[float]) -> float:
        """The mean of something that has a value for each band."""
        return sum(chance * value for chance, value in zip(self.chances, values, strict=True))


UNKNOWN = Belief.of(WIDTHS)


def winning_chances(opponents: Iterable[Belief]) -> list[float]:
    """For each band, the chance that a hand from it beats all of `opponents`."""
    return list(map(prod, zip(*(belief.beaten_by for belief in opponents), strict=True)))


def read(betting: Betting) -> dict[int, Belief]:
    """A belief for each live seat. A blind bet says nothing; a seen bet and a compare do."""
    beliefs = dict.fromkeys(range(len(betting.players)), UNKNOWN)
    seen_bets: dict[int, int] = {}
    pot = betting.rules.ante * len(betting.players)
    for played in betting.history:
        seat, action, operand = played.move
        if action is Action.LOOK:
            seen_bets[seat] = 0
        elif action is Action.FOLD:
            del beliefs[seat]
        elif seat in seen_bets and action is not Action.ALL_IN:
            if seen_bets[seat] < BETS_READ:
                beliefs[seat] = beliefs[seat].given(_likelihoods(played, pot, beliefs, seen_bets))
            seen_bets[seat] += 1
        for loser in played.beaten:
            lost = beliefs.pop(loser)
            if action is Action.COMPARE:
                winner = operand if loser == seat else seat
                beliefs[winner] = beliefs[winner].given(lost.beaten_by)
        pot += played.price
    return beliefs


def _likelihoods(
    bet: Played, pot: int, beliefs: dict[int, Belief], seen_bets: dict[int, int]
) -> list[float]:
    """How likely each band is to make a seen bet.

    The bettor is taken to read the table as we do, and to want better odds of winning the more
    the bet costs. Any hand may be bluffing, so no band is ever ruled out.
    """
    bettor = bet.move.seat
    others = [seat for seat in beliefs if seat != bettor]
    wanted = ODDS_WANTED * sqrt(bet.price / pot * len(others))
    if not any(seen_bets.get(seat) for seat in others):
        wanted *= UNOPPOSED_EASE
    bluff = BLUFFS if bet.move.action is Action.RAISE else LOOSE_CALLS
    if seen_bets[bettor]:
        bluff += PERSISTENCE
    # A soft step, which is at half height where the odds of winning are just those wanted.
    return [
        bluff + (1 - bluff) * win**2 / (win**2 + (wanted * (1 - win)) ** 2)
        for win in winning_chances(beliefs[seat] for seat in others)
    ]
