"""The strong player: a solution heads-up, and a trained network in a crowd."""

from random import Random

from engine.betting import Ending, Outcome
from engine.computer.bands import band_of
from engine.computer.crowd.play import crowd_chances
from engine.computer.decision import Chances, Decision, draw
from engine.computer.solution import book
from engine.computer.solution.play import solved_moves
from engine.moves import Action, Move
from engine.ranking import Kind, Strength
from engine.rules import MIN_PLAYERS
from engine.views import View

BLUFFS_SHOWN = 0.3
BLUFF_BELOW = Strength(Kind.HIGH_CARD, (13,))


def strong(decision: Decision, rng: Random) -> Move:
    return draw(strong_chances(decision), rng)


def strong_chances(decision: Decision) -> Chances:
    """How often the strong player makes each move."""
    is_heads_up = len(decision.betting.players) == MIN_PLAYERS
    return (is_heads_up and solved_chances(decision)) or crowd_chances(decision)


def solved_chances(decision: Decision) -> Chances:
    """The same by the solution: nothing if it never gets here with this hand."""
    moves, held = solved_moves(book.shipped(), decision), decision.held
    band = 0 if held is None else band_of(held, decision.betting.rules)
    whole = sum(weights[band] for weights in moves.values())
    return {move: weights[band] / whole for move, weights in moves.items() if weights[band]}


def shows_bluff(view: View, rng: Random) -> bool:
    """Whether to show the cards of a finished hand: now and then, after a bluff that has won."""
    betting, seat, cards = view.betting, view.seat, view.own_cards
    if seat is None or cards is None or betting.outcome != Outcome(seat, Ending.FOLD):
        return False
    own = [played.move.action for played in betting.history if played.move.seat == seat]
    has_bet_seen = Action.LOOK in own[:-1]
    is_weak = betting.rules.ranking.strength(cards) < BLUFF_BELOW
    return has_bet_seen and is_weak and rng.random() < BLUFFS_SHOWN
