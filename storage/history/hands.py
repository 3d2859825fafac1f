"""Finished hands."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from sqlalchemy import Select, insert, select, update

from engine.evening.finished import Finished
from engine.record import Record
from engine.table.money import PlayerId, is_computer
from engine.table.state import Deal
from storage.club import achievements
from storage.db.database import Transaction
from storage.db.schema import hands, parts
from storage.history import evenings, gains, tallies
from storage.history.evenings import Ended
from storage.tables.rooms import Room
from storage.tables.table_json import replay_deal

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

    @property
    def record(self) -> Record:
        return Record.from_json(self.data)

    @property
    def deal(self) -> Deal:
        deal = replay_deal(self.number, self.players, self.record)
        return replace(deal, timed_out=frozenset(self.data.get("timed_out", ())))


def add(tx: Transaction, room: Room, deal: Deal, now: float) -> None:
    """Keep a settled hand, and count it in its evening and in each person's tallies."""
    row = {
        "group_id": room.group.id,
        "table_id": room.id,
        "number": deal.number,
        "at": int(now),
        "players": deal.players,
        "record": _record_of(deal),
    }
    hand_id = tx.execute(insert(hands).returning(hands.c.id), row).scalar_one()
    persons = [player for player in deal.players if not is_computer(player)]
    tx.execute(insert(parts), [{"person_id": person, "hand_id": hand_id} for person in persons])
    tallies.count(tx, room.group.id, deal, now)
    ended = [Ended(hand_id, int(now), Finished.of(deal), int(room.table.seconds_paused(now)))]
    evenings.count(tx, room.group.id, room.id, ended)
    gains.add(tx, room.group.id, ended)


def add_shown(tx: Transaction, room: Room, deal: Deal, seat: int) -> None:
    """Keep and count that `seat` has shown cards of a stored hand, which were not public."""
    stored = update(hands).filter_by(table_id=room.id, number=deal.number).returning(hands.c.at)
    record = _record_of(deal)
    ended_at = tx.execute(stored, {"record": record}).scalar_one()
    tallies.count_shown(tx, room.group.id, deal, seat, ended_at)
    evenings.count_shown(tx, room.id, Finished.of(deal), seat)


def get(tx: Transaction, hand_id: int) -> StoredHand | None:
    return next(iter(_fetch(tx, select(hands).where(hands.c.id == hand_id))), None)


def latest_in_group(tx: Transaction, group_id: int, most: int) -> list[StoredHand]:
    query = select(hands).where(hands.c.group_id == group_id)
    return _fetch(tx, query.order_by(hands.c.id.desc()).limit(most))


def latest_of_person(tx: Transaction, person_id: int, most: int) -> list[StoredHand]:
    query = select(hands).join(parts).where(parts.c.person_id == person_id)
    return _fetch(tx, query.order_by(parts.c.hand_id.desc()).limit(most))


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


def merge(tx: Transaction, source_id: int, target_id: int) -> None:
    """Give one group's history to another."""
    tx.execute(update(hands).where(hands.c.group_id == source_id).values(group_id=target_id))
    for kept in (tallies, evenings, gains, achievements):
        kept.merge(tx, source_id, target_id)


def _record_of(deal: Deal) -> dict[str, Any]:
    """The hand's record, and beside it which of its folds were time-outs."""
    timed_out = {"timed_out": sorted(deal.timed_out)} if deal.timed_out else {}
    return Record.of(deal.hand, deal.wallets).to_json() | timed_out


def _fetch(tx: Transaction, query: Select[*tuple[Any, ...]]) -> list[StoredHand]:
    return [StoredHand(*row) for row in tx.execute(query)]
