"""A group's seasons, and everyone's points in each."""

from collections.abc import Collection
from datetime import datetime, tzinfo
from enum import IntEnum
from typing import NamedTuple

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    bindparam,
    delete,
    exists,
    false,
    func,
    insert,
    select,
    update,
)

from storage.club import zones
from storage.core import roster
from storage.db import care
from storage.db.care import Merge
from storage.db.database import Transaction
from storage.db.schema import Id, hands, metadata, people
from storage.history.tallies import Standing

seasons = Table(
    "seasons",
    metadata,
    Column("id", Id, primary_key=True),
    Column("group_id", ForeignKey("groups.id"), nullable=False),
    Column("month", Integer, nullable=False),
    Column("part", Integer, nullable=False),
    Column("began_at", BigInteger, nullable=False),
    Column("ends_at", BigInteger, nullable=False),
    Column("was_cut_short", Boolean, nullable=False),
    Column("stage", Integer, nullable=False),
    Index(None, "group_id", "began_at"),
    sqlite_autoincrement=True,
)

season_points = Table(
    "season_points",
    metadata,
    Column("season_id", ForeignKey("seasons.id"), primary_key=True),
    Column("person_id", ForeignKey("people.id"), primary_key=True),
    Column("points", BigInteger, nullable=False),
    Column("hands", Integer, nullable=False),
    # They had left the group, or been forgotten, when the season ended.
    Column("was_gone", Boolean, nullable=False, server_default=false()),
)

_LATEST = (
    select(seasons)
    .where(seasons.c.group_id == bindparam("group"), seasons.c.began_at <= bindparam("at"))
    .order_by(seasons.c.began_at.desc())
    .limit(1)
)


class Stage(IntEnum):
    """The values are stored."""

    COUNTED = 0
    """Hands count towards it. One that was over before there were seasons stays so."""
    AWAITED = 1
    """Its end is due."""
    CLOSED = 2


class Season(NamedTuple):
    """It counts the hands that end from `began_at` up to, but not at, `ends_at`."""

    id: int
    """0 while it is not stored."""
    group_id: int
    month: int
    """12 × the year, and 0 to 11 for the month."""
    part: int
    """From 1. A month has more than one if a season was ended early."""
    began_at: int
    ends_at: int
    was_cut_short: bool = False
    stage: int = Stage.COUNTED


def month_of(at: float, zone: tzinfo) -> int:
    local = datetime.fromtimestamp(at, zone)
    return 12 * local.year + local.month - 1


def running_at(tx: Transaction, group_id: int, at: float) -> Season:
    """The season at a time: the stored one, or else the one that a hand would begin."""
    row = tx.execute(_LATEST, {"group": group_id, "at": int(at)}).first()
    before = Season(*row) if row else None
    if before and at < before.ends_at:
        return before
    zone = zones.of(tx, group_id)
    month = first_month = month_of(at, zone)
    part = 1
    if before and before.month >= month:
        # After a change of zone, what is left of a month that has had its season joins the next.
        is_rest = before.was_cut_short
        month, part = (before.month, before.part + 1) if is_rest else (before.month + 1, 1)
    began_at = max(_first_second(first_month, zone), before.ends_at if before else 0)
    ends_at = _first_second(month + 1, zone)
    later = select(func.min(seasons.c.began_at)).filter_by(group_id=group_id)
    next_at = tx.scalar(later.where(seasons.c.began_at > int(at)))
    return Season(0, group_id, month, part, began_at, min(ends_at, next_at or ends_at))


def begin(tx: Transaction, group_id: int, at: float) -> Season:
    """The season at a time, which is stored if it is new."""
    season = running_at(tx, group_id, at)
    if season.id:
        return season
    row = {name: value for name, value in season._asdict().items() if name != "id"}
    return season._replace(id=tx.execute(insert(seasons).returning(seasons.c.id), row).scalar_one())


def get(tx: Transaction, season_id: int) -> Season | None:
    row = tx.execute(select(seasons).filter_by(id=season_id)).first()
    return Season(*row) if row else None


def played(tx: Transaction, group_id: int) -> list[Season]:
    """The seasons in which a hand has counted, the newest first."""
    query = select(seasons).filter_by(group_id=group_id)
    query = query.where(exists().where(season_points.c.season_id == seasons.c.id))
    return [Season(*row) for row in tx.execute(query.order_by(seasons.c.began_at.desc()))]


def mark_awaited(tx: Transaction, season: Season) -> None:
    tx.execute(update(seasons).filter_by(id=season.id).values(stage=Stage.AWAITED))


def cut_short(tx: Transaction, season: Season, now: float) -> Season:
    """End a season with this second, or with its latest hand if the clock has been put back."""
    its = (hands.c.group_id == season.group_id, hands.c.at < season.ends_at)
    last_at = tx.scalar(select(func.max(hands.c.at)).where(*its))
    ends_at = min(season.ends_at, max(int(now), last_at or 0) + 1)
    tx.execute(update(seasons).filter_by(id=season.id).values(ends_at=ends_at, was_cut_short=True))
    return season._replace(ends_at=ends_at, was_cut_short=True)


def close(tx: Transaction, season: Season) -> None:
    """Fix who is ranked, so that nobody's coming or going changes the champion."""
    left = select(roster.leavers.c.person_id).filter_by(group_id=season.group_id)
    person = season_points.c.person_id
    is_forgotten = exists().where(people.c.id == person, people.c.user_id.is_(None))
    its = update(season_points).filter_by(season_id=season.id)
    tx.execute(its.where(person.in_(left) | is_forgotten).values(was_gone=True))
    tx.execute(update(seasons).filter_by(id=season.id).values(stage=Stage.CLOSED))


def ranking(tx: Transaction, season_ids: Collection[int]) -> list[Standing]:
    """Everyone's points in these seasons together, from the most down."""
    rows = season_points.c
    points = func.sum(rows.points)
    query = (
        select(rows.person_id, points, func.sum(rows.hands))
        .where(rows.season_id.in_(season_ids), ~rows.was_gone)
        .group_by(rows.person_id)
        .order_by(points.desc(), rows.person_id)
    )
    return [Standing(person, int(won), int(count)) for person, won, count in tx.execute(query)]


def won_by(tx: Transaction, group_id: int, person_id: int, now: float) -> list[Season]:
    """The seasons of which a person is champion, the newest first. Equal points share a title."""
    own, other = season_points, season_points.alias()
    is_beaten = exists().where(
        other.c.season_id == own.c.season_id, other.c.points > own.c.points, ~other.c.was_gone
    )
    query = (
        select(seasons)
        .join(own)
        .where(seasons.c.group_id == group_id, seasons.c.ends_at <= int(now))
        .where(own.c.person_id == person_id, ~own.c.was_gone, ~is_beaten)
    )
    return [Season(*row) for row in tx.execute(query.order_by(seasons.c.began_at.desc()))]


def _first_second(month: int, zone: tzinfo) -> int:
    return int(datetime(month // 12, month % 12 + 1, 1, tzinfo=zone).timestamp())


def _drop(tx: Transaction, merge: Merge) -> None:
    """Two groups' seasons need not line up, so the hands that move are counted again."""
    theirs = select(seasons.c.id).filter_by(group_id=merge.source_id)
    tx.execute(delete(season_points).where(season_points.c.season_id.in_(theirs)))
    tx.execute(delete(seasons).filter_by(group_id=merge.source_id))


care.declare(seasons, on_merge=_drop)
care.declare(season_points, on_forget=care.NAMELESS)
