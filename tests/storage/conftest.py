import pytest

from storage.db.database import open_database
from tests.storage.club import Club


@pytest.fixture
async def database(migrated_url):
    async with open_database(migrated_url) as opened:
        yield opened


@pytest.fixture
async def club(database):
    return await Club.found(database)
