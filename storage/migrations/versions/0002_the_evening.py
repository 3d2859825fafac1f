"""Release 1.1: the evening around the hand."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    op.alter_column("rooms", "note", new_column_name="message_ids")
    op.add_column("rooms", sa.Column("set_aside_for", sa.Text))
    is_final = sa.Column("language_is_final", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("groups", is_final)
    _add_evenings()
    _add_members_tables()


def _add_evenings() -> None:
    """They start empty. The bot counts the hands of 1.0 into them when it starts."""
    op.create_table(
        "evenings",
        sa.Column("id", Id, autoincrement=False, nullable=False),
        _reference("evenings", "group_id", "groups"),
        sa.Column("began_at", sa.BigInteger(), nullable=False),
        sa.Column("ended_at", sa.BigInteger(), nullable=False),
        sa.Column("last_hand_id", sa.BigInteger(), nullable=False),
        sa.Column("pictured", sa.Integer(), nullable=True),
        sa.Column("scores", sa.JSON(), nullable=False),
        sa.Column("paused_seconds", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("id", name=op.f("pk_evenings")),
    )
    op.create_index(op.f("ix_evenings_group_id_id"), "evenings", ["group_id", "id"])
    op.create_table(
        "evening_nets",
        _reference("evening_nets", "evening_id", "evenings"),
        sa.Column("hands", sa.Integer(), nullable=False),
        sa.Column("nets", sa.JSON(), nullable=False),
        sa.PrimaryKeyConstraint("evening_id", "hands", name=op.f("pk_evening_nets")),
    )
    op.create_table(
        "attendances",
        _reference("attendances", "person_id", "people"),
        _reference("attendances", "evening_id", "evenings"),
        sa.PrimaryKeyConstraint("person_id", "evening_id", name=op.f("pk_attendances")),
    )


def _add_members_tables() -> None:
    op.create_table(
        "gains",
        _reference("gains", "group_id", "groups"),
        _reference("gains", "person_id", "people"),
        _reference("gains", "hand_id", "hands"),
        sa.Column("net", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("group_id", "person_id", "hand_id", name=op.f("pk_gains")),
    )
    op.create_table(
        "achievements",
        _reference("achievements", "group_id", "groups"),
        _reference("achievements", "person_id", "people"),
        sa.Column("name", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("group_id", "person_id", "name", name=op.f("pk_achievements")),
    )
    op.create_table(
        "reminders",
        _reference("reminders", "group_id", "groups"),
        _reference("reminders", "person_id", "people"),
        sa.Column("table_id", sa.BigInteger(), nullable=True),
        sa.PrimaryKeyConstraint("group_id", "person_id", name=op.f("pk_reminders")),
    )


def _reference(table: str, column: str, target: str) -> sa.Column[int]:
    key = sa.ForeignKey(f"{target}.id", name=op.f(f"fk_{table}_{column}"))
    return sa.Column(column, Id, key, nullable=False)
