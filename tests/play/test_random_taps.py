"""Whatever is tapped, and however late or often, it costs what it said and acts once."""

from collections import deque
from contextlib import nullcontext
from random import Random
from unittest.mock import patch

import pytest
from sqlalchemy import text

from bot.core.requests import touches
from bot.table.actions import moves
from tests.evening import prompt_of
from tests.play.test_twelve_seats import invite
from tests.prices import PriceChecks
from tests.virtual_time import now

WEIGHTS = {"call": 8, "raise": 3, "compare": 2, "allin": 8, "look": 6, "autocall": 4, "deal": 4}
WEIGHTS |= {"sit": 2, "buy": 2, "menu": 0.5}
WEIGHTS |= {"join": 3, "rebuy": 6, "back": 6, "fold": 1, "show": 2, "leave": 0.3, "computer": 0.2}


def any_button(rng, keyboard):
    """A button, its row from the bottom, and a place on it as a share of the width."""
    spots = [
        (button, height, (place + rng.uniform(0.05, 0.95)) / len(row))
        for height, row in enumerate(reversed(keyboard))
        for place, button in enumerate(row)
        if button.data
    ]
    weights = [WEIGHTS.get(button.data.partition(":")[0], 0.01) for button, *_ in spots]
    return rng.choices(spots, weights)[0]


async def player_to_act(evening):
    """Whose turn it is, which the chat may not show yet, and which turn."""
    room = await evening.room()
    person = room.table.running and room.people.get(room.table.running.to_act)
    return next((p for p in evening.people if person and p.id == person.user_id), None), room.table


async def overpayments(evening, seed, steps):
    """Four friends tap buttons that were on their screens at some time in the last few seconds."""
    rng, checks, seen, taps = Random(seed), PriceChecks(), deque(), []
    evening.telegram.observers += [
        checks.observe,
        lambda call: call.content and seen.append((call.at, call.message, call.content.keyboard)),
    ]
    await evening.say(evening.mei, "/newtable")
    panel = await evening.ask(evening.mei, "/settings")
    for _ in range(steps):
        await evening.wait(rng.expovariate(1 / 1.2))
        to_act, _ = await player_to_act(evening)
        person = to_act if to_act and rng.random() < 0.7 else rng.choice(evening.people[:4])
        while seen and seen[0][0] < now() - 6:
            seen.popleft()
        on_screen = [(evening.table, evening.table.keyboard)] + [
            (message, keyboard)
            for _, message, keyboard in seen
            if keyboard and message is not panel and message.chat in (evening.group, person.private)
        ]
        message, keyboard = rng.choice(on_screen)
        for _ in range(rng.choice([1, 2, 3])):  # The keyboard ages with each of these.
            data = any_button(rng, keyboard)[0].data
            taps.append(person.tap_data(message, data))
            is_asked = "Tap again" in (await taps[-1].answered()).text
            await evening.wait(0.8)
            if is_asked and rng.random() < 0.5:
                taps.append(person.tap_data(message, data))
        if rng.random() < 0.02:
            evening.mei.tap_data(panel, f"{rng.choice(['more', 'more', 'less'])}:ante")
    assert len(await evening.hands()) >= 3
    return await evening.read(lambda tx: list(checks.findings(tx, taps)))


@pytest.mark.parametrize("seed", range(2))
async def test_no_tap_pays_more_than_its_label_or_the_pop_up_that_was_confirmed(evening, seed):
    assert await overpayments(evening, seed, steps=130) == []


@pytest.mark.tooling
async def test_a_price_that_is_not_checked_is_found(evening):
    with patch.object(moves.Question, "__ne__", return_value=False):
        assert await overpayments(evening, 1, steps=130)


@pytest.mark.parametrize("asks", [True, False])
async def test_a_button_with_no_price_must_ask_and_a_shared_price_is_read(evening, asks):
    checks, taps = PriceChecks(), []
    evening.telegram.observers.append(checks.observe)
    invite(evening, 11)
    await evening.seat(10)
    await evening.tap(evening.mei, "More seats")
    await evening.tap(evening.mei, "Deal")
    await evening.shows("⚔ costs 10")
    bo, dan, latecomer = evening.bo, evening.dan, evening.people[10]
    with nullcontext() if asks else patch.object(moves.Question, "__ne__", return_value=False):
        for person, label in [(dan, "Auto-call"), (latecomer, "Join")] * (1 + asks) + [(bo, "Mei")]:
            taps.append(person.tap(evening.table, label))
            await evening.wait(4)
    await evening.shows("Dan bet 5")
    await evening.say(evening.mei, "/close")
    await evening.shows("The table is closed", seconds=600)
    found = await evening.read(lambda tx: list(checks.findings(tx, taps)))
    assert {finding.split()[0] for finding in found} == (
        set() if asks else {str(dan.id), str(latecomer.id)}
    )


async def second_touch_that_acted(evening, seed, steps):
    """Every touch is made twice on one spot, and the second lands on whatever is there by then."""
    rng = Random(seed)
    await evening.seat(3)
    for _ in range(steps):
        await evening.wait(rng.uniform(1, 4))
        to_act, before = await player_to_act(evening)
        person = to_act if to_act and rng.random() < 0.8 else rng.choice(evening.people[:4])
        message = (rng.random() < 0.5 and prompt_of(person)) or evening.table
        button, height, across = any_button(rng, message.keyboard)
        person.tap_data(message, button.data)
        await evening.wait(rng.uniform(0.02, 0.5))
        if message.deleted:
            message = next((m for m in message.chat.newest_first() if m.keyboard), message)
        if height >= len(message.keyboard):
            continue
        row = message.keyboard[-1 - height]
        second = person.tap_data(message, row[int(across * len(row))].data)
        claimed = f"SELECT id FROM updates WHERE id = {evening.telegram.last_update['update_id']}"
        to_act, after = await player_to_act(evening)
        await second.answered()
        is_turn_anew = to_act is person and after.progress != before.progress
        if not is_turn_anew and await evening.read(lambda tx, sql=claimed: tx.scalar(text(sql))):
            return button.data, second.data
    assert len(await evening.hands()) >= 3
    return None


@pytest.mark.parametrize("seed", range(2))
async def test_a_second_touch_on_one_spot_never_acts_but_at_a_new_turn(evening, seed):
    assert await second_touch_that_acted(evening, seed, steps=120) is None


@pytest.mark.tooling
async def test_a_double_tap_that_is_not_held_back_is_found(evening):
    with patch.multiple(touches, DOUBLE_TAP_SECONDS=-9, SLID_SECONDS=-9):
        assert await second_touch_that_acted(evening, 0, steps=90)
