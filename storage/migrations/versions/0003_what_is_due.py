"""Release 1.2: what is due, the backlog of running figures, and a person's own settings."""

import json
import time
from contextlib import suppress

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
DAY_SECONDS = 24 * 3600


def upgrade() -> None:
    due = _add_due()
    op.bulk_insert(due, _owed_calls() + _owed_scorecards())
    op.drop_column("reminders", "table_id")
    _add_backlog()
    op.drop_table("parts")  # `gains` has the same rows, once the backlog is counted.
    op.create_index(op.f("ix_gains_person_id_hand_id"), "gains", ["person_id", "hand_id"])
    is_judged = sa.Column("is_judged", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("hands", is_judged)
    _add_own_settings()
    # Release 1.1 could grant an achievement again to someone who had just been forgotten.
    op.execute(
        "DELETE FROM achievements WHERE person_id IN (SELECT id FROM people WHERE user_id IS NULL)"
    )


def _add_due() -> sa.Table:
    due = op.create_table(
        "due",
        sa.Column("id", Id, nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("subject_id", sa.BigInteger(), nullable=False),
        sa.Column("key", sa.BigInteger(), nullable=False),
        sa.Column("group_id", Id, _key("due", "group_id", "groups"), nullable=False),
        sa.Column("topic", sa.BigInteger()),
        sa.Column("person_id", Id, _key("due", "person_id", "people")),
        sa.Column("at", sa.BigInteger()),
        sa.Column("until", sa.BigInteger(), nullable=False),
        sa.Column("data", sa.JSON(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("message", sa.JSON()),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_due")),
        sqlite_autoincrement=True,
    )
    op.create_index(op.f("ix_due_at"), "due", ["at"])
    identity = ["kind", "subject_id", "key"]
    op.create_index(op.f("ix_due_kind_subject_id_key"), "due", identity, unique=True)
    return due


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
    op.create_table(
        "backlog",
        sa.Column("table_id", sa.BigInteger(), nullable=False),
        sa.Column("figure", sa.Text(), nullable=False),
        sa.Column("counted", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "figure", name=op.f("pk_backlog")),
    )
    for figure in ("evenings", "gains"):
        op.execute(
            f"INSERT INTO backlog SELECT table_id, '{figure}', min(number) - 1 FROM hands "
            "WHERE id > (SELECT coalesce(max(last_hand_id), 0) FROM evenings) GROUP BY table_id"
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


def _key(table: str, column: str, target: str) -> sa.ForeignKey:
    return sa.ForeignKey(f"{target}.id", name=op.f(f"fk_{table}_{column}"))
