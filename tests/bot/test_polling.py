import asyncio
from types import SimpleNamespace

from telegram import Bot

from bot.intake.connectivity import Connectivity
from bot.intake.polling import poll
from bot.sandbox import DirectRequest, Telegram
from tests import virtual_time


def test_one_update_after_a_repeated_offset_does_not_count_as_caught_up():
    async def handled_when_caught_up():
        telegram, connectivity, handled = Telegram(now=virtual_time.now), Connectivity(), []

        async def handle(update):
            handled.append(update)

        line = DirectRequest(telegram, latency_seconds=0.1)
        async with Bot(telegram.token, request=line, get_updates_request=line) as bot:
            polling = asyncio.create_task(poll(bot, SimpleNamespace(handle=handle), connectivity))
            await asyncio.sleep(0.4)  # A long poll has just begun.
            catching_up = asyncio.create_task(connectivity.catch_up())
            await asyncio.sleep(0.01)
            for _ in range(3):
                telegram.push({})
            await catching_up
            polling.cancel()
        return len(handled)

    assert virtual_time.run(handled_when_caught_up()) == 3
