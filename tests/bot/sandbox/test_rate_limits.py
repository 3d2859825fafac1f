"""How fast the bot may talk, in simulated time."""

import asyncio
from contextlib import suppress

from bot.sandbox import Telegram
from tests import virtual_time
from tests.virtual_time import EPOCH, now


def simulated(test):
    def run():
        virtual_time.run(test(Telegram(now=now)))

    return run


async def call(telegram, method, chat, **params):
    given = {"chat_id": chat.id, "text": f"At {len(telegram.calls)}"} | params
    return (await telegram.call(telegram.token, method, given))[1]


def seconds_of_success(telegram):
    return [call.at - EPOCH for call in telegram.calls if call.status == 200]


@simulated
async def test_a_chat_takes_a_burst_of_three_and_then_one_a_second_in_silence(telegram):
    mei = telegram.person("Mei")
    for _ in range(3):
        sent = (await call(telegram, "sendMessage", mei))["result"]["message_id"]
    for method in ("editMessageText", "deleteMessage", "sendMessage"):
        assert (await call(telegram, method, mei, message_id=sent))["ok"]
    assert seconds_of_success(telegram) == [0, 0, 0, 1, 1, 2]


@simulated
async def test_topics_and_edits_share_a_groups_twenty_a_minute(telegram):
    forum = telegram.group("Club", [], forum=True)
    for number in range(10):
        topic = forum.open_topic(f"Table {number}")
        sent = await call(telegram, "sendMessage", forum, message_thread_id=topic)
        await call(telegram, "editMessageText", forum, message_id=sent["result"]["message_id"])
        await asyncio.sleep(2)
    assert await call(telegram, "sendMessage", forum) == {
        "ok": False,
        "error_code": 429,
        "description": "Too Many Requests: retry after 40",
        "parameters": {"retry_after": 40},
    }
    await asyncio.sleep(40)
    assert (await call(telegram, "sendMessage", forum))["ok"]


@simulated
async def test_thirty_a_second_go_out_in_all_and_a_test_can_see_the_excess(telegram):
    for _ in range(31):
        await call(telegram, "sendMessage", telegram.person("Someone"))
    assert seconds_of_success(telegram) == [0] * 30 + [1]
    assert [call.status for call in telegram.calls][-2:] == [429, 200]


@simulated
async def test_the_last_8_seconds_of_slow_mode_are_sat_out_even_if_the_bot_hangs_up(telegram):
    group = telegram.group("Friday", [])
    group.slow_mode_seconds = 10
    await call(telegram, "sendMessage", group)
    await asyncio.sleep(1)
    assert (await call(telegram, "sendMessage", group))["parameters"] == {"retry_after": 9}
    await asyncio.sleep(1)
    with suppress(TimeoutError):
        await asyncio.wait_for(call(telegram, "sendMessage", group), 1)
    await asyncio.sleep(10)
    assert seconds_of_success(telegram) == [0, 10]


@simulated
async def test_a_poll_that_repeats_an_offset_at_once_gets_one_update(telegram):
    for _ in range(3):
        telegram.push({})
    sizes = []
    for seconds in (0, 0.4, 0.6):
        await asyncio.sleep(seconds)
        sizes.append(len((await telegram.call(telegram.token, "getUpdates", {}))[1]["result"]))
    assert sizes == [3, 1, 3]
