"""A group's records, its rivalries, and the points that each person made at each table."""

from enum import StrEnum, auto
from typing import NamedTuple

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text, delete, select

from storage.db import care
from storage.db.care import Merging
from storage.db.database import Transaction
from storage.db.schema import metadata, people

# Each member's own best, so that a record passes on when its holder is forgotten.
bests = Table(
    "bests",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("feat", Text, primary_key=True),
    Column("figure", BigInteger, nullable=False),
    Column("at", BigInteger, nullable=False),
)

# Compares, from each side.
rivalries = Table(
    "rivalries",
    metadata,
    Column("group_id", ForeignKey("groups.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("rival_id", ForeignKey("people.id"), primary_key=True),
    Column("won", Integer, nullable=False),
    Column("lost", Integer, nullable=False),
)

# The columns are explained in `Run`.
runs = Table(
    "runs",
    metadata,
    Column("table_id", BigInteger, primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("season_id", BigInteger, nullable=False),
    Column("season_points", BigInteger, nullable=False),
    Column("season_hands", Integer, nullable=False),
    Index(None, "group_id", "points"),
)


class Feat(StrEnum):
    """What there is a record of. The values are stored."""

    POT = auto()
    HAND = auto()
    STREAK = auto()
    EVENING = auto()


class Record(NamedTuple):
    person_id: int
    figure: int
    """Chips, a hand as `best_hands` packs it, wins, or points."""
    at: int


class Rivalry(NamedTuple):
    rival_id: int
    won: int
    lost: int


class Run(NamedTuple):
    """One person's ranked hands at one table."""

    group_id: int
    points: int = 0
    streak: int = 0
    """How many of their latest hands they have won in a row."""
    at: int = 0
    """When the latest ended."""
    season_id: int = 0
    """The season of the latest. The last two figures count only the hands of that season."""
    season_points: int = 0
    season_hands: int = 0


def of_group(tx: Transaction, group_id: int) -> dict[Feat, Record]:
    """Of two equal feats, the earlier holds the record."""
    found = {}
    for feat in Feat:
        table, figure = (runs, runs.c.points) if feat is Feat.EVENING else (bests, bests.c.figure)
        query = (
            select(table.c.person_id, figure, table.c.at)
            .join(people)
            .where(table.c.group_id == group_id, figure > 0, people.c.user_id.is_not(None))
            .order_by(figure.desc(), table.c.at, table.c.person_id)
        )
        query = query.where(bests.c.feat == feat.value) if table is bests else query
        if row := tx.execute(query.limit(1)).first():
            found[feat] = Record(*row)
    return found


def rivals_of(tx: Transaction, group_id: int, person_id: int) -> list[Rivalry]:
    """Whom a person has met in a compare, but for those who have been forgotten."""
    rows = rivalries.c
    query = (
        select(rows.rival_id, rows.won, rows.lost)
        .join(people, people.c.id == rows.rival_id)
        .where(rows.group_id == group_id, rows.person_id == person_id)
        .where(people.c.user_id.is_not(None))
    )
    return [Rivalry(*row) for row in tx.execute(query.order_by(rows.rival_id))]


def runs_at(tx: Transaction, table_id: int) -> dict[int, Run]:
    """By person."""
    rows = tx.execute(select(runs).where(runs.c.table_id == table_id))
    return {person_id: Run(*run) for _, person_id, *run in rows}


def drop_runs(tx: Transaction, group_id: int) -> None:
    tx.execute(delete(runs).filter_by(group_id=group_id))


def _dropped(table: Table) -> Merging:
    """The hands that move to the other group are counted again there."""
    return lambda tx, merge: tx.execute(delete(table).filter_by(group_id=merge.source_id))


for _table in (bests, rivalries, runs):
    care.declare(_table, on_merge=_dropped(_table), on_forget=care.NAMELESS)
