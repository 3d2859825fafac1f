"""Trouble with one table's data or drawing, or with one commit, stays where it starts."""

import logging
from unittest.mock import patch

import pytest
from sqlalchemy import select

from bot.table.display import cards, prompt, table_message
from storage.db import schema
from storage.money import ledger
from storage.tables import damage, rooms
from tests.databases import POSTGRESQL_URL, run_sql
from tests.evening import prompt_of, table_in


def rewritten(old, new):
    text = f"replace(CAST(state AS TEXT), '{old}', '{new}')"
    return f"CAST({text} AS JSON)" if POSTGRESQL_URL else text


DAMAGE = {
    "a key renamed": rewritten('"seats": [{"player', '"chairs": [{"player'),
    "an illegal move": rewritten("1 raise 95", "0 raise 95"),
    "an unknown player": rewritten('"host": 1', '"host": 99'),
    "a stack that is no number": rewritten('"stack": 890,', '"stack": "890",'),
    "a player without a seat": rewritten('"players": [1, 2]', '"players": [1, 3]'),
    "no object": "'[]'",
} | ({} if POSTGRESQL_URL else {"no JSON": "'{\"hos'", "no text": "CAST(x'ff7b' AS TEXT)"})


def forgive_errors(caplog):
    caplog.get_records("call")[:] = [r for r in caplog.records if r.levelno < logging.ERROR]


@pytest.mark.parametrize("state", DAMAGE.values(), ids=DAMAGE)
async def test_a_damaged_table_is_set_aside_and_its_chips_go_back(evening, caplog, state):
    await evening.deal(2)
    await evening.play("Raise 100")
    damaged, evening.group = evening.group, evening.new_group("Other")
    await evening.deal(3)
    await evening.stop()
    await run_sql(evening.database_url, f"UPDATE rooms SET state = {state} WHERE id = 1")
    assert any(f"table 1 of chat {damaged.id}" in line for line in await evening.problems())
    kept = await evening.read(lambda tx: tx.scalar(_state_of_table_1(tx)))

    for _ in range(2):
        await evening.start()
        notice = await evening.shows("could not restore this table", damaged)
    assert caplog.text.count(f"Set aside table 1 of chat {damaged.id}") == 1
    assert [room.id for room in await evening.read(rooms.every_set_aside)] == [1]
    assert await evening.read(lambda tx: tx.scalar(_state_of_table_1(tx))) == kept
    assert await evening.read(lambda tx: ledger.wallets(tx, 1, [1, 2])) == {1: 10_000, 2: 10_000}
    assert table_in(damaged) is None
    assert (await evening.tap(evening.bo, "Bet")).text == "You paid 5."
    await evening.tap(evening.bo, "New table", notice)
    await evening.shows("host Bo", damaged)


def _state_of_table_1(tx):
    return select(damage.undecoded(tx, schema.rooms.c.state)).where(schema.rooms.c.id == 1)


@pytest.mark.parametrize("ids", ["[7]", '{"table": 5}', '{"cards": [[1]]}'])
async def test_damaged_message_ids_cost_only_a_new_message(evening, ids):
    await evening.deal(2)
    await evening.wait(5)
    await evening.stop()
    await run_sql(evening.database_url, f"UPDATE rooms SET message_ids = '{ids}'")
    await evening.start()
    await evening.play("Bet")
    await evening.shows("Bo bet 5")


@pytest.mark.parametrize("step", ["scene_of", "table_screen"])
async def test_a_table_that_cannot_be_drawn_stops_the_clock_and_is_tried_again(
    evening, caplog, step
):
    await evening.deal(3)
    with patch.object(table_message, step, side_effect=ZeroDivisionError):
        evening.bo.tap(evening.table, "Bet")
        await evening.wait(300)
    await evening.shows("▶ Dan · 990", seconds=20)
    await evening.wait(40)
    assert (await evening.tap(evening.dan, "Call")).text == "You paid 5."
    forgive_errors(caplog)


async def test_private_messages_that_cannot_be_drawn_are_tried_again(evening, caplog):
    with (
        patch.object(cards, "cards_screen", side_effect=ZeroDivisionError),
        patch.object(prompt, "prompt_screen", side_effect=ZeroDivisionError),
    ):
        await evening.deal(2)
        await evening.wait(7)
    await evening.shows("face down", evening.mei.private, seconds=20)
    await evening.bo.private.until(lambda: prompt_of(evening.bo), 20)
    forgive_errors(caplog)


@pytest.mark.parametrize("label", ["Fold", "Leave"])
async def test_a_confirming_tap_whose_commit_fails_is_made_again_with_one_tap(evening, label):
    await evening.deal(3)
    assert "again" in (await evening.tap(evening.dan, label)).text
    with patch.object(ledger, "post", side_effect=OSError("No space left on device")):
        assert "nothing has changed" in (await evening.tap(evening.dan, label)).text
    await evening.tap(evening.dan, label)
    assert "Dan folded" in evening.table.text
