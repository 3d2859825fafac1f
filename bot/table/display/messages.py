"""The messages that show a table, as they are kept for a restart.

This is a stored format: a new key needs a default.
"""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from bot.outbox.client import Posted
from bot.table.display.cards import Key, Sent
from engine.table.money import PlayerId

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Messages:
    table: Posted | None = None
    prompt: Posted | None = None
    cards: Mapping[Key, Sent] = field(default_factory=dict)
    in_private: frozenset[PlayerId] = frozenset()
    """Those who expect their turn in the private chat."""
    finished: bool = False
    """The table has closed, and its chat has been told."""

    def to_json(self) -> dict[str, Any]:
        return {
            "table": self.table,
            "prompt": self.prompt,
            "cards": [(*key, *sent) for key, sent in self.cards.items()],
            "in_private": sorted(self.in_private),
            "finished": self.finished,
        }

    @classmethod
    def from_json(cls, data: Mapping[str, Any]) -> Self:
        """Damaged data names no message, and so costs only new ones."""
        try:
            return cls(
                Posted(*data["table"]) if data.get("table") else None,
                Posted(*data["prompt"]) if data.get("prompt") else None,
                {(hand, player): Sent(*rest) for hand, player, *rest in data.get("cards", ())},
                frozenset(map(int, data.get("in_private", ()))),
                data.get("finished") is True,
            )
        except (TypeError, ValueError):
            log.warning("A table's messages cannot be found again.")
            return cls()
