"""Finished hands."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from sqlalchemy import Select, insert, select, update

from engine.evening.finished import Finished
from engine.record import Record
from engine.table.money import PlayerId
from engine.table.state import Deal
from storage.club import records
from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.schema import gains, hands
from storage.history import backlog, evenings, ranked, tallies
from storage.history.evenings import Ended
from storage.tables.rooms import Room
from storage.tables.table_json import dump_hand, load_hand

PAGE = 500


class StoredHand(NamedTuple):
    """A finished hand. It holds every card: only a view of it may be shown."""

    id: int
    group_id: int
    table_id: int
    number: int
    at: int
    players: list[PlayerId]
    data: dict[str, Any]
    is_judged: bool = False
    """Whether its achievements are known to have been granted."""

    @property
    def record(self) -> Record:
        return Record.from_json(self.data)

    @property
    def deal(self) -> Deal:
        return load_hand(self.number, self.players, self.data)


def add(tx: Transaction, room: Room, deal: Deal, now: float) -> None:
    """Keep a settled hand, and count it in each person's tallies and in the running figures."""
    row = {
        "group_id": room.group.id,
        "table_id": room.id,
        "number": deal.number,
        "at": int(now),
        "players": deal.players,
        "record": dump_hand(deal),
    }
    hand_id = tx.execute(insert(hands).returning(hands.c.id), row).scalar_one()
    tallies.count(tx, room.group.id, deal, now)
    ended = Ended(hand_id, int(now), Finished.of(deal), int(room.table.seconds_paused(now)))
    backlog.count_new(tx, room.group.id, room.id, ended)


def add_shown(tx: Transaction, room: Room, deal: Deal, seat: int) -> None:
    """Keep and count that `seat` has shown cards of a stored hand, which were not public."""
    stored = update(hands).filter_by(table_id=room.id, number=deal.number).returning(hands.c.at)
    record = dump_hand(deal)
    ended_at = tx.execute(stored, {"record": record}).scalar_one()
    tallies.count_shown(tx, room.group.id, deal, seat, ended_at)
    if not backlog.is_behind(tx, room.id, "ranked"):
        ranked.count_shown(tx, room.group.id, ended_at, Finished.of(deal))
    if not backlog.is_behind(tx, room.id):
        evenings.count_shown(tx, room.id, Finished.of(deal), seat)


def mark_judged(tx: Transaction, table_id: int, number: int) -> None:
    tx.execute(update(hands).filter_by(table_id=table_id, number=number), {"is_judged": True})


def get(tx: Transaction, hand_id: int) -> StoredHand | None:
    return next(iter(_fetch(tx, select(hands).where(hands.c.id == hand_id))), None)


def latest_in_group(tx: Transaction, group_id: int, most: int) -> list[StoredHand]:
    query = select(hands).where(hands.c.group_id == group_id)
    return _fetch(tx, query.order_by(hands.c.id.desc()).limit(most))


def latest_of_person(tx: Transaction, person_id: int, most: int) -> list[StoredHand]:
    query = select(hands).join(gains).where(gains.c.person_id == person_id)
    return _fetch(tx, query.order_by(gains.c.hand_id.desc()).limit(most))


def latest_at_table(tx: Transaction, table_id: int, up_to: int, most: int) -> list[StoredHand]:
    """A table's hands from number `up_to` down."""
    query = select(hands).where(hands.c.table_id == table_id, hands.c.number <= up_to)
    return _fetch(tx, query.order_by(hands.c.number.desc()).limit(most))


def pages(tx: Transaction) -> Iterator[list[StoredHand]]:
    """Every hand, oldest first, a few hundred at a time."""
    query, after = select(hands).order_by(hands.c.id).limit(PAGE), 0
    while page := _fetch(tx, query.where(hands.c.id > after)):
        yield page
        after = page[-1].id


def _fetch(tx: Transaction, query: Select[*tuple[Any, ...]]) -> list[StoredHand]:
    return [StoredHand(*row) for row in tx.execute(query)]


def _merge(tx: Transaction, merge: Merge) -> None:
    """The hands count anew, in the other group's own seasons."""
    moved = update(hands).filter_by(group_id=merge.source_id).values(group_id=merge.target_id)
    table_ids = set(tx.scalars(moved.returning(hands.c.table_id)))
    records.drop_runs(tx, merge.source_id)
    for table_id in sorted(table_ids):
        backlog.count_again(tx, table_id, "ranked")


care.declare(hands, on_merge=_merge)
