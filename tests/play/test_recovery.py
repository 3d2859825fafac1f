"""Crashes, repeated updates, and a Telegram or a database that fails."""

import logging
import sqlite3
from contextlib import closing
from unittest.mock import patch

import pytest

from bot.app import FEATURES
from bot.core.feature import CommandRoute
from bot.sandbox import Fault
from storage.money import ledger
from tests.databases import sqlite_only
from tests.evening import prompt_of

PAIR, HIGH = "9s 9h 2d", "Ad Jc 7s"


async def test_a_hand_plays_on_after_a_crash_with_a_whole_new_turn(evening):
    await evening.deal(2, PAIR, HIGH)
    await evening.play("Look", "Bet")
    await evening.wait(38)
    await evening.crash()
    await evening.wait(300)
    await evening.start()
    await evening.wait(40)
    assert len([m for m in evening.mei.private.messages if m.photo]) == 1
    assert len([m for m in evening.mei.private.messages if m.text.startswith("▶")]) == 1
    assert len([m for m in evening.group.messages if not m.sender]) == 1
    await evening.tap(evening.mei, "⚔")
    assert (await evening.hands())[0]["moves"] == ["1 look", "1 call", "0 compare 1"]


async def test_what_a_crash_kept_from_being_sent_goes_out_afterwards(evening):
    await evening.seat(2)
    evening.fail(Fault.server_error(), 100, "sendPhoto")
    await evening.tap(evening.mei, "Deal")
    await evening.crash()
    evening.telegram.interceptor = None
    await evening.start()
    await evening.shows("face down", evening.bo.private)


@pytest.mark.parametrize("seconds", [0, 0.051, 0.101, 0.2])
async def test_a_join_just_before_a_crash_is_handled_once(evening, seconds):
    await evening.seat(1)
    evening.bo.say(evening.group, "/join 300")
    evening.bo.say(evening.group, "/rebuy 100")
    await evening.wait(seconds)
    await evening.crash()
    await evening.start()
    await evening.shows("Bo · 400")
    await evening.settled()
    assert await evening.coins(evening.bo) == 9_600


async def test_an_update_that_arrives_again_has_no_second_effect(evening):
    await evening.seat(1)
    await evening.say(evening.mei, "/rebuy 100")
    update = evening.telegram.last_update
    for _ in range(2):
        evening.telegram.redeliver(update)
        await evening.wait(4)
        await evening.start()
    assert await evening.coins(evening.mei) == 8_900


async def test_update_ids_may_start_again_lower(evening):
    await evening.seat(1)
    await evening.wait(30)
    evening.telegram.restart_update_ids(7)
    await evening.say(evening.bo, "/join")
    assert "Seats 2/6" in evening.table.text


async def test_an_update_that_cannot_be_read_or_handled_is_passed_over(evening, caplog):
    async def broken(command):
        raise ZeroDivisionError

    evening.telegram.push({"message": {"text": "a secret"}})
    evening.telegram.push({"callback_query": 5})
    with patch.dict(FEATURES.commands, help=CommandRoute(broken)):
        assert "went wrong" in (await evening.ask(evening.mei, "/help")).text
    await evening.seat(1)
    assert evening.telegram.pending == 0
    assert caplog.text.count("Passed over update") == 3
    assert "a secret" not in caplog.text
    caplog.get_records("call")[:] = [r for r in caplog.records if r.levelno < logging.ERROR]


@sqlite_only
async def test_a_locked_database_refuses_the_move_and_loses_nothing(evening, tmp_path):
    await evening.deal(2)
    with closing(sqlite3.connect(tmp_path / "zhajinhua.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "nothing has changed" in (await evening.bo.tap(evening.table, "Bet").answered()).text
    assert (await evening.tap(evening.bo, "Bet")).text == "You paid 5."
    assert "Pot 25" in evening.table.text


async def test_a_full_disk_refuses_the_move_and_times_nobody_out_for_it(evening):
    await evening.deal(2)
    with patch.object(ledger, "post", side_effect=OSError("No space left on device")):
        assert "nothing has changed" in (await evening.tap(evening.bo, "Bet")).text
        await evening.wait(120)
    await evening.wait(20)
    assert (await evening.tap(evening.bo, "Bet")).text == "You paid 5."


async def test_no_network_at_the_start_is_waited_out(evening):
    await evening.stop()
    evening.telegram.offline = True
    evening.launch()
    await evening.wait(120)
    evening.telegram.offline = False
    evening.mei.say(evening.group, "/newtable")
    await evening.shows("Seats 0/6", seconds=20)
    assert sum(call.method == "getMe" for call in evening.telegram.calls) < 20


@pytest.mark.parametrize(
    "fault", [Fault.server_error(), Fault.timeout_before(), Fault.timeout_after()]
)
async def test_time_outs_and_server_errors_are_tried_again(evening, fault):
    await evening.deal(2)
    evening.fail(fault, 3, chat=evening.group)
    await evening.play("Bet")
    await evening.shows("Bo bet 5", seconds=40)


async def test_a_429_pauses_that_chat_alone(evening):
    other = evening.new_group("Other")
    await evening.deal(2)
    evening.fail(Fault.too_many_requests(30), 1, chat=evening.group)
    evening.bo.tap(evening.table, "Bet")
    await evening.wait(7)
    assert prompt_of(evening.mei)
    evening.dan.say(other, "/newtable")
    await evening.shows("Seats 0/6", other, seconds=1)
    await evening.wait(21)
    assert "Bo bet 5" not in evening.table.text
    await evening.shows("Bo bet 5")


async def test_a_404_from_a_proxy_is_not_taken_for_a_revoked_token(evening):
    evening.fail(Fault(404, "Not Found"), 2, "getUpdates")
    await evening.seat(1)
    assert "Seats 1/6" in evening.table.text
