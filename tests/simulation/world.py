"""One simulation: the real bot, several groups and much trouble, all decided by a seed."""

import asyncio
import hashlib
import logging
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.locales import LANGUAGES
from bot.sandbox.webhook import deliver_webhooks
from storage.db.database import open_database
from tests import virtual_time
from tests.evening import Evening
from tests.process import free_port
from tests.simulation.checker import Checker
from tests.simulation.crowd import Stranger, choose_house_rules, gather
from tests.simulation.trouble import Conditions, Trouble
from tests.simulation.witness import Witness

GROUPS = 3
SETTINGS = {"turn_seconds": 20, "next_hand_seconds": 3}
CLOSING_MINUTES = 25
"""Less than the idle limit, so a hand that is stuck is found, not declared void."""


class Report(NamedTuple):
    hands: int
    findings: list[str]
    waits: list[int]
    """The seconds that each timed reply, change of seats and removal of a stray table took."""
    fingerprint: str
    """A digest of every call to Telegram. The same seed must give the same one."""
    seen: Counter
    """How often each thing that is checked, and each trouble, came up."""
    misread: list[str]
    """The findings of Telegram's own parser."""


def simulate(seed, minutes, conditions=None, language="en"):
    """`language` is the groups'. Many checks read English, so in another only `misread` counts."""
    conditions = conditions or Conditions.drawn(seed)
    with TemporaryDirectory() as folder:
        address = f"sqlite+aiosqlite:///{Path(folder, 'simulation.db')}"
        return virtual_time.run(_simulate(address, seed, minutes, conditions, language))


async def _simulate(address, seed, minutes, conditions, language):
    evening = Evening(address, Random(f"deck {seed}"))
    telegram, rng, digest = evening.telegram, Random(seed), hashlib.sha256()
    languages = LANGUAGES if conditions.mixed_languages else [language]
    friends = gather(telegram, seed, GROUPS, in_one_forum=conditions.forum, languages=languages)
    async with open_database(address) as database:
        await database.write(lambda tx: choose_house_rules(tx, friends, language))
    friends[0].group.slow_mode_seconds = conditions.slow_mode_seconds
    parties = friends + [
        Stranger(telegram, Random(f"{seed} stranger {number}"), spoken)
        for number, spoken in zip(range(conditions.strangers), cycle(languages))
    ]
    settings = SETTINGS | (_webhook_settings() if conditions.webhook else {})
    trouble = Trouble(evening, rng, conditions, settings)
    witnesses = [Witness(evening, p, trouble, GROUPS if conditions.forum else 1) for p in friends]
    checker, log = Checker(parties, evening.crashed_at), logging.getLogger()
    telegram.observers += [
        checker.observe,
        lambda call: digest.update(
            f"{call.at} {call.method} {call.content and call.content.html}".encode()
        ),
    ]
    telegram.interceptor = trouble.intercept
    evening.set_latency(conditions.latency_seconds)
    log.addHandler(checker)
    logging.getLogger("bot").setLevel(logging.DEBUG)
    try:
        async with deliver_webhooks(telegram):
            evening.launch(**settings)
            work = [trouble.strike(), *(party.play(conditions.restlessness) for party in parties)]
            work += [job for w in witnesses for job in (w.watch_service(), w.watch_copies())]
            await _run_for(60 * minutes, work)
            await _close_all(evening, parties)
            await evening.stop()
    finally:
        log.removeHandler(checker)
        logging.getLogger("bot").setLevel(logging.NOTSET)
    hands = await evening.read(checker.conclude)
    misread = sorted(checker.misread)
    findings = (
        checker.findings + misread + [finding for each in witnesses for finding in each.findings]
    )
    waits = [wait for witness in witnesses for wait in witness.waits]
    seen = checker.evenings.seen + trouble.struck
    return Report(hands, findings, waits, digest.hexdigest(), seen, misread)


def _webhook_settings():
    port = free_port()
    return {"webhook_url": f"http://127.0.0.1:{port}", "webhook_port": port}


async def _run_for(seconds, work):
    tasks = [asyncio.create_task(each) for each in work]
    ended, _ = await asyncio.wait(tasks, timeout=seconds, return_when="FIRST_EXCEPTION")
    for task in ended:
        task.result()
    for task in tasks:
        task.cancel()


async def _close_all(evening, parties):
    """The trouble ends and everyone walks away. Time-outs must finish the hands."""
    evening.telegram.interceptor, evening.telegram.offline = None, False
    parties[0].group.slow_mode_seconds = 0
    await evening.wait(90)
    for party in parties:
        party.say(party.admin, "/resume")
        party.say(party.admin, "/leave" if party.group.is_private else "/close")
    await evening.wait(60 * CLOSING_MINUTES)
