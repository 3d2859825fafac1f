"""The strong player: it reads the betting, and weighs its chance of winning against the price."""

from math import prod
from random import Random

from engine.computer.bands import percentile
from engine.computer.decision import Decision
from engine.moves import Move
from engine.ranking import Kind, Strength
from engine.settlement import BONUS_ANTES
from tests.benchmarks.release_1_0 import tuning
from tests.benchmarks.release_1_0.beliefs import winning_chances
from tests.benchmarks.release_1_0.spot import Spot

_LEAST_DOUBT = 1e-6
"""Keeps the odds of an unbeatable hand finite."""


def strong(decision: Decision, rng: Random) -> Move:
    """Stay blind while that is the better bargain; once seen, bet by the odds, and bluff."""
    spot, held = Spot.of(decision), decision.held
    return blind(spot, rng) if held is None else seen(spot, held, rng)


def blind(spot: Spot, rng: Random) -> Move:
    decision, style = spot.decision, tuning.BLIND[spot.company]
    pot, stake, look = decision.betting.pot, decision.betting.stake, decision.look()
    chances = winning_chances(spot.opponents.values())
    chance = spot.own.expect(chances)
    compare_gain = _gain(chance, pot, spot.compare_price(seen=False))

    if look and decision.player.stack <= stake:
        return look  # The whole stack is the price either way.
    if not decision.call():
        price = spot.compare_price(seen=True)
        look_gain = spot.own.expect(max(0, _gain(win, pot, price)) for win in chances)
        if look and look_gain >= compare_gain:
            return look
        return spot.compare() if compare_gain > 0 else decision.fold()

    live = len(spot.opponents) + 1
    standing = chance * live  # 1 is an even share of the wins.
    if spot.has_last_bet and standing > tuning.SQUEEZE_STANDING:
        return spot.squeeze(tuning.BLIND_SQUEEZE_POTS)
    dodge = spot.faces_last_bet and pot > tuning.DODGE_POT_STAKES * stake
    if dodge and not spot.opposed:
        return spot.compare()

    dear = stake / pot > style.look_above * standing**style.nerves
    curiosity = style.deep_curiosity if pot > style.deep_pot_stakes * stake else style.curiosity
    if look and (dear or rng.random() < curiosity):
        return look
    if not look and chance * (pot + live * stake) < stake:
        return decision.fold()
    if rng.random() < style.raise_rate:
        return spot.raise_to(style.raise_pots)
    if compare_gain > 0 and not spot.has_last_bet and (dodge or rng.random() < style.compare_rate):
        return spot.compare()
    return decision.stay()


def seen(spot: Spot, held: Strength, rng: Random) -> Move:
    decision, style = spot.decision, tuning.SEEN[spot.company]
    betting, bonus = decision.betting, _bonus(decision, held)
    place = percentile(held, betting.rules.ranking)
    chance = prod(belief.loses_to(place) for belief in spot.opponents.values())
    odds = chance / max(1 - chance, _LEAST_DOUBT)
    # A compare breaks even where the odds equal the risk.
    risk = spot.compare_price(seen=True) / (betting.pot + bonus)
    if not decision.call():
        return spot.compare() if odds >= tuning.LAST_COMPARE_MARGIN * risk else decision.fold()

    bets = decision.seen_bets(decision.seat)
    raise_pots = style.raise_pots * (1 + style.raise_growth * bets)
    # In a crowd more players pay into the pot, so a bet gains at lower odds.
    crowd_odds = odds * len(spot.opponents) ** style.crowd_ease
    if spot.has_last_bet and odds > tuning.SQUEEZE_EASE * style.raise_bar.at(risk):
        return spot.raise_to(tuning.SEEN_SQUEEZE_POTS)
    if crowd_odds > style.raise_bar.at(risk):
        return spot.raise_to(raise_pots) if rng.random() < style.raise_rate else decision.stay()
    if crowd_odds > style.value_bar.at(risk):
        return decision.stay()
    if odds > style.compare_bar.at(risk) and not spot.has_last_bet:
        settle = spot.faces_last_bet or rng.random() < style.compare_rate
        return spot.compare() if settle else decision.stay()
    if odds > min(style.compare_bar.at(risk), style.call_bar.at(risk)):
        return decision.stay()

    # The special all but never wins a compare, but it earns its bonus if everyone folds.
    outlay = decision.player.price_at(betting.stake) * (bets + 1)
    for_bonus = held.kind is Kind.SPECIAL and bonus > tuning.SPECIAL_BLUFF_RETURN * outlay
    bluff_rate = style.later_bluff_rate if bets else style.first_bluff_rate
    if for_bonus or (risk < style.bluff_risk and rng.random() < bluff_rate):
        return (
            spot.raise_to(raise_pots) if rng.random() < style.bluff_raise_rate else decision.stay()
        )
    return decision.fold()


def _gain(chance: float, pot: int, price: int) -> float:
    """The chips to expect from paying `price` for this chance of the pot."""
    return chance * (pot + price) - price


def _bonus(decision: Decision, held: Strength) -> int:
    """What winning with `held` would earn on top of the pot."""
    rules, payers = decision.betting.rules, len(decision.betting.players) - 1
    return BONUS_ANTES.get(held.kind, 0) * rules.ante * payers if rules.bonus else 0
