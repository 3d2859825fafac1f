"""A turn as the strong player sizes it up: the opponents, the prices and the rounds left."""

from dataclasses import dataclass

from engine.computer.beliefs import UNKNOWN, Belief, read
from engine.computer.decision import Decision
from engine.computer.tuning import Company
from engine.moves import Move


@dataclass(frozen=True, slots=True)
class Spot:
    """A turn, with what the betting says about each live opponent."""

    turn: Decision
    own: Belief
    """All that a blind player knows of its hand: which compares it has won."""
    opponents: dict[int, Belief]
    opposed: bool
    """Whether a live opponent has bet after looking."""

    @classmethod
    def of(cls, turn: Decision) -> "Spot":
        beliefs = read(turn.betting)
        opponents = {seat: beliefs[seat] for seat in turn.opponents}
        return cls(turn, beliefs[turn.seat], opponents, any(map(turn.seen_bets, opponents)))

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
        betting = self.turn.betting
        following = betting.players[next(iter(self.opponents))]
        return self.heads_up and following.round > betting.rules.bet_limit

    @property
    def faces_last_bet(self) -> bool:
        """Whether a bet now would hand the last bet to the one opponent."""
        final = self.turn.player.round == self.turn.betting.rules.bet_limit
        return self.heads_up and final and not self.has_last_bet

    def compare_price(self, *, seen: bool) -> int:
        """What it costs to have the cards decide. A short stack gets there by going all in."""
        return min(self.turn.player.stack, (4 if seen else 2) * self.turn.betting.stake)

    def compare(self) -> Move:
        """Compare with the likeliest winner: losing to them later would only cost more."""
        weakness = {seat: UNKNOWN.expect(held.beaten_by) for seat, held in self.opponents.items()}
        strongest = min(weakness, key=weakness.__getitem__)
        return self.turn.compare(strongest) or self.turn.stay()

    def squeeze(self, pots: float) -> Move:
        """Raise blind with the last bet, as far as the opponent can pay for the compare."""
        betting = self.turn.betting
        opponent = betting.players[next(iter(self.opponents))]
        stake = min(round(pots * betting.pot), opponent.stack // (2 * opponent.price_at(1)))
        return (self.turn.raise_to(stake) if stake > betting.stake else None) or self.turn.stay()

    def raise_to(self, pots: float) -> Move:
        """Raise the stake to this multiple of the pot, or as near as the rules allow."""
        return self.turn.raise_to(round(pots * self.turn.betting.pot)) or self.turn.stay()
