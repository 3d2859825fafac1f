"""End-to-end tests under the fake clock. After each, the books balance and the log is clean."""

import logging

import pytest

from tests.evening import CARD, Evening
from tests.virtual_time import VirtualLoop, instant_databases


def pytest_asyncio_loop_factories(config, item):
    return {"fake clock": VirtualLoop}


@pytest.fixture
async def evening(migrated_url, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    with instant_databases():
        evening = Evening(migrated_url)
        await evening.start()
        yield evening
        await evening.stop()
        assert await evening.problems() == []
    records = caplog.get_records("call")
    assert [record.getMessage() for record in records if record.levelno >= logging.ERROR] == []
    assert not any(CARD.search(record.getMessage()) for record in records)
    calls = [call for call in evening.telegram.calls if not call.fault]
    assert [c.description for c in calls if c.status == 429 or "can't parse" in c.description] == []
