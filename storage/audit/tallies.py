"""Whether the running sums, which rankings and statistics show, are those of the stored hands."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any, TypeAlias

from sqlalchemy import Row, func, select

from engine.table.money import is_computer
from storage.audit.replayed import Replayed
from storage.db import schema
from storage.db.database import Transaction
from storage.history import tallies

_Key: TypeAlias = tuple[int, int, int]

_key_of = itemgetter("group_id", "person_id", "hour")


@dataclass(slots=True)
class _Tally:
    """A member's hour, or all their time, as far as the hands have been read."""

    stored: Row[Any] | None
    sums: Counter[str] = field(default_factory=Counter)
    is_excused: bool = False

    def add(self, row: dict[str, int]) -> None:
        self.sums.update({name: row[name] for name in tallies.SUMMED})
        for name in tallies.HIGHEST:
            self.sums[name] = max(self.sums[name], row[name])

    @property
    def is_complete(self) -> bool:
        return self.stored is not None and self.stored.hands == self.sums["hands"]

    def faults(self) -> Iterator[str]:
        if self.is_excused:
            return
        if self.stored is None:
            yield "is missing"
            return
        if wrong := [name for name, due in self.sums.items() if getattr(self.stored, name) != due]:
            yield f"differs from its hands in {', '.join(wrong)}"


class TallyRecount:
    """Takes the hands in order, and forgets each sum as soon as all its hands have come."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._tallies: dict[_Key, _Tally] = {}
        self._tallies_met = 0

    def add(self, page: Replayed) -> Iterator[str]:
        touched: dict[_Key, _Tally] = {}
        for hand, deal in page:
            if deal:
                for row in tallies.rows_of(hand.group_id, deal, hand.at):
                    key = _key_of(row)
                    touched[key] = self._tally(key)
                    touched[key].add(row)
                continue
            for person in (player for player in hand.players if not is_computer(player)):
                for hour in (tallies.ALL_TIME, hand.at // tallies.HOUR):
                    self._tally((hand.group_id, person, hour)).is_excused = True
        for key, tally in touched.items():
            if tally.is_complete:
                yield from self._close_tally(key)

    def finish(self) -> Iterator[str]:
        for key in list(self._tallies):
            yield from self._close_tally(key)
        stored = self._tx.scalar(select(func.count()).select_from(schema.tallies)) or 0
        if stored > self._tallies_met:
            yield f"tallies that count no stored hand: {stored - self._tallies_met:,}"

    def _tally(self, key: _Key) -> _Tally:
        if key not in self._tallies:
            group, person, hour = key
            query = select(schema.tallies).filter_by(group_id=group, person_id=person, hour=hour)
            stored = self._tx.execute(query).first()
            self._tallies[key] = _Tally(stored)
            self._tallies_met += stored is not None
        return self._tallies[key]

    def _close_tally(self, key: _Key) -> Iterator[str]:
        group, person, hour = key
        when = "all time" if hour == tallies.ALL_TIME else f"hour {hour}"
        for fault in self._tallies.pop(key).faults():
            yield f"the tally of person {person} in group {group} for {when} {fault}"
