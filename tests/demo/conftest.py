import os

import pytest

from tests.demo.visitor import chromium, find_chromium


@pytest.fixture(scope="module")
def browser():
    if find_chromium() is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Chromium is not on PATH")
    with chromium() as browser:
        yield browser
