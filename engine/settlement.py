"""What a finished hand pays: the pot and the bonus."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.hand import Hand
from engine.ranking import Kind

BONUS_ANTES = {Kind.STRAIGHT_FLUSH: 3, Kind.TRIPS: 5, Kind.SPECIAL: 10}


@dataclass(frozen=True, slots=True)
class Settlement:
    """The payments of one hand. All of it is public."""

    winner: int
    pot: int
    bonus_kind: Kind | None
    """The kind of hand that earned a bonus, if one did."""
    bonus: tuple[int, ...]
    """What each seat paid of the bonus."""
    net: tuple[int, ...]
    """What each seat gained, the bonus included."""


def settle(hand: Hand, wallets: Sequence[int]) -> Settlement:
    """Settle a finished hand. The bonus draws on a stack, then on `wallets[seat]`, then stops."""
    if hand.outcome is None:
        raise ValueError("the hand is still running")
    betting, winner = hand.betting, hand.outcome.winner
    kind = hand.strength(winner).kind
    due = BONUS_ANTES.get(kind, 0) * betting.rules.ante if betting.rules.bonus else 0
    bonus = tuple(
        0 if seat == winner else min(due, player.stack + wallets[seat])
        for seat, player in enumerate(betting.players)
    )
    net = [-player.paid - paid for player, paid in zip(betting.players, bonus, strict=True)]
    net[winner] += betting.pot + sum(bonus)
    return Settlement(winner, betting.pot, kind if due else None, bonus, tuple(net))
