"""The real command, as its own process, against the sandbox over HTTP. No test prints the token."""

import pytest

from bot.sandbox import Telegram, serve
from tests.process import Friends, Host


@pytest.fixture
def telegram():
    return Telegram(rate_limits=False)


@pytest.fixture
def friends(telegram):
    return Friends(telegram)


@pytest.fixture
async def host(telegram, tmp_path, database_url):
    settings = {
        "DATABASE_URL": database_url,
        "LOG_LEVEL": "DEBUG",
        "TURN_SECONDS": 600,
        "NEXT_HAND_SECONDS": 600,
    }
    async with serve(telegram) as url, Host(tmp_path, BOT_API_URL=url, **settings) as host:
        yield host
    for process in host.processes:
        assert telegram.token.partition(":")[2] not in process.log
        assert "Traceback" not in process.log, process.log
        assert " ERROR " not in process.log, process.log
