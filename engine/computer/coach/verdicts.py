"""Whether a move was good, and why. It goes by the odds, and never asks a computer player."""

from enum import Enum, StrEnum, auto

from engine.betting import Played
from engine.cards import ACE
from engine.computer.coach.facts import Facts, Sign
from engine.computer.crowd.situation import size_up
from engine.computer.decision import Decision
from engine.moves import Action
from engine.ranking import Kind, Strength

CLEAR = 2
"""Odds that are within this factor of those needed make a close decision."""
VERY_LIKELY = 65
"""From this chance, in percent, a straight or better wins more by betting on than by comparing."""
PATIENT_BETS = 2
"""Whoever has made so many seen bets has built the pot, and a compare is no longer hasty."""
LARGE_BET_ANTES = 2
"""From this stake up, a seen raise is too large to answer blind."""
BIG_CARD = ACE - 1


class Verdict(StrEnum):
    GOOD = auto()
    CLOSE = auto()
    MISTAKE = auto()


class Tip(StrEnum):
    """One thing to do next time."""

    WEIGH = auto()
    FOLD = auto()
    STAY = auto()
    BUILD = auto()
    LOOK = auto()
    BLUFF = auto()

    def suits(self, held: Strength | None) -> bool:
        """A tip that speaks of some kind of hand is only for someone who held one."""
        match self:
            case Tip.FOLD:
                return held is not None and held.kind < Kind.PAIR and held.ranks[0] < BIG_CARD
            case Tip.STAY:
                return held is not None and held.kind >= Kind.PAIR
            case Tip.BUILD:
                return held is not None and held.kind >= Kind.STRAIGHT
        return True


class Why(Enum):
    """The reason for a verdict: its name in the catalogues, the verdict, and what it teaches."""

    GOOD_FOLD = "good-fold", Verdict.GOOD, Tip.FOLD
    WORTH_STAYING = "worth-staying", Verdict.GOOD, Tip.STAY
    GOOD_COMPARE = "good-compare", Verdict.GOOD, Tip.WEIGH
    GOOD_RAISE = "good-raise", Verdict.GOOD, Tip.BUILD
    CHEAP_BLIND = "cheap-blind", Verdict.GOOD, Tip.LOOK
    EITHER_WAY = "either-way", Verdict.CLOSE, Tip.WEIGH
    THIN_RAISE = "thin-raise", Verdict.CLOSE, Tip.WEIGH
    BLUFF = "bluff", Verdict.CLOSE, Tip.BLUFF
    BLIND_GAMBLE = "blind-gamble", Verdict.CLOSE, Tip.LOOK
    WEAK_CALL = "weak-call", Verdict.MISTAKE, Tip.FOLD
    WEAK_COMPARE = "weak-compare", Verdict.MISTAKE, Tip.FOLD
    TIMID_FOLD = "timid-fold", Verdict.MISTAKE, Tip.STAY
    HASTY_COMPARE = "hasty-compare", Verdict.MISTAKE, Tip.BUILD
    RASH_BLUFF = "rash-bluff", Verdict.MISTAKE, Tip.BLUFF
    STAYED_BLIND = "stayed-blind", Verdict.MISTAKE, Tip.LOOK
    FOLDED_BLIND = "folded-blind", Verdict.MISTAKE, Tip.LOOK

    def __init__(self, key: str, verdict: Verdict, tip: Tip) -> None:
        self.key, self.verdict, self.tip = key, verdict, tip


def judge(decision: Decision, facts: Facts, played: Played) -> Why:
    """Of any move but a look."""
    action = played.move.action
    if action is Action.FOLD:
        return Why.FOLDED_BLIND if decision.look() else _fold(facts)
    if decision.look() and _should_look(decision, facts):
        return Why.STAYED_BLIND
    if action in (Action.COMPARE, Action.ALL_IN):
        return _compare(decision, facts)
    if not decision.player.seen:
        is_cheap = action is Action.CALL and facts.edge >= 1
        return Why.CHEAP_BLIND if is_cheap else Why.BLIND_GAMBLE
    if action is Action.RAISE:
        return _raise(facts)
    return _by_edge(facts, Why.WEAK_CALL, Why.WORTH_STAYING)


def _fold(facts: Facts) -> Why:
    return Why.GOOD_FOLD if facts.edge < 1 else _by_edge(facts, Why.GOOD_FOLD, Why.TIMID_FOLD)


def _should_look(decision: Decision, facts: Facts) -> bool:
    betting = decision.betting
    is_large = facts.sign is Sign.RAISED and betting.stake >= LARGE_BET_ANTES * betting.rules.ante
    return facts.sign is not Sign.NONE and facts.edge < (CLEAR if is_large else 1 / CLEAR)


def _compare(decision: Decision, facts: Facts) -> Why:
    betting, player, held = decision.betting, decision.player, decision.held
    is_very_strong = held and held.kind >= Kind.STRAIGHT and facts.chance >= VERY_LIKELY
    # At the last bet, or with a short stack on either side, there is no more to win.
    depth = min(player.stack, max(betting.players[seat].stack for seat in decision.opponents))
    can_win_more = player.round < betting.rules.bet_limit and depth > 2 * facts.price
    situation, _ = size_up(decision)
    if is_very_strong and can_win_more and situation.story.bets < PATIENT_BETS:
        return Why.HASTY_COMPARE
    return _by_edge(facts, Why.WEAK_COMPARE, Why.GOOD_COMPARE)


def _raise(facts: Facts) -> Why:
    if facts.chance > 50 and facts.edge > 1:
        return Why.GOOD_RAISE
    if facts.edge >= 1 / CLEAR:
        return Why.THIN_RAISE
    return Why.RASH_BLUFF if facts.sign is Sign.RAISED else Why.BLUFF


def _by_edge(facts: Facts, too_low: Why, enough: Why) -> Why:
    return too_low if facts.edge < 1 / CLEAR else enough if facts.edge > CLEAR else Why.EITHER_WAY
