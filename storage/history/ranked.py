"""Counting ranked hands, those with no computer player, into seasons, rivalries and records."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Any

from sqlalchemy import Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

from engine.evening.finished import Finished
from engine.evening.points import points_in
from storage.club import records, seasons
from storage.club.records import Feat, Run, bests, rivalries, runs
from storage.club.seasons import season_points
from storage.db.database import Transaction
from storage.history import best_hands
from storage.history.evenings import Ended

_counters = partial(defaultdict[tuple[int, ...], Counter[str]], Counter)


@dataclass
class Sums:
    """What some hands add up to. Each mapping is keyed as its table is."""

    points: dict[tuple[int, ...], Counter[str]] = field(default_factory=_counters)
    rivalries: dict[tuple[int, ...], Counter[str]] = field(default_factory=_counters)
    bests: dict[tuple[int, int, str], dict[str, int]] = field(default_factory=dict)

    def add(
        self, group_id: int, season_id: int, at: int, hand: Finished, table: dict[int, Run]
    ) -> None:
        """Add a table's next hand, to these sums and to that table's runs."""
        if not hand.is_ranked:  # It ends a streak, and that is all.
            table |= {p: table[p]._replace(streak=0) for p in hand.players if p in table}
            return
        winner = hand.players[hand.winner]
        for person, points in zip(hand.players, points_in(hand), strict=True):
            self.points[season_id, person].update(points=points, hands=1)
            run = table.get(person, Run(group_id))
            if run.season_id != season_id:
                run = run._replace(season_id=season_id, season_points=0, season_hands=0)
            table[person] = run._replace(
                points=run.points + points,
                streak=run.streak + 1 if person == winner else 0,
                at=at,
                season_points=run.season_points + points,
                season_hands=run.season_hands + 1,
            )
        for stronger, weaker in hand.compares:
            won, lost = hand.players[stronger], hand.players[weaker]
            self.rivalries[group_id, won, lost].update(won=1, lost=0)
            self.rivalries[group_id, lost, won].update(won=0, lost=1)
        self._keep_best((group_id, winner, Feat.POT), hand.paid.pot, at)
        self._keep_best((group_id, winner, Feat.STREAK), table[winner].streak, at)
        self.add_cards(group_id, at, hand)

    def add_cards(self, group_id: int, at: int, hand: Finished) -> None:
        for seat, cards in hand.cards.items():
            packed = best_hands.pack(cards, hand.betting.rules.ranking)
            self._keep_best((group_id, hand.players[seat], Feat.HAND), packed, at)

    def _keep_best(self, key: tuple[int, int, str], figure: int, at: int) -> None:
        best = self.bests.get(key)
        if best is None or (figure, -at) > (best["figure"], -best["at"]):
            self.bests[key] = {"figure": figure, "at": at}


def count(tx: Transaction, group_id: int, table_id: int, ended: Sequence[Ended]) -> None:
    sums, before = Sums(), records.runs_at(tx, table_id)
    table, season = dict(before), None
    for _, at, hand, _ in ended:
        if hand.is_ranked and not (season and season.began_at <= at < season.ends_at):
            season = seasons.begin(tx, group_id, at)
        sums.add(group_id, season.id if season else 0, at, hand, table)
    changed = {(table_id, p): run._asdict() for p, run in table.items() if run != before.get(p)}
    _store(tx, runs, changed)
    _store(tx, season_points, sums.points)
    _store(tx, rivalries, sums.rivalries)
    _store(tx, bests, sums.bests)


def count_shown(tx: Transaction, group_id: int, at: int, hand: Finished) -> None:
    """Add cards that have become public since their hand was counted."""
    if hand.is_ranked:
        sums = Sums()
        sums.add_cards(group_id, at, hand)
        _store(tx, bests, sums.bests)


def _store(tx: Transaction, table: Table, rows: Mapping[Any, Mapping[str, int]]) -> None:
    if rows:
        names = table.primary_key.columns.keys()
        whole = [{**dict(zip(names, key, strict=True)), **row} for key, row in rows.items()]
        tx.execute(_upsert(tx.dialect.name, table), whole)


@cache
def _upsert(dialect: str, table: Table) -> Executable:
    """A run replaces the old one, a best only a worse or a later one, and the rest add up."""
    statement = sqlite.insert(table) if dialect == "sqlite" else postgresql.insert(table)
    old, new = table.c, statement.excluded
    update = partial(statement.on_conflict_do_update, index_elements=list(table.primary_key))
    if table is runs:
        return update(set_={name: new[name] for name in Run._fields})
    if table is bests:
        is_better = (new.figure > old.figure) | ((new.figure == old.figure) & (new.at < old.at))
        return update(set_={"figure": new.figure, "at": new.at}, where=is_better)
    summed = ("won", "lost") if table is rivalries else ("points", "hands")
    return update(set_={name: old[name] + new[name] for name in summed})
