"""Many tables that play whole hands at a steady pace, and how long their players wait.

Times are the event loop's, so this serves the fake clock and the real one alike.
"""

import asyncio
import re
from random import Random
from statistics import quantiles
from typing import NamedTuple

from tests.evening import CARD, name_to_act, table_in

MOVE_SECONDS = 4
CARDS_SECONDS = 5
PATIENCE_SECONDS = 120


class Waits(NamedTuple):
    moves: list
    """The seconds from each tap until the group's table showed it."""
    cards: list
    """The seconds from each Look until the private chat showed the cards."""
    messages: int
    too_many_requests: int
    time_outs: int

    def __str__(self):
        return (
            f"{len(self.moves):,} moves, {self.messages / len(self.moves):.2f} messages a move; "
            f"on the table {_spread(self.moves, MOVE_SECONDS)}; "
            f"{len(self.cards):,} looks, in private {_spread(self.cards, CARDS_SECONDS)}; "
            f"{self.too_many_requests} answers of 429; {self.time_outs} messages show a time-out"
        )


def share_within(waits, seconds):
    return sum(wait <= seconds for wait in waits) / len(waits)


async def play_steadily(telegram, tables, seconds):
    """`tables` are pairs of a group, in which a hand is running, and its players."""
    began, moves, cards = telegram.now(), [], []
    end = asyncio.get_running_loop().time() + seconds
    async with asyncio.TaskGroup() as tasks:
        for group, people in tables:
            tasks.create_task(_play(tasks, group, people, end, moves, cards))
    calls = [call for call in telegram.calls if call.at >= began]
    shown = [call.content.text.plain for call in calls if call.content]
    time_outs = sum(bool(re.search("sitting out|out of time", text, re.I)) for text in shown)
    return Waits(moves, cards, len(shown), sum(call.status == 429 for call in calls), time_outs)


async def _play(tasks, group, people, end, moves, cards):
    rng, clock = Random(group.id), asyncio.get_running_loop().time
    await asyncio.sleep(rng.uniform(0, MOVE_SECONDS))
    while (began := clock()) < end:
        table = table_in(group)
        if name := name_to_act(table):
            is_blind = "blind" in table.text.partition("▶")[2].partition("\n")[0]
            wanted = rng.choice(["Call"] * 4 + ["⚔", "Fold"] + ["Look"] * 3 * is_blind)
            labels = {button.text.replace("Bet", "Call"): button.data for button in table.buttons}
            data = next(d for want in (wanted, "Fold") for t, d in labels.items() if want in t)
            person, before = next(p for p in people if p.name == name), _state(table)
            if data.startswith("look:"):
                tasks.create_task(_time_cards(person, table, cards))
            person.tap_data(table, data)
            await group.until(lambda b=before: _state(table_in(group)) != b, PATIENCE_SECONDS)
            moves.append(clock() - began)
        await asyncio.sleep(began + MOVE_SECONDS - clock())


async def _time_cards(person, table, cards):
    hand = re.compile(rf" · hand {re.search(r'Hand ([0-9]+)', table.text)[1]}\b")

    def is_on_show():
        photos = (message.text for message in person.private.messages[-6:] if message.photo)
        return any(hand.search(text) and CARD.search(text) for text in photos)

    clock = asyncio.get_running_loop().time
    began = clock()
    await person.private.until(is_on_show, PATIENCE_SECONDS)
    cards.append(clock() - began)


def _state(table):
    return [button.data for button in table.buttons], table.text.count("👀")


def _spread(waits, bound):
    return (
        f"{share_within(waits, bound):.1%} within {bound} s, "
        f"95% within {quantiles(waits, n=20)[-1]:.2f} s, all within {max(waits):.2f} s"
    )
