"""What a decision is judged by. The player is told these very numbers."""

from enum import StrEnum, auto
from math import prod
from typing import NamedTuple

from engine.computer.bands import percentile
from engine.computer.coach.beliefs import read, winning_chances
from engine.computer.crowd.situation import Story, size_up
from engine.computer.decision import Decision


class Sign(StrEnum):
    """The most that a live opponent has shown of their cards."""

    NONE = auto()
    BET = auto()
    """After looking. Likewise the next."""
    RAISED = auto()
    WON_COMPARE = auto()


class Facts(NamedTuple):
    """One decision, as it stood before the player made it."""

    prize: int
    """The pot, and any bonus that the player's cards would earn."""
    price: int
    """Of having the cards decide: a compare, or all of a stack that is too short for one."""
    chance: int
    """Of holding the best live hand, in percent. It is an estimate, and is rounded as one."""
    rival: int
    """The seat of the opponent who looks strongest."""
    sign: Sign
    """What that opponent has shown."""

    @classmethod
    def of(cls, decision: Decision) -> "Facts":
        betting, player = decision.betting, decision.player
        beliefs = read(betting)
        situation, ranked = size_up(decision)
        rivals = [beliefs[seat] for seat in ranked]
        if decision.held is None:
            chance = beliefs[decision.seat].expect(winning_chances(rivals))
        else:
            place = percentile(decision.held, betting.rules.ranking)
            chance = prod(rival.loses_to(place) for rival in rivals)
        price = min(betting.rules.compare_fee * player.price_at(betting.stake), player.stack)
        prize, sign = betting.pot + int(situation.bonus), _sign(situation.strongest.story)
        return cls(prize, price, _percent(chance), ranked[0], sign)

    @property
    def needed(self) -> int:
        """The chance, in percent, at which paying the price for the prize breaks even."""
        return _percent(self.price / (self.prize + self.price))

    @property
    def edge(self) -> float:
        """The odds of winning, over the odds needed."""
        return self.chance * (100 - self.needed) / (self.needed * (100 - self.chance))

    @property
    def gain(self) -> float:
        """The chips to expect from paying the price, if that ends the hand."""
        return self.chance / 100 * (self.prize + self.price) - self.price


def _sign(story: Story) -> Sign:
    if story.raises:
        return Sign.RAISED
    return Sign.WON_COMPARE if story.wins else Sign.BET if story.bets else Sign.NONE


def _percent(share: float) -> int:
    """In steps of 5, but finer near the ends, and never a promise of a win or a loss."""
    step = 5 if 0.1 < share < 0.9 else 1
    return min(max(step * round(100 * share / step), 1), 99)
