"""Failing with one clear line, and no traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bot.config.errors import CannotRun
from storage.db.errors import StorageError


@contextmanager
def failing_plainly() -> Iterator[None]:
    try:
        yield
    except (CannotRun, StorageError) as error:
        sys.exit(str(error))
