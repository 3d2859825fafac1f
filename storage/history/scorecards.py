"""An evening together with all else that its scorecard names."""

from collections.abc import Mapping
from datetime import UTC, tzinfo
from typing import NamedTuple

from engine.table.money import PlayerId
from storage.club import zones
from storage.core import groups, roster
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
    """The group's members too, among whom each has a label of their own."""
    buy_ins: Mapping[PlayerId, int]
    zone: tzinfo = UTC


def of(tx: Transaction, evening: Evening) -> Scorecard:
    return Scorecard(
        evening,
        groups.get(tx, evening.group_id),
        roster.everyone(tx, evening.group_id, evening.scores.players),
        ledger.buy_ins(tx, evening.id),
        zones.of(tx, evening.group_id),
    )
