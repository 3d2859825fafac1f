import asyncio
import json
import time
from importlib.metadata import version

import pytest

from storage.core import groups
from storage.db.database import open_database
from tests.engine.table.evening import deal
from tests.storage.club import CHAT, Club

QUIET = CHAT - 1


@pytest.fixture
async def status(zhajinhua, migrated_url):
    """It runs beside a bot, whose one table is in its third hand. The first is 8 days old."""

    async def run(*arguments, **settings):
        given = {"DATABASE_URL": migrated_url} | settings
        return (await asyncio.to_thread(zhajinhua, "status", *arguments, **given)).stdout

    async with open_database(migrated_url) as database:
        await Club.found(database, QUIET)
        club = await Club.found(database)
        await database.write(lambda tx: groups.save(tx, club.group._replace(title="Fri\x1bday")))
        await club.open_table(1000, 1000)
        for days in (8, 6):
            await club.hand(now=time.time() - days * 24 * 3600)
        await club.change(deal)
        yield run


async def test_it_tells_who_is_served_and_who_plays(status):
    assert (await status(ALLOWED_CHATS=str(CHAT))).splitlines() == [
        f"zhajinhua {version('zhajinhua')} serves only ALLOWED_CHATS: {CHAT}.",
        "",
        f"Friday ({CHAT})",
        "  Table: playing, 2 seated, hand 3",
        "  Last 7 days: players 2, hands 1",
        "",
        f"Your group ({QUIET}, not served)",
        "  No table is open.",
        "  Last 7 days: players 0, hands 0",
        "",
        "Groups: 2. Practice tables: 0.",
    ]


async def test_as_json(status):
    found = json.loads(await status("--json"))
    assert (found["version"], found["allowed_chats"]) == (version("zhajinhua"), None)
    assert found["groups"][0] == {
        "chat": CHAT,
        "title": "Friday",
        "served": True,
        "tables": [{"topic": None, "state": "playing", "seated": 2, "hand": 3}],
        "players": 2,
        "hands": 1,
    }
