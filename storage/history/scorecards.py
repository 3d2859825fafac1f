"""An evening together with all else that its scorecard names."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.table.money import PlayerId
from storage.core import groups, people
from storage.core.groups import Group
from storage.core.people import Person
from storage.db.database import Transaction
from storage.history.evenings import Evening
from storage.money import ledger


class Scorecard(NamedTuple):
    """All of it is public."""

    evening: Evening
    group: Group
    people: list[Person]
    """In the order of their first hands."""
    buy_ins: Mapping[PlayerId, int]


def of(tx: Transaction, evening: Evening) -> Scorecard:
    known = people.by_id(tx, evening.scores.players)
    return Scorecard(
        evening,
        groups.get(tx, evening.group_id),
        [known[player] for player in evening.scores.players if player in known],
        ledger.buy_ins(tx, evening.id),
    )
