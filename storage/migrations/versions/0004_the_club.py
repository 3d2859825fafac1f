"""Release 1.2: arranged games, seasons, rivalries and records."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
NEVER = 2**40


def upgrade() -> None:
    _add_games()
    _add_seasons()
    _add_records()
    _table("leavers", ["group_id", "person_id"])
    op.add_column("reminders", sa.Column("message_id", sa.BigInteger()))
    op.execute(
        "INSERT INTO backlog SELECT table_id, 'ranked', min(number) - 1 FROM hands "
        "GROUP BY table_id"
    )
    # The season that is running when the bot next starts gets its card, and no earlier one does.
    op.execute(
        'INSERT INTO due (kind, subject_id, "key", group_id, at, until, data, version) '
        f"SELECT 'first_season', id, 0, id, 0, {NEVER}, '{{}}', 1 FROM groups "
        "WHERE chat_id < 0 AND id IN (SELECT group_id FROM hands)"
    )


def _add_games() -> None:
    _table("zones", ["group_id"], _required("name", sa.Text()))
    _table(
        "games",
        ["id"],
        _reference("games", "group_id"),
        sa.Column("topic", sa.BigInteger()),
        _reference("games", "person_id", nullable=True),
        _required("at", sa.BigInteger()),
        _required("zone", sa.Text()),
        _required("local_time", sa.Text()),
        _required("is_weekly", sa.Boolean()),
        _required("turn_seconds", sa.Float()),
        _required("stage", sa.Text()),
        _required("moves", sa.Integer()),
        sa.Column("opened_before_at", sa.BigInteger()),
        _required("idle_weeks", sa.Integer()),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_games_group_id"), "games", ["group_id"])
    _table(
        "answers",
        ["id"],
        _reference("answers", "game_id"),
        _reference("answers", "person_id"),
        _required("answer", sa.Text()),
        sa.UniqueConstraint("game_id", "person_id", name=op.f("uq_answers_game_id")),
    )


def _add_seasons() -> None:
    _table(
        "seasons",
        ["id"],
        _reference("seasons", "group_id"),
        _required("month", sa.Integer()),
        _required("part", sa.Integer()),
        _required("began_at", sa.BigInteger()),
        _required("ends_at", sa.BigInteger()),
        _required("was_cut_short", sa.Boolean()),
        _required("stage", sa.Integer()),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_seasons_group_id_began_at"), "seasons", ["group_id", "began_at"])
    _table(
        "season_points",
        ["season_id", "person_id"],
        _required("points", sa.BigInteger()),
        _required("hands", sa.Integer()),
        sa.Column("was_gone", sa.Boolean(), nullable=False, server_default=sa.false()),
    )


def _add_records() -> None:
    _table(
        "bests",
        ["group_id", "person_id", "feat"],
        _required("figure", sa.BigInteger()),
        _required("at", sa.BigInteger()),
    )
    _table(
        "rivalries",
        ["group_id", "person_id", "rival_id"],
        _required("won", sa.Integer()),
        _required("lost", sa.Integer()),
    )
    _table(
        "runs",
        ["table_id", "person_id"],
        _reference("runs", "group_id"),
        _required("points", sa.BigInteger()),
        _required("streak", sa.Integer()),
        _required("at", sa.BigInteger()),
        _required("season_id", sa.BigInteger()),
        _required("season_points", sa.BigInteger()),
        _required("season_hands", sa.Integer()),
    )
    op.create_index(op.f("ix_runs_group_id_points"), "runs", ["group_id", "points"])


_TARGETS = {
    "group_id": "groups",
    "person_id": "people",
    "rival_id": "people",
    "game_id": "games",
    "season_id": "seasons",
}
_OTHER_KEYS: dict[str, Any] = {"id": Id, "table_id": sa.BigInteger(), "feat": sa.Text()}


def _table(name: str, key: list[str], *rest: Any, **options: Any) -> None:
    first = (
        _reference(name, column) if column in _TARGETS else _required(column, _OTHER_KEYS[column])
        for column in key
    )
    primary = sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}"))
    op.create_table(name, *first, *rest, primary, **options)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _reference(table: str, column: str, *, nullable: bool = False) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{_TARGETS[column]}.id", name=op.f(f"fk_{table}_{column}"))
    return sa.Column(column, Id, key, nullable=nullable)
