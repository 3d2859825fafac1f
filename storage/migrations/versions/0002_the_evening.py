"""Release 1.1: the evening around the hand."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.alter_column("rooms", "note", new_column_name="message_ids")
    op.add_column("rooms", sa.Column("set_aside_for", sa.Text))
