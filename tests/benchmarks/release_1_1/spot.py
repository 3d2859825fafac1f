"""A decision as the strong player sizes it up: who is against it, and what they may hold."""

from dataclasses import dataclass
from math import prod

from engine.computer.bands import percentile
from engine.computer.decision import Decision
from engine.moves import Move
from tests.benchmarks.release_1_1.beliefs import UNKNOWN, Belief, read, winning_chances
from tests.benchmarks.release_1_1.styles import Company


@dataclass(frozen=True, slots=True)
class Spot:
    """A decision, with what the betting says about each live opponent."""

    decision: Decision
    own: Belief
    """All that a blind player knows of its hand: which compares it has won."""
    opponents: dict[int, Belief]

    @classmethod
    def of(cls, decision: Decision) -> "Spot":
        beliefs = read(decision.betting)
        opponents = {seat: beliefs[seat] for seat in decision.opponents}
        return cls(decision, beliefs[decision.seat], opponents)

    @property
    def company(self) -> Company:
        opposed = any(map(self.decision.seen_bets, self.opponents))
        if len(self.opponents) == 1:
            return Company.ONE_SEEN if opposed else Company.ONE_BLIND
        return Company.CROWD_SEEN if opposed else Company.CROWD_BLIND

    @property
    def chance(self) -> float:
        """The chance that the player holds the best live hand."""
        if (held := self.decision.held) is None:
            return self.own.expect(winning_chances(self.opponents.values()))
        place = percentile(held, self.decision.betting.rules.ranking)
        return prod(belief.loses_to(place) for belief in self.opponents.values())

    def compare_price(self, *, seen: bool) -> int:
        """What it costs to have the cards decide. A short stack gets there by going all in."""
        betting = self.decision.betting
        call = (2 if seen else 1) * betting.stake
        return min(self.decision.player.stack, betting.rules.compare_fee * call)

    def compare(self) -> Move:
        """Compare with the likeliest winner: losing to them later would only cost more."""
        weakness = {seat: UNKNOWN.expect(held.beaten_by) for seat, held in self.opponents.items()}
        strongest = min(weakness, key=weakness.__getitem__)
        return self.decision.compare(strongest) or self.decision.stay()

    def raise_to(self, pots: float) -> Move:
        """Raise the stake to this multiple of the pot, or as near as the rules allow."""
        decision = self.decision
        return decision.raise_to(round(pots * decision.betting.pot)) or decision.stay()
