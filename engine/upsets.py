"""Why a hand lost that does not look the weaker, for a viewer who may see both hands."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from engine.betting import Ending, Played
from engine.moves import Action
from engine.ranking import Kind
from engine.views import View


class Decider(StrEnum):
    TIE = auto()
    """The challenger loses it."""
    SUITS = auto()
    SPECIAL = auto()


class Upset(NamedTuple):
    """One seat's cards have put out another's."""

    why: Decider
    winner: int
    loser: int


def upsets(hand: View) -> list[Upset]:
    """In the order of play. They are worked out from the view alone, and so give nothing away."""
    rules = hand.betting.rules
    held = {seat: rules.ranking.strength(cards) for seat, cards in enumerate(hand.cards) if cards}
    found = []
    for winner, loser, by_suits in _meetings(hand):
        if winner not in held or loser not in held:
            continue
        if held[winner] == held[loser]:
            found.append(Upset(Decider.SUITS if by_suits else Decider.TIE, winner, loser))
        elif held[winner].kind is Kind.SPECIAL and rules.ranking.beats(held[winner], held[loser]):
            found.append(Upset(Decider.SPECIAL, winner, loser))
    return found


def _meetings(hand: View) -> Iterator[tuple[int, int, bool]]:
    """Who may have put out whom, and whether suits would have settled a tie between them."""
    betting, replayed = hand.betting, hand.betting.at_start()
    for played in betting.history:
        for winner, loser in _in_move(hand, played, replayed.opponents(played.move.seat)):
            yield winner, loser, betting.rules.suit_ties
        replayed = replayed.after(played.move, played.price, played.beaten)
    if betting.outcome and betting.outcome.ending is Ending.SHOWDOWN:
        ranking, winner = betting.rules.ranking, betting.outcome.winner
        for loser in betting.last_beaten:
            yield winner, loser, True
            for other in betting.last_beaten:  # A 235 that loses itself still puts out trips.
                cards, others = hand.cards[loser], hand.cards[other]
                if (
                    cards
                    and others
                    and ranking.strength(cards).kind is Kind.TRIPS
                    and other != loser
                ):
                    yield other, loser, True


def _in_move(hand: View, played: Played, opponents: tuple[int, ...]) -> list[tuple[int, int]]:
    move, cards = played.move, hand.cards[played.move.seat]
    if move.seat not in played.beaten:
        return [(move.seat, loser) for loser in played.beaten]
    if move.action is Action.COMPARE:
        return [(move.operand, move.seat)]
    # Whom a failed all in met is not public. The first known hand that it does not beat will do.
    known = ((seat, theirs) for seat in opponents if (theirs := hand.cards[seat]))
    wins = hand.betting.rules.ranking.wins
    return [(seat, move.seat) for seat, theirs in known if cards and not wins(cards, theirs)][:1]
