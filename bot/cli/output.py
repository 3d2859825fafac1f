"""Standard output, which may be a pipe that closes or a file on a disk that fills."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bot.config.errors import CannotRun


@contextmanager
def printing() -> Iterator[None]:
    """Tell a failure to print from the failures of the files and sockets that a command reads."""
    try:
        yield
    except OSError as error:
        # Python flushes once more as it exits, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):  # The reader, such as head, has had enough.
            raise
        raise CannotRun(f"The output cannot be written: {error.strerror}.") from None
