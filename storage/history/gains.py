"""What each member won or lost in each hand, for the chart of their statistics."""

from collections.abc import Sequence

from sqlalchemy import insert, select, update

from engine.table.money import is_computer
from storage.db.database import Transaction
from storage.db.schema import gains
from storage.history.evenings import Ended


def add(tx: Transaction, group_id: int, ended: Sequence[Ended]) -> None:
    rows = [
        {"group_id": group_id, "person_id": player, "hand_id": each.id, "net": net}
        for each in ended
        for player, net in zip(each.hand.players, each.hand.paid.net, strict=True)
        if not is_computer(player)
    ]
    tx.execute(insert(gains), rows)


def latest(tx: Transaction, group_id: int, person_id: int, most: int) -> Sequence[int]:
    """A member's net in each of their latest hands, oldest first."""
    query = select(gains.c.net).filter_by(group_id=group_id, person_id=person_id)
    return tx.scalars(query.order_by(gains.c.hand_id.desc()).limit(most)).all()[::-1]


def merge(tx: Transaction, source_id: int, target_id: int) -> None:
    tx.execute(update(gains).where(gains.c.group_id == source_id).values(group_id=target_id))
