"""Play in a crowd, and in what is left of one: the chance of winning, held against the price."""

from engine.computer.decision import Chances, Decision
from engine.moves import Move
from engine.ranking import Strength
from engine.settlement import BONUS_ANTES
from tests.benchmarks.release_1_1.beliefs import winning_chances
from tests.benchmarks.release_1_1.spot import Spot
from tests.benchmarks.release_1_1.styles import Style, Styles

SLOW_PLAY_ODDS = 1 / 4
"""The odds that a hand good enough to raise only calls, so that a call may hide any hand."""

_LEAST_DOUBT = 1e-6
"""Keeps the odds of an unbeatable hand finite."""


def crowd_chances(spot: Spot, styles: Styles) -> Chances:
    """Stay blind while that is cheap; once seen, bet by the odds, and bluff."""
    style, held = styles[spot.company], spot.decision.held
    return _blind(spot, style) if held is None else _seen(spot, style, held)


def _blind(spot: Spot, style: Style) -> Chances:
    decision, chance = spot.decision, spot.chance
    pot, stake, look = decision.betting.pot, decision.betting.stake, decision.look()
    if look and decision.player.stack <= stake:
        return {look: 1}  # The whole stack is the price either way.
    if not decision.call():
        compare_gain = _gain(chance, pot, spot.compare_price(seen=False))
        price, wins = spot.compare_price(seen=True), winning_chances(spot.opponents.values())
        if look and spot.own.expect(max(0, _gain(win, pot, price)) for win in wins) >= compare_gain:
            return {look: 1}
        return {spot.compare() if compare_gain > 0 else decision.fold(): 1}

    live = len(spot.opponents) + 1
    if not look:
        return {decision.stay() if chance * (pot + live * stake) >= stake else decision.fold(): 1}
    if stake / pot > style.look_above * (chance * live) ** 2:
        return {look: 1}
    return _either(look, style.look_odds, decision.stay())


def _seen(spot: Spot, style: Style, held: Strength) -> Chances:
    decision, chance = spot.decision, spot.chance
    odds = chance / max(1 - chance, _LEAST_DOUBT)
    # A compare breaks even where the odds equal the risk.
    risk = spot.compare_price(seen=True) / (decision.betting.pot + _bonus(decision, held))
    if not decision.call():
        return {spot.compare() if odds >= risk else decision.fold(): 1}

    # In a crowd more players pay into the pot, so a bet gains at lower odds.
    crowd_odds = odds * len(spot.opponents) ** style.crowd_ease
    if crowd_odds > style.raise_bar * max(risk, 1):
        return _either(decision.stay(), SLOW_PLAY_ODDS, spot.raise_to(style.raise_pots))
    if crowd_odds > style.call_bar * risk**style.caution:
        return {decision.stay(): 1}
    if odds > style.compare_bar * risk:
        return {spot.compare(): 1}
    if risk < 1:
        return _either(spot.raise_to(style.raise_pots), style.bluff_odds, decision.fold())
    return {decision.fold(): 1}


def _either(move: Move, odds: float, otherwise: Move) -> Chances:
    """`move` at these odds."""
    return {move: 1} if move == otherwise else {move: odds / (1 + odds), otherwise: 1 / (1 + odds)}


def _gain(chance: float, pot: int, price: int) -> float:
    """The chips to expect from paying `price` for this chance of the pot."""
    return chance * (pot + price) - price


def _bonus(decision: Decision, held: Strength) -> int:
    """What winning with `held` would earn on top of the pot."""
    rules, payers = decision.betting.rules, len(decision.betting.players) - 1
    return BONUS_ANTES.get(held.kind, 0) * rules.ante * payers if rules.bonus else 0
