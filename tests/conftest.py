import gc
import os

import pytest

pytest_plugins = ["tests.databases", "tests.surroundings"]


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than the cores: a worker that plays against a real process mostly waits."""
    return (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """By default, the garbage collector takes an eighth of the time, mostly to revisit modules."""
    gc.freeze()
    gc.set_threshold(20_000)
