"""What is particular to a SQLite file: the lock beside it, and the check of its pages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from storage.db.errors import Corrupt, InUse, LockLost, StorageError


@contextmanager
def claimed(file: Path) -> Iterator[Callable[[], None]]:
    """Keep other bots out, and give a function that raises once we no longer do.

    A lock is on a file, not on its name. Whoever deletes or replaces the file lets another bot in.
    """
    lock = FileLock(f"{file.resolve()}.lock", timeout=0, mode=0o600)
    try:
        if not file.exists():
            file.touch(mode=0o600)
        lock.acquire()
    except Timeout:
        raise InUse from None
    except OSError as error:
        raise StorageError(f"Cannot open the database at {file}: {error.strerror}.") from None
    held = {path: _identity(path) for path in (file.absolute(), Path(lock.lock_file))}

    def confirm() -> None:
        for path, identity in held.items():
            if _identity(path) != identity:
                raise LockLost(path)

    try:
        yield confirm
    finally:
        lock.release()


def check_pages(execute: Callable[[str], Any], *, thoroughly: bool = True) -> None:
    """Raise `Corrupt` unless every page is sound and, `thoroughly`, every index fits its table."""
    (verdict,) = execute(f"PRAGMA {'integrity' if thoroughly else 'quick'}_check(1)").fetchone()
    if verdict != "ok":
        raise Corrupt(verdict.splitlines()[-1])


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except FileNotFoundError:
        return None
