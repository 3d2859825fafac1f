"""Whether the running sums, which rankings and scorecards show, are those of the stored hands."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import itemgetter
from typing import Any, TypeAlias

from sqlalchemy import Row, func, select

from engine.evening.finished import Finished
from engine.evening.scores import Scores
from engine.table.money import is_computer
from engine.table.state import Deal
from storage.db import schema
from storage.db.database import Transaction
from storage.history import evenings, tallies
from storage.history.hands import StoredHand

Replayed: TypeAlias = Sequence[tuple[StoredHand, Deal | None]]
"""A page of hands. One without a deal has been reported, and what counts it is not judged."""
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


class Recount:
    """Takes the hands in order, and forgets each sum as soon as all its hands have come."""

    def __init__(self, tx: Transaction) -> None:
        self._tx = tx
        self._tallies: dict[_Key, _Tally] = {}
        self._tallies_met = 0
        self._scores: dict[int, Scores | None] = defaultdict(Scores)
        # The hands of release 1.0 get their evenings and gains when the bot next starts.
        self._last_counted = evenings.last_counted(tx)

    def add(self, page: Replayed) -> Iterator[str]:
        yield from self._add_to_tallies(page)
        if counted := [(hand, deal) for hand, deal in page if hand.id <= self._last_counted]:
            yield from self._against_gains(counted)
            yield from self._add_to_evenings(counted)

    def finish(self) -> Iterator[str]:
        for key in list(self._tallies):
            yield from self._close_tally(key)
        stored = self._tx.scalar(select(func.count()).select_from(schema.tallies)) or 0
        if stored > self._tallies_met:
            yield f"tallies that count no stored hand: {stored - self._tallies_met:,}"
        for table_id in list(self._scores):
            yield from self._close_evening(table_id)

    def _add_to_tallies(self, page: Replayed) -> Iterator[str]:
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

    def _against_gains(self, page: Replayed) -> Iterator[str]:
        gains, members = schema.gains, defaultdict(set)
        for hand, _ in page:
            members[hand.group_id].update(hand.players)
        in_page = select(gains).where(gains.c.hand_id.between(page[0][0].id, page[-1][0].id))
        kept: dict[int, set[tuple[int, int, int]]] = defaultdict(set)
        for group, persons in members.items():  # The only index begins with these two.
            theirs = in_page.where(gains.c.group_id == group, gains.c.person_id.in_(persons))
            for row in self._tx.execute(theirs):
                kept[row.hand_id].add((group, row.person_id, row.net))
        for hand, deal in page:
            if deal and deal.settlement:
                nets = zip(deal.players, deal.settlement.net, strict=True)
                if kept[hand.id] != {(hand.group_id, p, n) for p, n in nets if not is_computer(p)}:
                    yield f"hand {hand.number} of table {hand.table_id} is charted with other nets"

    def _add_to_evenings(self, page: Replayed) -> Iterator[str]:
        for hand, deal in page:
            scores = self._scores[hand.table_id]
            counted = scores.after(Finished.of(deal)) if scores and deal else None
            self._scores[hand.table_id] = counted
        for table_id in {hand.table_id for hand, _ in page}:
            evening = evenings.get(self._tx, table_id)
            if evening and evening.last_hand_id <= page[-1][0].id:
                yield from self._close_evening(table_id)

    def _close_evening(self, table_id: int) -> Iterator[str]:
        due, evening = self._scores.pop(table_id), evenings.get(self._tx, table_id)
        kept = evening.scores if evening else Scores()
        # The best hand is left out: of two that tie, it is the one that was shown first.
        if due and replace(due, best_hand=None) != replace(kept, best_hand=None):
            yield f"the scorecard of table {table_id} is not what its hands give"
