"""Counting stored hands into the running figures that lack them, while the bot plays."""

import asyncio
import logging

from bot.tasks import MAX_BACKOFF_SECONDS
from storage.db.database import Database
from storage.db.errors import StorageError
from storage.history import backlog

REST_SECONDS = 0.02
"""Between two transactions, so that play has the database and the processor for half the time."""

log = logging.getLogger(__name__)


async def count_all(database: Database) -> None:
    """Each transaction records how far it came, so a kill loses nothing and doubles nothing."""
    has_begun = False
    while True:
        try:
            if not await database.write(backlog.count_some):
                break
        except StorageError:
            await asyncio.sleep(MAX_BACKOFF_SECONDS)
            continue
        if not has_begun:
            log.info("Counting the hands of an earlier release. Play goes on meanwhile.")
        has_begun = True
        await asyncio.sleep(REST_SECONDS)
    if has_begun:
        log.info("All stored hands are counted.")
