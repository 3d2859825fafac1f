"""Release 1.2: what is due, a person's own settings, arranged games, seasons and records."""

import json
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
DAY_SECONDS = 24 * 3600
NEVER = 2**40


def upgrade() -> None:
    _add_due()
    _add_backlog()
    _add_own_settings()
    _add_games()
    _add_seasons()
    _add_records()
    _table("leavers", ["group_id", "person_id"])
    op.drop_column("reminders", "table_id")
    op.add_column("reminders", sa.Column("message_id", sa.BigInteger()))
    op.drop_table("parts")  # `gains` has the same rows, once the backlog is counted.
    op.create_index(op.f("ix_gains_person_id_hand_id"), "gains", ["person_id", "hand_id"])
    is_judged = sa.Column("is_judged", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("hands", is_judged)
    # Release 1.1 could grant an achievement again to someone who had just been forgotten.
    op.execute(
        "DELETE FROM achievements WHERE person_id IN (SELECT id FROM people WHERE user_id IS NULL)"
    )


def _add_due() -> None:
    due = _table(
        "due",
        ["id"],
        _required("kind", sa.Text()),
        _required("subject_id", sa.BigInteger()),
        _required("key", sa.BigInteger()),
        _reference("due", "group_id"),
        sa.Column("topic", sa.BigInteger()),
        _reference("due", "person_id", nullable=True),
        sa.Column("at", sa.BigInteger()),
        _required("until", sa.BigInteger()),
        _required("data", sa.JSON()),
        _required("version", sa.Integer()),
        sa.Column("message", sa.JSON()),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_due_at"), "due", ["at"])
    identity = ["kind", "subject_id", "key"]
    op.create_index(op.f("ix_due_kind_subject_id_key"), "due", identity, unique=True)
    op.bulk_insert(due, _owed_calls() + _owed_scorecards())
    # The season that is running when the bot next starts gets its card, and no earlier one does.
    op.execute(
        'INSERT INTO due (kind, subject_id, "key", group_id, at, until, data, version) '
        f"SELECT 'first_season', id, 0, id, 0, {NEVER}, '{{}}', 1 FROM groups "
        "WHERE chat_id < 0 AND id IN (SELECT group_id FROM hands)"
    )


def _owed_calls() -> list[dict[str, object]]:
    owed = "SELECT table_id, group_id, person_id FROM reminders WHERE table_id IS NOT NULL"
    return [
        _item("next_game_call", table_id, group_id) | {"key": person_id, "person_id": person_id}
        for table_id, group_id, person_id in op.get_bind().execute(sa.text(owed))
    ]


def _owed_scorecards() -> list[dict[str, object]]:
    """A closed table's room was kept until its scorecard was out."""
    bind, owed = op.get_bind(), []
    raw = "BLOB" if bind.dialect.name == "sqlite" else "TEXT"
    rooms = (
        f"SELECT id, group_id, topic, CAST(state AS {raw}), CAST(message_ids AS {raw}) FROM rooms"
    )
    for room_id, group_id, topic, state, messages in bind.execute(sa.text(rooms)):
        with suppress(AttributeError, LookupError, RecursionError, TypeError, ValueError):
            table, is_out = json.loads(state), json.loads(messages).get("finished")
            if table["closing"] and not table["running"] and table["gains"] and not is_out:
                owed.append(_item("scorecard", room_id, group_id) | {"topic": topic})
    return owed


def _item(kind: str, table_id: int, group_id: int) -> dict[str, object]:
    times = {"at": 0, "until": int(time.time()) + DAY_SECONDS}
    rest = {"key": 0, "topic": None, "person_id": None, "data": dict[str, object](), "version": 1}
    return {"kind": kind, "subject_id": table_id, "group_id": group_id, **times, **rest}


def _add_backlog() -> None:
    """Release 1.1 counted the hands of 1.0 by their ids, and may not have come to the end."""
    _table("backlog", ["table_id", "figure"], _required("counted", sa.Integer()))
    uncounted = "id > (SELECT coalesce(max(last_hand_id), 0) FROM evenings)"
    for figure, which in (("evenings", uncounted), ("gains", uncounted), ("ranked", "1 = 1")):
        op.execute(
            f"INSERT INTO backlog SELECT table_id, '{figure}', min(number) - 1 FROM hands "
            f"WHERE {which} GROUP BY table_id"
        )


def _add_own_settings() -> None:
    """A language that someone chose in private was kept with their private chat."""
    op.add_column("people", sa.Column("buzz", sa.Text, nullable=False, server_default="late"))
    op.add_column("people", sa.Column("language", sa.Text))
    op.add_column("people", sa.Column("app_language", sa.Text))
    op.execute(
        "UPDATE people SET language = "
        "(SELECT language FROM groups WHERE chat_id = people.user_id AND language_is_final)"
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
_OTHER_KEYS: dict[str, Any] = {
    "id": Id,
    "table_id": sa.BigInteger(),
    "feat": sa.Text(),
    "figure": sa.Text(),
}


def _table(name: str, key: list[str], *rest: Any, **options: Any) -> sa.Table:
    first = (
        _reference(name, column) if column in _TARGETS else _required(column, _OTHER_KEYS[column])
        for column in key
    )
    primary = sa.PrimaryKeyConstraint(*key, name=op.f(f"pk_{name}"))
    return op.create_table(name, *first, *rest, primary, **options)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _reference(table: str, column: str, *, nullable: bool = False) -> sa.Column[Any]:
    key = sa.ForeignKey(f"{_TARGETS[column]}.id", name=op.f(f"fk_{table}_{column}"))
    return sa.Column(column, Id, key, nullable=nullable)
