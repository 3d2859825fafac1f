"""How fast the bot may talk."""

from datetime import timedelta

import pytest
from telegram.error import RetryAfter


@pytest.fixture(autouse=True)
def _enforced(telegram):
    telegram.rate_limits = True


async def test_a_chat_takes_a_burst_of_three_and_then_one_a_second(bot, mei, clock):
    for _ in range(3):
        sent = await bot.send_message(mei.id, "Hi")
    with pytest.raises(RetryAfter):
        await sent.edit_text("Ho")
    await sent.delete()
    for _ in range(30):
        clock.advance(1)
        await bot.send_message(mei.id, "Hi")


async def test_topics_and_edits_share_a_groups_twenty_a_minute(bot, forum, clock):
    for number in range(10):
        topic = forum.open_topic(f"Table {number}")
        sent = await bot.send_message(forum.id, "Hi", message_thread_id=topic)
        await sent.edit_text("Ho")
        clock.advance(2)
    with pytest.raises(RetryAfter) as refusal:
        await bot.send_message(forum.id, "Hi")
    assert refusal.value.retry_after == timedelta(seconds=40)
    clock.advance(40)
    await bot.send_message(forum.id, "Hi")


async def test_thirty_a_second_go_out_in_all(telegram):
    for _ in range(31):
        params = {"chat_id": telegram.person("Someone").id, "text": "Hi"}
        _, body = await telegram.call(telegram.token, "sendMessage", params, {})
    assert [call.status for call in telegram.calls] == [200] * 30 + [429]
    assert body == {
        "ok": False,
        "error_code": 429,
        "description": "Too Many Requests: retry after 1",
        "parameters": {"retry_after": 1},
    }
