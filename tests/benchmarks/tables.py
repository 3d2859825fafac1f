"""Busy tables on one token, under the fake clock: python -m tests.benchmarks.tables [COUNT…]"""

import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests import virtual_time
from tests.benchmarks.furniture import furnish
from tests.benchmarks.rig import all_drawn
from tests.evening import Evening
from tests.steady_play import play_steadily

COUNTS = (80, 100)
SECONDS = 180


async def run(count):
    with TemporaryDirectory() as folder:
        address = f"sqlite+aiosqlite:///{Path(folder, 'tables.db')}"
        evening = Evening(address, Random(0))
        games = await furnish(address, evening.telegram, count)
        await evening.start()
        await all_drawn(games)
        tables = [(game.group, game.people) for game in games]
        waits = await play_steadily(evening.telegram, tables, SECONDS)
        await evening.stop()
    return waits


if __name__ == "__main__":
    for count in map(int, sys.argv[1:] or COUNTS):
        print(f"{count} tables: {virtual_time.run(run(count))}", flush=True)
