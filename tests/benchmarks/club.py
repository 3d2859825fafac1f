"""Rankings over many hands, and many arranged games: python -m tests.benchmarks.club [NAME…]"""

import asyncio
import sys
import time
from collections import defaultdict
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import insert, select

from bot.club.schedule import actions
from bot.club.schedule.wish import Wish
from bot.core.actor import Actor
from bot.core.chats import Chat
from bot.core.context import Context
from bot.core.room_index import RoomIndex
from engine import Rules
from engine.evening.finished import Finished
from engine.table.setup import Setup
from storage.club import games
from storage.core import people
from storage.core.people import Profile
from storage.db import schema
from storage.db.database import open_database
from storage.history import backlog, hands, tallies
from storage.history.evenings import Ended
from tests import virtual_time
from tests.benchmarks.furniture import SECONDS_A_HAND, furnish
from tests.benchmarks.rig import all_drawn, cpu_seconds, rig
from tests.evening import Evening, table_in
from tests.steady_play import play_steadily

HANDS_A_TABLE = 100
SETUP = Setup(Rules(), 45)


async def rankings(sizes=(10_000, 100_000), samples=11):
    """The real process. Six members have played a hand every five minutes, 100 at each table."""
    async with rig() as small, rig() as large:
        tables = []
        for (telegram, host, address), size in zip((small, large), sizes, strict=True):
            rules = Rules(ante=1, bonus=False)
            tables += await furnish(
                address, telegram, 1, rules=rules, hands=HANDS_A_TABLE, dealt=False
            )
            await _write(address, partial(_repeat_hands, size // HANDS_A_TABLE - 1))
            await host.start()
        await all_drawn(tables)
        for command in ("/top", "/stats", "/top records"):
            times = [await _ask_both(tables, command) for _ in range(samples)]
            few, many = map(median, zip(*times, strict=True))
            print(f"{command}: {few * 1e3:.1f} ms, then {many * 1e3:.1f} ms: {many / few:.2f} ×")


def _repeat_hands(times, tx):
    """Copy the one table into the past, and count the copies. The ledger does not have them."""
    rows = tx.execute(select(schema.hands).order_by(schema.hands.c.id)).all()
    deals = [hands.StoredHand(*row).deal for row in rows]
    finished, group_id = list(map(Finished.of, deals)), rows[0].group_id
    added = [tallies.rows_of(group_id, deal, 0)[::2] for deal in deals]
    for copy in range(1, times + 1):
        table_id, earlier = 1 + copy, copy * HANDS_A_TABLE * SECONDS_A_HAND
        copies = [
            row._asdict()
            | {"id": row.id + copy * HANDS_A_TABLE, "table_id": table_id, "at": row.at - earlier}
            for row in rows
        ]
        tx.execute(insert(schema.hands), copies)
        ended = [Ended(c["id"], c["at"], hand) for c, hand in zip(copies, finished, strict=True)]
        for figure in ("gains", "ranked"):
            backlog.FIGURES[figure](tx, group_id, table_id, ended)
        sums = {}
        for each, players in zip(ended, added, strict=True):
            for row in players:
                for hour in (tallies.ALL_TIME, each.at // tallies.HOUR):
                    total = sums.setdefault((row["person_id"], hour), {})
                    summed = {name: total.get(name, 0) + row[name] for name in tallies.SUMMED}
                    total |= row | summed | {"hour": hour}
        tx.execute(tallies._add(tx.dialect.name), list(sums.values()))


async def _ask_both(tables, command):
    await asyncio.sleep(3.6)  # Long enough that the reply never waits for the group's rate limit.
    times = []
    for table in tables:
        began, chat = time.perf_counter(), table.group
        asked = table.people[0].say(chat, command)
        await chat.until(lambda c=chat, a=asked: next(c.newest_first()).reply_to is a, 60)
        times.append(time.perf_counter() - began)
    return times


async def idle(count=10_000, seconds=65):
    """The real process with no game, beside one with many that start in a month."""
    async with rig() as bare, rig() as full:
        await _write(full.address, partial(_arrange_far_ahead, count))
        bots = [await each.host.start() for each in (bare, full)]
        await asyncio.sleep(5)
        before = list(map(cpu_seconds, bots))
        await asyncio.sleep(seconds)
        none, many = (cpu_seconds(bot) - used for bot, used in zip(bots, before, strict=True))
    print(f"processor time in {seconds} s: {none:.2f} s with no game, {many:.2f} s with {count:,}")


def _arrange_far_ahead(count, tx):
    """Copies of one game, each in a group of its own and with its message already posted."""
    context = Context(tx, time.time(), RoomIndex(), None, None)
    chat, organiser = Chat(-1, None, "", "en", SETUP), Actor(Profile(1, "Mei", None))
    actions.propose(context, chat, organiser, Wish(delay=30 * 24 * 3600), "UTC")
    tx.execute(schema.due.update().filter_by(at=0).values(at=None, message=[-1, 1, False]))
    for table in (schema.groups, games.games, schema.due):
        rows = [row._asdict() for row in tx.execute(select(table))]
        copies = []
        for n in range(2, count + 1):
            own = {"chat_id": -n, "group_id": n, "subject_id": n}
            copies += [{k: own.get(k, v) for k, v in row.items() if k != "id"} for row in rows]
        tx.execute(insert(table), copies)


async def _rush(address, count=200, busy=20, coming=8, spread_seconds=0):
    evening, rng = Evening(address, Random(0)), Random(0)
    telegram, at = evening.telegram, int(virtual_time.now()) + 30
    tables, starts = await furnish(address, telegram, busy), {}

    def arrange(tx):
        for number in range(count):
            friends = [telegram.person(f"P{n}", started=n % 4 > 0) for n in range(coming)]
            group = telegram.group(f"Club {number}", friends)
            starts[group] = at + rng.randint(0, spread_seconds), friends
            context = Context(tx, starts[group][0] - 60, RoomIndex(), None, None)
            chat, ids = Chat(group.id, None, group.title, "en", SETUP), []
            for friend in friends:
                ids.append(people.meet(tx, profile := Profile(friend.id, friend.name, None)).id)
            game = actions.propose(context, chat, Actor(profile), Wish(delay=60), "UTC")
            for person_id in ids:
                games.answer(tx, game.id, person_id, games.Answer.IN)

    await _write(address, arrange)
    await evening.start()
    await all_drawn(tables)
    await evening.wait(at - 5 - virtual_time.now())
    waits = await play_steadily(telegram, [(t.group, t.people) for t in tables], 180)
    await evening.stop()
    first, called = {}, defaultdict(list)
    for call in (call for call in telegram.calls if call.content and call.method == "sendMessage"):
        if "It is time for the game" in call.content.text.plain:
            mentions = [e.user_id for e in call.content.text.entities if e.user_id]
            for user_id in mentions or [call.chat_id]:
                called[user_id].append(call.at)
        elif call.content.text.plain.startswith("🃏"):
            first.setdefault(call.chat_id, call.at)
    lobbies, calls = [], []
    for group, (start, friends) in starts.items():
        assert table_in(group)
        lobbies.append(first[group.id] - start)
        for friend in friends:
            (called_at,) = called[friend.id]
            assert called_at > first[group.id]
            calls.append(called_at - start)
    print(
        f"{count} games within {spread_seconds} s: every lobby within {max(lobbies):.0f} s, "
        f"{len(calls):,} people called within {max(calls):.0f} s. At {busy} tables: {waits}"
    )


def rush():
    """Under the fake clock. Of the eight who come to each game, two have no private chat."""
    for spread_seconds in (0, 59):
        with TemporaryDirectory() as folder:
            address = f"sqlite+aiosqlite:///{Path(folder, 'rush.db')}"
            virtual_time.run(_rush(address, spread_seconds=spread_seconds))


async def _write(address, work):
    async with open_database(address) as database:
        await database.write(work)


BENCHMARKS = {
    "rankings": lambda: asyncio.run(rankings()),
    "idle": lambda: asyncio.run(idle()),
    "rush": rush,
}

if __name__ == "__main__":
    if unknown := set(sys.argv[1:]) - set(BENCHMARKS):
        sys.exit(f"There is no benchmark {unknown.pop()}. Choose from {', '.join(BENCHMARKS)}.")
    for name in sys.argv[1:] or BENCHMARKS:
        print(f"# {name}", flush=True)
        BENCHMARKS[name]()
