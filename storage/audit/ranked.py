"""Whether the seasons, the rivalries and the records are those of the stored hands."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from math import inf
from typing import Any

from sqlalchemy import Table, func, select

from engine.evening.finished import Finished
from storage.audit.replayed import Replayed
from storage.club import records, seasons
from storage.club.records import Run
from storage.club.seasons import Season
from storage.db.database import Transaction
from storage.db.schema import hands
from storage.history import backlog
from storage.history.hands import StoredHand
from storage.history.ranked import Sums


class RankedRecount:
    """Takes the hands in order, and forgets each table as soon as all its hands have come."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._sums = Sums()
        self._counted = backlog.counted(tx, "ranked")
        self._tables: dict[int, dict[int, Run]] = defaultdict(dict)
        self._runs_met = 0
        self._seasons: dict[int, Season] = {}
        """The one in which each group's latest hand fell."""
        self._excused: set[int] = set()
        """The groups with a hand that cannot be recounted."""

    def add(self, page: Replayed) -> Iterator[str]:
        for stored, deal in page:
            if deal is None:
                self._excused.add(stored.group_id)
            elif stored.number <= self._counted.get(stored.table_id, inf):
                hand = Finished.of(deal)
                season_id = self._season_of(stored).id if hand.is_ranked else 0
                table = self._tables[stored.table_id]
                self._sums.add(stored.group_id, season_id, stored.at, hand, table)
        for stored in {stored.table_id: stored for stored, _ in page}.values():
            last = select(func.max(hands.c.number)).filter_by(table_id=stored.table_id)
            if stored.number == self._tx.scalar(last):
                yield from self._close(stored)

    def finish(self) -> Iterator[str]:
        stored = self._tx.scalar(select(func.count()).select_from(records.runs)) or 0
        if stored > self._runs_met and not self._excused:
            yield f"points at tables that have no stored hand: {stored - self._runs_met:,}"
        group_of = {row.id: row.group_id for row in self._tx.execute(select(seasons.seasons))}
        for season, person in self._wrong(seasons.season_points, self._sums.points):
            if group_of.get(season) not in self._excused and (season or not self._excused):
                yield f"the points of person {person} in season {season} are not those of the hands"
        for group, person, rival in self._wrong(records.rivalries, self._sums.rivalries):
            if group not in self._excused:
                yield f"the compares of person {person} with {rival} in group {group} are wrong"
        for group, person, feat in self._wrong(records.bests, self._sums.bests):
            if group not in self._excused:
                yield f"the best {feat} of person {person} in group {group} is not the hands'"

    def _season_of(self, hand: StoredHand) -> Season:
        season = self._seasons.get(hand.group_id)
        if not (season and season.began_at <= hand.at < season.ends_at):
            season = seasons.running_at(self._tx, hand.group_id, hand.at)
            self._seasons[hand.group_id] = season
        return season

    def _close(self, last: StoredHand) -> Iterator[str]:
        kept = records.runs_at(self._tx, last.table_id)
        self._runs_met += len(kept)
        if kept != self._tables.pop(last.table_id, {}) and last.group_id not in self._excused:
            yield f"the points at table {last.table_id} are not what its hands give"

    def _wrong(self, table: Table, due: Mapping[Any, Mapping[str, int]]) -> list[Any]:
        """The keys of the rows that differ, are missing, or should not be there."""
        size = len(table.primary_key)
        kept = {tuple(row[:size]): row._asdict() for row in self._tx.execute(select(table))}
        differing = (key for key in kept.keys() & due if not due[key].items() <= kept[key].items())
        return sorted({*differing, *(kept.keys() ^ due.keys())})
