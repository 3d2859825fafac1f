"""The updates whose effects are committed, so that one that arrives again is not applied again."""

from sqlalchemy import delete
from sqlalchemy.dialects import postgresql, sqlite

from storage.db.database import Transaction
from storage.db.schema import updates

# Telegram keeps an update for 24 hours. Ids restart after an idle week, so old ones must go.
KEPT_SECONDS = 2 * 24 * 3600

_CLAIM = {
    "sqlite": sqlite.insert(updates).on_conflict_do_nothing(),
    "postgresql": postgresql.insert(updates).on_conflict_do_nothing(),
}


class AlreadyHandled(Exception):
    """This update has had its effect."""


def claim(tx: Transaction, update_id: int, now: float) -> None:
    """Mark an update as handled by this transaction."""
    if not tx.execute(_CLAIM[tx.dialect.name], {"id": update_id, "at": int(now)}).rowcount:
        raise AlreadyHandled


def prune(tx: Transaction, now: float) -> None:
    tx.execute(delete(updates).where(updates.c.at < int(now) - KEPT_SECONDS))
