"""What an operator can see of a running bot: its database, its ports and how it stops."""

import asyncio
import time

import aiohttp

from storage import audit
from storage.db.database import open_reader
from storage.tables import rooms
from tests.process import PATIENCE_SECONDS

STOP_SECONDS = 5


async def read(database_url, work):
    async with open_reader(database_url) as reader:
        return await reader.read(work)


async def audited_hands(database_url):
    """The finished hands, from books that balance."""
    assert await read(database_url, lambda tx: list(audit.problems(tx))) == []
    return await read(database_url, lambda tx: list(audit.export(tx)))


async def stacks(database_url):
    """The chips of each person at the one table, by name."""
    (room,) = await read(database_url, rooms.every)
    return {room.people[seat.player].name: seat.stack for seat in room.table.seats}


def verbs(hand):
    return [move.split()[1] for move in hand["moves"]]


async def request(method, port, path="/", **options):
    """The status and the text of the answer from a port on loopback."""
    async with aiohttp.request(method, f"http://127.0.0.1:{port}{path}", **options) as response:
        return response.status, await response.text()


async def eventually(ask, expected):
    """Ask until the answer is as expected. Another process announces no change to wait on."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while (answer := await ask()) != expected:
        assert time.monotonic() < deadline, f"{answer!r} never became {expected!r}"
        await asyncio.sleep(0.05)


async def health_becomes(port, status, text):
    await eventually(lambda: request("GET", port, "/healthz"), (status, f"{text}\n"))


async def stops_in_time(bot, *signal):
    began = time.monotonic()
    assert await bot.stop(*signal) == 0
    assert time.monotonic() - began < STOP_SECONDS
