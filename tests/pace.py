"""How quickly people can play a hand within Telegram's limits, under the fake clock."""

import asyncio
import re
from itertools import cycle
from random import Random
from typing import NamedTuple

from tests.evening import name_to_act, prompt_of
from tests.virtual_time import now

AT_ONCE_SECONDS = 0.5
LOOK_CHANCE = 0.2
BETS = 60
SEEN = re.compile(r" · .*👀")


class Pace(NamedTuple):
    moves_a_minute: float
    longest_lag_seconds: float
    shown_at_once: float
    group_calls_a_move: float
    too_many_requests: int
    replies: int


def progress_in(text):
    """A number that grows with every bet and look that a table's text shows."""
    pot = re.search(r"Pot ([\d,]+)", text)
    return int(pot[1].replace(",", "")) + len(SEEN.findall(text)) if pot else 0


async def measure(evening, *, players=6, think_seconds=0, from_prompts=False, flood=False, seed=0):
    """Sixty calls, with each player looking at some point."""
    telegram, group, rng = evening.telegram, evening.group, Random(seed)
    await evening.seat(players)
    await evening.wait(10)
    if players > 6:
        await evening.tap(evening.mei, "More seats")
        await evening.wait(60)
    evening.mei.tap(evening.table, "Deal")
    await evening.shows("Hand 1")
    flooding = asyncio.create_task(_flood(evening)) if flood else None
    began, progress, moves, bets = now(), progress_in(evening.table.text), [], 0
    turns, blind = cycle([*evening.people[1:players], evening.mei]), set(evening.people)
    while bets < BETS:
        person = next(turns)
        for looks in (True, False) if person in blind and rng.random() < LOOK_CHANCE else (False,):
            message = await telegram.until(
                lambda p=person, at=progress: _showing(evening, p, at, from_prompts), 30
            )
            await asyncio.sleep(think_seconds)
            tapped_at = now()
            await person.tap(message, "Look" if looks else "Call" if bets else "Bet").answered()
            blind -= {person} if looks else set()
            progress += 1 if looks else 5 if person in blind else 10
            moves.append((tapped_at, progress))
        bets += 1
    minutes = (now() - began) / 60
    await evening.wait(5)
    if flooding:
        flooding.cancel()

    calls = [call for call in telegram.calls if call.at > began]
    drawn = [(c.at, progress_in(c.content.text.plain)) for c in calls if _is_in(c, group)]
    lags = [next(at for at, shown in drawn if shown >= due) - tapped for tapped, due in moves]
    replies = sum(shown == 0 for _, shown in drawn)
    return Pace(
        moves_a_minute=len(moves) / minutes,
        longest_lag_seconds=max(lags),
        shown_at_once=sum(lag <= AT_ONCE_SECONDS for lag in lags) / len(lags),
        group_calls_a_move=(len(drawn) - replies) / len(moves),
        too_many_requests=sum(call.status == 429 for call in calls),
        replies=replies,
    )


def _is_in(call, group):
    return call.content and call.chat_id == group.id


def _showing(evening, person, progress, from_prompts):
    message = prompt_of(person) if from_prompts else evening.table
    is_current = message and progress_in(message.text) == progress
    return message if is_current and name_to_act(message) == person.name else None


async def _flood(evening):
    """An onlooker sends 100 commands and 100 taps a minute."""
    pest = evening.people[7]
    commands = cycle(["/help", "/table", "/balance", "/join 1", "/top", "/rules", "/close"])
    for label in cycle(["Cards", "Fold", "Leave", "Look"]):
        pest.say(evening.group, next(commands))
        pest.tap(evening.table, label)
        await asyncio.sleep(0.6)
