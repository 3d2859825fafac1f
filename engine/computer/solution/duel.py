"""A hand with two players left, reduced to the few numbers that its strategy depends on."""

from enum import IntEnum
from typing import NamedTuple

from engine.rules import Rules


class Step(IntEnum):
    """The kinds of move in a duel."""

    FOLD = 0
    LOOK = 1
    SHOWDOWN = 2
    """A compare, or an all in."""
    BET = 3
    """A call or a raise."""


class Choice(NamedTuple):
    """A move in a duel. A bet names the stake that it leaves."""

    step: Step
    stake: int = 0


FOLD, LOOK, SHOWDOWN = Choice(Step.FOLD), Choice(Step.LOOK), Choice(Step.SHOWDOWN)


class Terms(NamedTuple):
    """The rules that set a duel's prices."""

    min_bet: int
    max_stake: int
    compare_fee: int

    @classmethod
    def of(cls, rules: Rules) -> "Terms":
        return cls(rules.min_bet, rules.max_stake, rules.compare_fee)


class Duel(NamedTuple):
    """The betting as the player to move has it. It is much quicker to advance than a `Betting`."""

    terms: Terms
    pot: int
    stake: int
    stack: int
    other_stack: int
    bets_left: int
    """The calls and raises that the bet limit leaves to the two together."""
    seen: bool = False
    other_seen: bool = False

    def price_at(self, stake: int) -> int:
        return 2 * stake if self.seen else stake

    @property
    def can_bet(self) -> bool:
        return self.bets_left > 0 and self.price_at(self.stake) <= self.stack

    @property
    def showdown_price(self) -> int | None:
        """What a compare or an all in costs. None if the stack pays for a call but no compare."""
        price = self.terms.compare_fee * self.price_at(self.stake)
        return None if self.can_bet and price > self.stack else min(price, self.stack)

    @property
    def stay_price(self) -> int:
        """What the cheapest way to stay in costs."""
        calls = 1 if self.bets_left else self.terms.compare_fee
        return min(calls * self.price_at(self.stake), self.stack)

    @property
    def ceiling(self) -> int:
        """The highest stake worth a raise: beyond it, the other just looks and goes all in."""
        affordable = self.stack // self.price_at(1)
        return min(self.terms.max_stake, affordable, self.other_stack // 2 + 1)

    @property
    def is_decisive(self) -> bool:
        """Whether a seen player's cheapest way to stay in would be their last payment."""
        return not self.bets_left or self.stack < 2 * self.stake or self.other_stack < self.stake

    def stay(self) -> Choice:
        return Choice(Step.BET, self.stake) if self.can_bet else SHOWDOWN

    def show_down(self) -> Choice:
        """Have the cards decide. A stack too short for a compare calls now and goes all in next."""
        return self.stay() if self.showdown_price is None else SHOWDOWN

    def bet_near(self, stake: float) -> Choice:
        """The sensible bet that comes nearest to `stake`."""
        least, most = self.stake + self.terms.min_bet, self.ceiling
        if not self.can_bet or most < least or stake < (self.stake + least) / 2:
            return self.stay()
        return Choice(Step.BET, min(max(round(stake), least), most))

    def after_look(self) -> "Duel":
        return self._replace(seen=True)

    def after_bet(self, stake: int) -> "Duel":
        """The duel as the other player then has it."""
        price = self.price_at(stake)
        stacks = self.other_stack, self.stack - price
        return Duel(
            self.terms,
            self.pot + price,
            stake,
            *stacks,
            self.bets_left - 1,
            self.other_seen,
            self.seen,
        )
