"""How often an evening makes phones sound: python -m tests.benchmarks.quiet"""

from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests import virtual_time
from tests.evening import Evening, name_to_act
from tests.virtual_time import now

THINK_SECONDS = (2, 25)
MOVES = {"call": 5, "fold": 3, "compare": 2, "allin": 1}
CASES = {"all have private chats": 0, "two have none": 2}


class Noise(NamedTuple):
    """Counts of loud messages."""

    turns: int
    in_group: int
    in_private: list
    soonest_seconds: float
    """From when the group showed a turn until its player's phone sounded."""


async def measure(evening, hands=40, without_chat=0):
    """Eight people play in the group, with the default settings, and nobody runs out of time."""
    rng, group, turns = Random(0), evening.group, []
    for person in evening.people[8 - without_chat :]:
        person.started = False
    await evening.say(evening.mei, "/newtable")
    for person in evening.people:
        await evening.say(person, "/join 5000")
    await evening.tap(evening.mei, "More seats")
    await evening.say(evening.mei, f"/last {hands}")
    evening.mei.tap(evening.table, "Deal")

    while await group.until(lambda: not evening.table or name_to_act(evening.table), 60):
        if not evening.table:
            break
        person, began = evening.to_act, now()
        await evening.wait(rng.uniform(*THINK_SECONDS))
        moves = {button.data.partition(":")[0]: button.data for button in evening.table.buttons}
        verbs = [verb for verb in MOVES if verb in moves]
        (verb,) = rng.choices(verbs, [MOVES[verb] for verb in verbs])
        await person.tap_data(evening.table, moves[verb]).answered()
        turns.append((person, began, now()))
        await group.until(lambda p=person: name_to_act(evening.table) != p.name, 60)
    await evening.wait(60)
    assert len(await evening.hands()) == hands

    sends = (c for c in evening.telegram.calls if c.method.startswith("send") and c.status == 200)
    loud = [(call.chat_id, call.at) for call in sends if not call.message.silent]
    waits = [
        at - began
        for person, began, ended in turns
        for chat_id, at in loud
        if chat_id == person.id and began <= at <= ended
    ]
    chats = [chat_id for chat_id, _ in loud]
    in_private = [chats.count(person.id) for person in evening.people if person.started]
    return Noise(len(turns), chats.count(group.id), in_private, min(waits))


async def run(without_chat):
    with TemporaryDirectory() as folder:
        evening = Evening(f"sqlite+aiosqlite:///{Path(folder, 'quiet.db')}")
        await evening.start()
        noise = await measure(evening, without_chat=without_chat)
        await evening.stop()
    return noise


def main():
    for name, without_chat in CASES.items():
        noise = virtual_time.run(run(without_chat))
        print(
            f"{name}: {noise.turns} turns, {noise.in_group} loud in the group, "
            f"{min(noise.in_private)} to {max(noise.in_private)} for each in private, "
            f"the soonest {noise.soonest_seconds:.1f} s into a turn"
        )


if __name__ == "__main__":
    main()
