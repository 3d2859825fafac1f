"""A sandbox with all of Telegram's limits on, a folder on disk, and a bot process to watch."""

import os
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.sandbox import Telegram, serve
from tests.evening import table_in
from tests.process import Host

ROOT = Path(__file__).parents[2]


class Rig(NamedTuple):
    telegram: Telegram
    host: Host
    address: str


@asynccontextmanager
async def rig(address=None, **options):
    """The database is a new SQLite file, unless its `address` is given."""
    telegram = Telegram()
    # The system's temporary folder may be in memory, where a commit would cost nothing.
    with TemporaryDirectory(prefix=".bench-", dir=ROOT) as folder:
        address = address or f"sqlite+aiosqlite:///{Path(folder, 'zhajinhua.db')}"
        options["DATABASE_URL"] = address
        async with serve(telegram) as url, Host(folder, BOT_API_URL=url, **options) as host:
            yield Rig(telegram, host, address)


async def all_drawn(games):
    for game in games:
        await game.group.until(lambda group=game.group: table_in(group), 300)


def throttled(telegram):
    return sum(call.status == 429 for call in telegram.calls)


def peak_megabytes(process):
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
