"""A small world, and a real python-telegram-bot `Bot` that reaches it by each transport."""

import io
from collections.abc import AsyncIterator

import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from bot.sandbox import Chat, DirectRequest, Person, Telegram, serve


class Clock:
    """Telegram's clock, which moves only when a test moves it."""

    def __init__(self) -> None:
        self.seconds = 1_800_000_000.0

    def __call__(self) -> float:
        return self.seconds

    def advance(self, seconds: float) -> None:
        self.seconds += seconds


@pytest.fixture(autouse=True)
def _durations_as_timedelta(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PTB_TIMEDELTA", "1")


@pytest.fixture
def clock() -> Clock:
    return Clock()


@pytest.fixture
def telegram(clock: Clock) -> Telegram:
    return Telegram(now=clock, rate_limits=False)


@pytest.fixture
def mei(telegram: Telegram) -> Person:
    return telegram.person("Mei")


@pytest.fixture
def bo(telegram: Telegram) -> Person:
    return telegram.person("Bo", language="zh-hans", username="bo")


@pytest.fixture
def group(telegram: Telegram, mei: Person, bo: Person) -> Chat:
    return telegram.group("Friday", [mei, bo], admins=[mei])


@pytest.fixture
def forum(telegram: Telegram, mei: Person, bo: Person) -> Chat:
    return telegram.group("Club", [mei, bo], admins=[mei], forum=True)


@pytest.fixture
def picture() -> bytes:
    file = io.BytesIO()
    Image.new("RGB", (30, 20), "green").save(file, "PNG")
    return file.getvalue()


@pytest.fixture(params=["direct", "http"])
async def bot(request: pytest.FixtureRequest, telegram: Telegram) -> AsyncIterator[Bot]:
    if request.param == "direct":
        direct = DirectRequest(telegram)
        async with Bot(telegram.token, request=direct, get_updates_request=direct) as bot:
            yield bot
        return
    # There is no TLS on loopback, and loading the certificates would be most of a test's time.
    http = HTTPXRequest(httpx_kwargs={"verify": False, "trust_env": False})
    async with (
        serve(telegram) as url,
        Bot(telegram.token, f"{url}/bot", request=http, get_updates_request=http) as bot,
    ):
        yield bot
