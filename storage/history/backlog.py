"""Running figures, and counting stored hands into one that is new, while the bot plays.

To add a figure, list it in `FIGURES`, and let its migration put a row into `backlog` for each table
that has hands. A figure gets each table's hands once and in order, and the tables in any order.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeAlias

from sqlalchemy import bindparam, delete, exists, insert, select, update

from engine.evening.finished import Finished
from engine.table.money import is_computer
from storage.core import people
from storage.db.database import Transaction
from storage.db.schema import backlog, hands, rooms
from storage.history import evenings, gains, ranked
from storage.history.evenings import Ended
from storage.tables.damage import UNREADABLE, undecoded
from storage.tables.table_json import load_hand

PAGE = 25
"""The hands of one transaction, for which a move may have to wait."""

Count: TypeAlias = Callable[[Transaction, int, int, Sequence[Ended]], None]
"""Takes a group's id, a table's id, and that table's next hands."""

FIGURES: dict[str, Count] = {
    "evenings": evenings.count,
    "gains": gains.count,
    "ranked": ranked.count,
}
"""The names are stored."""

_OF_TABLE = select(backlog).where(backlog.c.table_id == bindparam("table"))


def count_new(tx: Transaction, group_id: int, table_id: int, ended: Ended) -> None:
    """Count a hand that has just been stored, or leave it behind those that still wait."""
    behind = {row.figure: row.counted for row in tx.execute(_OF_TABLE, {"table": table_id})}
    for figure, count in FIGURES.items():
        if figure in behind:
            _count_page(tx, table_id, figure, behind[figure])
        else:
            count(tx, group_id, table_id, [ended])


def count_some(tx: Transaction) -> bool:
    """Count a few stored hands, and say whether there were any left to count.

    Open tables go first, and then the newest.
    """
    newest = select(backlog).order_by(backlog.c.table_id.desc()).limit(1)
    of_open_table = newest.where(backlog.c.table_id.in_(select(rooms.c.id)))
    row = tx.execute(of_open_table).first() or tx.execute(newest).first()
    if row:
        _count_page(tx, *row)
    return row is not None


def count_again(tx: Transaction, table_id: int, figure: str) -> None:
    """Count all of a table's hands at once into a figure that has been emptied of them."""
    tx.execute(delete(backlog).filter_by(table_id=table_id, figure=figure))
    tx.execute(insert(backlog).values(table_id=table_id, figure=figure, counted=0))
    while row := tx.execute(select(backlog).filter_by(table_id=table_id, figure=figure)).first():
        _count_page(tx, *row)


def is_group_behind(tx: Transaction, group_id: int, figure: str) -> bool:
    its = exists().where(hands.c.table_id == backlog.c.table_id, hands.c.group_id == group_id)
    return (
        tx.execute(select(backlog).filter_by(figure=figure).where(its).limit(1)).first() is not None
    )


def is_behind(tx: Transaction, table_id: int, figure: str = "evenings") -> bool:
    return any(row.figure == figure for row in tx.execute(_OF_TABLE, {"table": table_id}).all())


def counted(tx: Transaction, figure: str) -> dict[int, int]:
    """For each table at which a figure is behind, the number of the last hand that it counts."""
    rows = tx.execute(select(backlog).filter_by(figure=figure))
    return {row.table_id: row.counted for row in rows}


def _count_page(tx: Transaction, table_id: int, figure: str, after: int) -> None:
    stored = undecoded(tx, hands.c.players), undecoded(tx, hands.c.record)
    query = select(hands.c.id, hands.c.group_id, hands.c.number, hands.c.at, *stored)
    query = query.where(hands.c.table_id == table_id, hands.c.number > after)
    rows = tx.execute(query.order_by(hands.c.number).limit(PAGE + 1)).all()
    page, ended = rows[:PAGE], []
    for hand_id, _, number, at, players, record in page:
        with suppress(*UNREADABLE):  # The audit names a hand that is damaged.
            deal = load_hand(number, json.loads(players), json.loads(record))
            if all(type(player) is int for player in deal.players):
                ended.append(Ended(hand_id, at, Finished.of(deal)))
    known = people.by_id(tx, {player for each in ended for player in each.hand.players})

    def is_whole(hand: Finished) -> bool:
        seated = {player for player in hand.players if player in known or is_computer(player)}
        return len(seated) == len(hand.players) == len(hand.paid.net)

    if ended := [each for each in ended if is_whole(each.hand)]:
        FIGURES[figure](tx, page[0].group_id, table_id, ended)
    if len(rows) > PAGE:
        its = update(backlog).filter_by(table_id=table_id, figure=figure)
        tx.execute(its.values(counted=page[-1].number))
    else:
        tx.execute(delete(backlog).filter_by(table_id=table_id, figure=figure))
