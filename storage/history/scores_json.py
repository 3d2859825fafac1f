"""An evening's scores as stored JSON.

This is a stored format: a change to it needs a migration, or a default for each new key.
"""

from typing import Any

from engine.cards import format_cards, parse_cards
from engine.evening.scores import BestHand, BiggestPot, Score, Scores
from engine.ranking import Kind


def dump_scores(scores: Scores) -> dict[str, Any]:
    pot, best = scores.biggest_pot, scores.best_hand
    return {
        "hands": scores.hands,
        "players": [(player, score._asdict()) for player, score in scores.players.items()],
        "biggest_pot": pot and pot._asdict(),
        "best_hand": best and best._asdict() | {"cards": format_cards(best.cards)},
    }


def load_scores(data: dict[str, Any]) -> Scores:
    pot, best = data["biggest_pot"], data["best_hand"]
    return Scores(
        data["hands"],
        {player: Score(**score) for player, score in data["players"]},
        pot and BiggestPot(**pot),
        best
        and BestHand(best["player"], best["hand"], parse_cards(best["cards"]), Kind(best["kind"])),
    )
