"""Zha Jin Hua: the rules, with no I/O, clock or global randomness.

The names in `__all__` are the public interface. The modules are private.
"""

from engine.betting import Betting, Ending, Outcome, Played, Player, Status
from engine.cards import DECK, Card, Suit, parse_cards
from engine.hand import Hand
from engine.moves import Action, Move
from engine.ranking import Kind, Ranking, Strength, share_beaten, strength
from engine.record import IllegalMove, InvalidRecord, Record
from engine.refusal import Reason, Refusal
from engine.rules import Rules
from engine.settlement import Settlement, settle
from engine.views import View, view

__all__ = [
    "DECK",
    "Action",
    "Betting",
    "Card",
    "Ending",
    "Hand",
    "IllegalMove",
    "InvalidRecord",
    "Kind",
    "Move",
    "Outcome",
    "Played",
    "Player",
    "Ranking",
    "Reason",
    "Record",
    "Refusal",
    "Rules",
    "Settlement",
    "Status",
    "Strength",
    "Suit",
    "View",
    "parse_cards",
    "settle",
    "share_beaten",
    "strength",
    "view",
]
