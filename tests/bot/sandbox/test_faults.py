"""Injecting faults, and watching what the bot does."""

import asyncio

import pytest
from telegram.error import Forbidden, NetworkError, RetryAfter, TimedOut

from bot.sandbox import Fault


@pytest.mark.parametrize(
    ("fault", "error", "arrives"),
    [
        (Fault.too_many_requests(245), RetryAfter, False),
        (Fault.server_error(), NetworkError, False),
        (Fault(403, "Forbidden: no"), Forbidden, False),
        (Fault.timeout_before(), TimedOut, False),
        (Fault.timeout_after(), TimedOut, True),
    ],
)
async def test_a_fault_reaches_the_bot_as_ptbs_error(bot, telegram, mei, fault, error, arrives):
    telegram.interceptor = lambda method, params: fault if params["chat_id"] == mei.id else None
    with pytest.raises(error) as failure:
        await bot.send_message(mei.id, "Hi", read_timeout=0.2 if error is TimedOut else 5)
    assert failure.type is error
    await telegram.until(lambda: telegram.calls[-1].fault is fault)
    assert bool(mei.private.messages) == arrives


async def test_observers_see_every_call_as_it_was(bot, telegram, mei):
    calls = []
    telegram.observers.append(calls.append)
    await (await bot.send_message(mei.id, "1")).edit_text("2")
    assert [(call.method, call.chat_id, call.content.text.plain) for call in calls] == [
        ("sendMessage", mei.id, "1"),
        ("editMessageText", mei.id, "2"),
    ]
    assert calls[0].message is calls[1].message is mei.private.messages[0]


async def test_until_catches_a_state_that_lasts_a_moment(telegram, group, mei):
    def blink():
        group.delete(mei.say(group, "Oops"))

    for waiter in (telegram, group):
        asyncio.get_running_loop().call_soon(blink)
        [message] = await waiter.until(lambda: group.messages)
        assert (message.text, message.deleted) == ("Oops", True)


async def test_until_gives_up(telegram):
    with pytest.raises(TimeoutError):
        await telegram.until(lambda: False, seconds=0.01)
