"""A decision as the strong player sizes it up: the opponents, the prices and the rounds left."""

from dataclasses import dataclass

from engine.computer.decision import Decision
from engine.moves import Move
from tests.benchmarks.release_1_0.beliefs import UNKNOWN, Belief, read
from tests.benchmarks.release_1_0.tuning import Company


@dataclass(frozen=True, slots=True)
class Spot:
    """A decision, with what the betting says about each live opponent."""

    decision: Decision
    own: Belief
    """All that a blind player knows of its hand: which compares it has won."""
    opponents: dict[int, Belief]
    opposed: bool
    """Whether a live opponent has bet after looking."""

    @classmethod
    def of(cls, decision: Decision) -> "Spot":
        beliefs = read(decision.betting)
        opponents = {seat: beliefs[seat] for seat in decision.opponents}
        return cls(
            decision, beliefs[decision.seat], opponents, any(map(decision.seen_bets, opponents))
        )

    @property
    def heads_up(self) -> bool:
        return len(self.opponents) == 1

    @property
    def company(self) -> Company:
        if self.heads_up:
            return Company.ONE_SEEN if self.opposed else Company.ONE_BLIND
        return Company.CROWD_SEEN if self.opposed else Company.CROWD_BLIND

    @property
    def has_last_bet(self) -> bool:
        """Whether the one opponent has no bet left, and must answer with a compare or a fold."""
        betting = self.decision.betting
        following = betting.players[next(iter(self.opponents))]
        return self.heads_up and following.round > betting.rules.bet_limit

    @property
    def faces_last_bet(self) -> bool:
        """Whether a bet now would hand the last bet to the one opponent."""
        final = self.decision.player.round == self.decision.betting.rules.bet_limit
        return self.heads_up and final and not self.has_last_bet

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

    def squeeze(self, pots: float) -> Move:
        """Raise blind with the last bet, as far as the opponent can pay for the compare."""
        betting = self.decision.betting
        opponent = betting.players[next(iter(self.opponents))]
        stake = min(
            round(pots * betting.pot),
            opponent.stack // opponent.price_at(betting.rules.compare_fee),
        )
        return (
            self.decision.raise_to(stake) if stake > betting.stake else None
        ) or self.decision.stay()

    def raise_to(self, pots: float) -> Move:
        """Raise the stake to this multiple of the pot, or as near as the rules allow."""
        return (
            self.decision.raise_to(round(pots * self.decision.betting.pot)) or self.decision.stay()
        )
