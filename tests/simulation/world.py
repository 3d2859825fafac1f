"""One simulation: the real bot, several groups and much trouble, all decided by a seed."""

import asyncio
import hashlib
import logging
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests import virtual_time
from tests.evening import Evening
from tests.simulation.checker import Checker
from tests.simulation.crowd import Party, make_trouble, random_fault

GROUPS = 3
SETTINGS = {"turn_seconds": 20, "next_hand_seconds": 3}
CLOSING_MINUTES = 25
"""Less than the idle limit, so a hand that is stuck is found, not declared void."""


class Report(NamedTuple):
    hands: int
    findings: list[str]
    fingerprint: str
    """A digest of every call to Telegram. The same seed must give the same one."""
    seen: Counter
    """How many scorecards, pictures, achievements, shown hands and reminders there were."""


def simulate(seed, minutes):
    with TemporaryDirectory() as folder:
        address = f"sqlite+aiosqlite:///{Path(folder, 'simulation.db')}"
        return virtual_time.run(_simulate(address, seed, minutes))


async def _simulate(address, seed, minutes):
    evening = Evening(address, Random(f"deck {seed}"))
    telegram, rng, digest = evening.telegram, Random(seed), hashlib.sha256()
    parties = [Party(telegram, Random(f"{seed} {number}"), number) for number in range(GROUPS)]
    checker, log = Checker(parties), logging.getLogger()
    telegram.observers += [
        checker.observe,
        lambda call: digest.update(
            f"{call.at} {call.method} {call.content and call.content.html}".encode()
        ),
    ]
    telegram.interceptor = random_fault(rng)
    log.addHandler(checker)
    logging.getLogger("bot").setLevel(logging.DEBUG)
    try:
        evening.launch(**SETTINGS)
        work = [make_trouble(evening, rng, SETTINGS), *(party.play() for party in parties)]
        tasks = [asyncio.create_task(each) for each in work]
        ended, _ = await asyncio.wait(tasks, timeout=60 * minutes, return_when="FIRST_COMPLETED")
        for task in ended:
            task.result()
        for task in tasks:
            task.cancel()
        await _close_all(evening, parties)
        await evening.stop()
    finally:
        log.removeHandler(checker)
        logging.getLogger("bot").setLevel(logging.NOTSET)
    hands = await evening.read(checker.conclude)
    return Report(hands, checker.findings, digest.hexdigest(), checker.evenings.seen)


async def _close_all(evening, parties):
    """The trouble ends and everyone walks away. Time-outs must finish the hands."""
    evening.telegram.interceptor, evening.telegram.offline = None, False
    await evening.wait(90)
    for party in parties:
        party.admin.say(party.group, "/close")
    await evening.wait(60 * CLOSING_MINUTES)
