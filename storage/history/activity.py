"""How much each group has played lately."""

from collections import Counter, defaultdict
from typing import NamedTuple

from sqlalchemy import select

from engine.table.money import PlayerId, is_computer
from storage.db.database import Transaction
from storage.db.schema import hands


class Activity(NamedTuple):
    hands: int = 0
    people: int = 0


def by_group(tx: Transaction, since: float) -> dict[int, Activity]:
    counts: Counter[int] = Counter()
    people: defaultdict[int, set[PlayerId]] = defaultdict(set)
    query = select(hands.c.group_id, hands.c.players).where(hands.c.at >= int(since))
    for group_id, players in tx.execute(query):
        counts[group_id] += 1
        people[group_id].update(player for player in players if not is_computer(player))
    return {group_id: Activity(count, len(people[group_id])) for group_id, count in counts.items()}
