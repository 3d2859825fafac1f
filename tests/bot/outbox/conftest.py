"""The outbox alone, between a test and the sandbox, under the fake clock."""

import pytest
from markupsafe import Markup
from telegram import Bot

from bot.layout.screen import Screen
from bot.outbox import Outbox
from bot.outbox.client import Client
from bot.outbox.replies import Replies
from bot.sandbox import DirectRequest, Telegram
from bot.tasks import Tasks
from tests.virtual_time import EPOCH, VirtualLoop, now


def pytest_asyncio_loop_factories(config, item):
    return {"fake clock": VirtualLoop}


class Rig:
    """Each round trip takes 0.1 s."""

    def __init__(self):
        self.telegram, self.tasks, self.upgrades = Telegram(now=now), Tasks(), []
        self.request = DirectRequest(self.telegram, latency_seconds=0.1)
        bot = Bot(self.telegram.token, request=self.request, get_updates_request=self.request)
        self.client = Client(bot, self.tasks)
        self.outbox = Outbox(self.tasks, lambda *ids: self.upgrades.append(ids))
        self.replies = Replies(self.outbox, self.client)
        self.group = self.new_group()

    def new_group(self, **options):
        return self.telegram.group("Friday", [], **options)

    def new_private_chat(self):
        return self.telegram.person("Mei").private

    def post(self, chat, text, priority, key=None, **options):
        async def send():
            await self.client.send(chat.id, Screen(Markup(text)))
            return True

        self.outbox.post(chat.id, key or text, priority, send, **options)

    def fail(self, *faults, chat=None):
        """The next calls that write, to one chat if it is given, meet these faults."""
        left = list(faults)

        def intercept(method, params):
            is_hit = method != "getChat" and (not chat or params.get("chat_id") == chat.id)
            return left.pop(0) if left and is_hit else None

        self.telegram.interceptor = intercept

    def arrivals(self, text=""):
        """The seconds at which Telegram took a message or an edit that holds `text`."""
        calls = [call for call in self.telegram.calls if call.content]
        return [call.at - EPOCH for call in calls if text in call.content.text.plain]

    @property
    def refusals(self):
        return sum(call.status == 429 and not call.fault for call in self.telegram.calls)


@pytest.fixture
async def rig(monkeypatch):
    monkeypatch.setenv("PTB_TIMEDELTA", "1")
    rig = Rig()
    yield rig
    await rig.tasks.close()
