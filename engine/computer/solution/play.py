"""What the solution does in a real hand."""

from itertools import dropwhile

from engine.betting import Betting, Played
from engine.computer.bands import WIDTHS
from engine.computer.decision import Decision
from engine.computer.solution import blind, seen
from engine.computer.solution.book import Book
from engine.computer.solution.duel import LOOK, Choice, Duel, Step, Terms
from engine.computer.solution.seen import Weights
from engine.moves import Action, Move

_BETS = (Action.CALL, Action.RAISE)


def solved_moves(book: Book, decision: Decision) -> dict[Move, Weights]:
    """The moves of the solution, with weights that are in proportion to their chances in each band.

    Two players must be left, and the cards of neither may have been tested in a compare. It does
    not use the player's own cards.
    """
    since = _bets_since_first_seen(decision.betting)
    if not since and not decision.player.seen:
        choice = blind.choose(book, _rewind(decision, since), _forced_turns(decision.betting))
        return {_move(decision, choice): [1] * len(WIDTHS)}

    # A look counts from the player's next bet. Until then it has told us nothing and cost them
    # nothing, so an opponent cannot gain by looking out of turn.
    first = since[0].move.seat if since else decision.seat
    choices, looked = [], {first}
    for played in since:
        if _is_seen(played) and played.move.seat not in looked:
            looked.add(played.move.seat)
            choices.append(LOOK)
        choices.append(Choice(Step.BET, played.stake))
    if decision.player.seen and decision.seat not in looked:
        choices.append(LOOK)
    start = _rewind(decision, since).after_look()
    weights = seen.weigh(book, start, first == decision.seat, tuple(choices))
    return {_move(decision, choice): weights[choice] for choice in weights}


def _bets_since_first_seen(betting: Betting) -> list[Played]:
    """The bets from the first seen one by a live player on."""
    bets = (played for played in betting.history if played.move.action in _BETS)
    return list(dropwhile(lambda bet: not (_is_seen(bet) and bet.move.seat in betting.live), bets))


def _forced_turns(betting: Betting) -> int:
    """The turns that the live players must still take before they may look."""
    rounds = betting.rules.blind_rounds
    return sum(max(rounds - betting.players[seat].turns, 0) for seat in betting.live)


def _is_seen(bet: Played) -> bool:
    return bet.price > bet.stake


def _rewind(decision: Decision, bets: list[Played]) -> Duel:
    """The duel before the last `bets`, with both players taken to be blind."""
    betting, rules = decision.betting, decision.betting.rules
    seats = [decision.seat, *decision.opponents]
    stake = betting.stake
    stacks = {seat: betting.players[seat].stack for seat in seats}
    for played in bets:
        stacks[played.move.seat] += played.price
        stake -= played.move.operand
    if len(bets) % 2:
        seats.reverse()
    pot = betting.pot - sum(played.price for played in bets)
    left = len(bets) + sum(max(rules.bet_limit - betting.players[seat].turns, 0) for seat in seats)
    return Duel(Terms.of(rules), pot, stake, stacks[seats[0]], stacks[seats[1]], left)


def _move(decision: Decision, choice: Choice) -> Move:
    seat, step = decision.seat, choice.stake - decision.betting.stake
    match choice.step:
        case Step.FOLD:
            return decision.fold()
        case Step.LOOK:
            return Move(seat, Action.LOOK)
        case Step.SHOWDOWN:
            return decision.compare(decision.opponents[0]) or Move(seat, Action.ALL_IN)
        case Step.BET:
            return Move(seat, Action.RAISE, step) if step else Move(seat, Action.CALL)
