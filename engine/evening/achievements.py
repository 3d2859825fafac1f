"""What each achievement takes."""

from engine.betting import Ending, Status
from engine.evening.finished import Finished
from engine.evening.scores import Scores
from engine.moves import Action
from engine.ranking import Kind
from engine.table.earned import Achievement, Earned
from engine.table.money import is_computer

BLIND_POT_ANTES = 50
COMPARES_IN_A_HAND = 3
WINS_IN_A_ROW = 5


def earned_in(hand: Finished, scores: Scores) -> list[Earned]:
    """All that a hand earns, given the scores that count it. Computer players rule it out."""
    if not hand.is_ranked:
        return []
    winner, kind = hand.players[hand.winner], hand.kind(hand.winner)
    # These two are built up over many hands, none of which may have had a computer player.
    score, among_people = scores.players[winner], not any(map(is_computer, scores.players))
    done = {
        Achievement.BLIND_POT: hand.won_blind and hand.pot_in_antes >= BLIND_POT_ANTES,
        Achievement.BLIND_COMPARE: hand.won_blind and _challenged_a_seen_player(hand),
        Achievement.BLUFF: hand.is_shown_bluff,
        Achievement.SPECIAL: kind is Kind.SPECIAL,
        Achievement.TRIPS: kind is Kind.TRIPS,
        Achievement.STRAIGHT_FLUSH: kind is Kind.STRAIGHT_FLUSH,
        Achievement.ALL_IN: hand.ending is Ending.ALL_IN and _moved_last(hand),
        Achievement.COMPARES: hand.compares_won[hand.winner] >= COMPARES_IN_A_HAND,
        Achievement.STREAK: among_people and score.streak >= WINS_IN_A_ROW,
        Achievement.COMEBACK: among_people and score.comeback > 0,
    }
    kinds = hand.betting.rules.ranking.kinds
    strong_kinds = kinds[kinds.index(Kind.FLUSH) :]
    return [Earned(winner, achievement) for achievement, is_done in done.items() if is_done] + [
        Earned(hand.players[seat], Achievement.BAD_BEAT)
        for seat in hand.cards
        if hand.betting.players[seat].status is Status.BEATEN and hand.kind(seat) in strong_kinds
    ]


def _challenged_a_seen_player(hand: Finished) -> bool:
    return any(
        move.seat == hand.winner and hand.betting.players[move.operand].seen
        for move, *_ in hand.betting.history
        if move.action is Action.COMPARE
    )


def _moved_last(hand: Finished) -> bool:
    return hand.betting.history[-1].move.seat == hand.winner
