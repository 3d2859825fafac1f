"""What each member won or lost in each hand, which also finds a person's hands."""

from collections.abc import Sequence

from sqlalchemy import insert, select

from engine.table.money import is_computer
from storage.db import care
from storage.db.database import Transaction
from storage.db.schema import gains
from storage.history.evenings import Ended


def count(tx: Transaction, group_id: int, table_id: int, ended: Sequence[Ended]) -> None:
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


care.declare(gains, on_merge=care.moved(gains), on_forget=care.NAMELESS)
