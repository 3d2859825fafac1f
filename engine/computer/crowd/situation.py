"""A decision in a crowd, reduced to the numbers that the network is told."""

from math import sqrt
from typing import NamedTuple

from engine.betting import Betting
from engine.computer.bands import percentile
from engine.computer.decision import Decision
from engine.moves import Action
from engine.settlement import BONUS_ANTES

RAISE_THREAT = 1.5
"""A seen raise adds this many times the threat of a call at the same price."""
WIN_THREAT = 0.5
"""The winner of a compare is this much more of a threat than either of the two was."""


class Story(NamedTuple):
    """What one player's moves say of their cards. A blind bet says nothing, nor does a look."""

    threat: float = 0
    """It grows with each seen bet, by the root of its price in pots, and with each compare won."""
    bets: float = 0
    """Seen calls, raises and compares."""
    raises: float = 0
    defiances: float = 0
    """The seen bets that were made against an opponent who was a threat."""
    last_bet: float = 0
    """The price of the last seen bet, in pots."""
    wins: float = 0


class Rival(NamedTuple):
    """A live opponent. Where there is none to describe, every number is 0."""

    story: Story = Story()
    stack: float = 0
    is_behind: float = 0
    """Whether they are still to play in this round."""


class Situation(NamedTuple):
    """What the player to move knows."""

    ante: float
    max_stake: float
    compare_fee: float
    pot: float
    stake: float
    stack: float
    turns: float
    bets_left: float
    look_wait: float
    """The turns to take before a look is allowed. Likewise the next, for a compare in a crowd."""
    compare_wait: float
    seen: float
    place: float
    """The percentile of the player's hand, or 0 while blind."""
    bonus: float
    """The chips that winning with that hand would earn on top of the pot."""
    story: Story
    dealt: float
    rivals: float
    rivals_behind: float
    rivals_seen: float
    rivals_threat: float
    strongest: Rival
    second: Rival
    weakest: Rival


def size_up(decision: Decision) -> tuple[Situation, list[int]]:
    """The situation, and the live opponents from the greatest threat to the least."""
    betting, player, held = decision.betting, decision.player, decision.held
    rules, players, stories = betting.rules, betting.players, _stories(betting)
    ranked = sorted(decision.opponents, key=lambda seat: -stories[seat].threat)
    rivals = [
        Rival(stories[seat], players[seat].stack, players[seat].turns <= player.turns)
        for seat in ranked
    ]
    bonus_antes = BONUS_ANTES.get(held.kind, 0) if held and rules.bonus else 0
    situation = Situation(
        ante=rules.ante,
        max_stake=rules.max_stake,
        compare_fee=rules.compare_fee,
        pot=betting.pot,
        stake=betting.stake,
        stack=player.stack,
        turns=player.turns,
        bets_left=rules.bet_limit - player.turns,
        look_wait=max(rules.blind_rounds - player.turns, 0),
        compare_wait=max(rules.compare_from - player.round, 0),
        seen=player.seen,
        place=percentile(held, rules.ranking) if held else 0,
        bonus=bonus_antes * rules.ante * (len(players) - 1),
        story=stories[decision.seat],
        dealt=len(players),
        rivals=len(rivals),
        rivals_behind=sum(rival.is_behind for rival in rivals),
        rivals_seen=sum(rival.story.bets > 0 for rival in rivals),
        rivals_threat=sum(rival.story.threat for rival in rivals),
        strongest=rivals[0],
        second=rivals[1] if len(rivals) > 1 else Rival(),
        weakest=rivals[-1],
    )
    return situation, ranked


def _stories(betting: Betting) -> list[Story]:
    stories = [Story()] * len(betting.players)
    looked: set[int] = set()
    threats: set[int] = set()
    pot = betting.rules.ante * len(stories)
    for (seat, action, operand), price, _, beaten in betting.history:
        if action is Action.LOOK:
            looked.add(seat)
        elif action is Action.FOLD:
            threats.discard(seat)
        elif seat in looked:
            threat, bets, raises, defiances, _, wins = stories[seat]
            raised, pots = action is Action.RAISE, price / pot
            threats.add(seat)
            threat += sqrt(pots) * (RAISE_THREAT if raised else 1)
            defiances += len(threats) > 1
            stories[seat] = Story(threat, bets + 1, raises + raised, defiances, pots, wins)
        if action is Action.COMPARE:
            winner = operand if seat in beaten else seat
            threat = max(stories[seat].threat, stories[operand].threat) + WIN_THREAT
            stories[winner] = stories[winner]._replace(threat=threat, wins=stories[winner].wins + 1)
            threats.add(winner)
        threats.difference_update(beaten)
        pot += price
    return stories
