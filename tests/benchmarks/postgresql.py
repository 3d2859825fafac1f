"""A move on PostgreSQL, beside one on SQLite: .ci/postgres python -m tests.benchmarks.postgresql"""

import asyncio
import sys
from statistics import median

from engine import Rules
from tests.benchmarks.furniture import furnish
from tests.benchmarks.rig import all_drawn, rig
from tests.databases import POSTGRESQL_URL, new_database, run_sql

TAPS, GAP_SECONDS = 300, 0.05


async def compare(address):
    """Tap to toast, on each database in turn. Both wait for the disk."""
    await run_sql(POSTGRESQL_URL, "ALTER SYSTEM SET fsync = on", "SELECT pg_reload_conf()")
    async with rig() as on_file, rig(address) as on_server:
        games = []
        for telegram, host, database in (on_file, on_server):
            games += await furnish(database, telegram, 1, rules=Rules(bet_limit=50))
            await host.start()
        await all_drawn(games)
        assert await run_sql(address, "SHOW fsync") == [("on",)]
        times = [[await _call(game) for game in games] for _ in range(TAPS)]
    sqlite, postgresql = (1e3 * median(each) for each in zip(*times, strict=True))
    print(f"a move: {postgresql:.1f} ms on PostgreSQL, {sqlite:.1f} ms on SQLite")


async def _call(game):
    await asyncio.sleep(GAP_SECONDS)
    return await game.call()


if __name__ == "__main__":
    if not POSTGRESQL_URL:
        sys.exit("Run this through .ci/postgres, which starts a throwaway server.")
    with new_database(None) as url:
        asyncio.run(compare(url))
