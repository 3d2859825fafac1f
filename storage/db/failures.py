"""What the drivers' errors mean for us, and how long we wait for a database that keeps failing."""

import asyncio
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from math import inf

from sqlalchemy.exc import DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from storage.db.errors import Corrupt, Unavailable

PATIENCE_SECONDS = 3
REST_SECONDS = 1

# PostgreSQL's error codes: the classes for a bad value, a broken constraint and bad SQL.
_BAD_STATEMENT = ("22", "23", "42")
_NO_PERMISSION = "42501"
_DAMAGE = ("XX001", "XX002", "SQLITE_CORRUPT", "SQLITE_NOTADB")


class CircuitBreaker:
    """Keeps a queue from sitting out the same time-out, one after another.

    Once failures in a row have cost `PATIENCE_SECONDS`, each further one also answers for
    everyone who comes within `REST_SECONDS` of it.
    """

    def __init__(self) -> None:
        self._lost_seconds = 0.0
        self._rests_until = -inf
        self._cause = ""

    @contextmanager
    def trying(self) -> Iterator[None]:
        clock = asyncio.get_running_loop().time
        if (began := clock()) < self._rests_until:
            raise Unavailable(self._cause)
        is_failing = False
        try:
            yield
        except Unavailable as error:
            is_failing, self._cause = True, str(error)
            raise
        finally:
            self._lost_seconds = self._lost_seconds + clock() - began if is_failing else 0
            if self._lost_seconds >= PATIENCE_SECONDS:
                self._rests_until = clock() + REST_SECONDS


@contextmanager
def translated() -> Iterator[None]:
    """Turn the database's troubles into `StorageError`s, and let our own mistakes through."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader of an export has gone; a database's socket reports a reset instead.
    except DBAPIError as error:
        # PostgreSQL's own message goes on to quote the row, which may hold cards.
        if _is_our_mistake(error):
            raise RuntimeError(_first_line(error.orig)) from None
        raise _trouble(error.orig) from None
    except sqlite3.DatabaseError as error:  # A pragma goes straight to the driver.
        raise _trouble(error) from None
    except (OSError, PoolTimeout) as error:
        raise Unavailable(f"The database cannot be reached: {_first_line(error)}.") from None


def is_damage(error: BaseException | None) -> bool:
    code = getattr(error, "sqlstate", None) or getattr(error, "sqlite_errorname", "")
    return code.startswith(_DAMAGE)


def _trouble(error: BaseException | None) -> Corrupt | Unavailable:
    if is_damage(error):
        return Corrupt(_first_line(error))
    return Unavailable(f"The database cannot be used: {_first_line(error)}.")


def _is_our_mistake(error: DBAPIError) -> bool:
    """Whether the statement is at fault, so that neither waiting nor the operator can help."""
    state: str | None = getattr(error.orig, "sqlstate", None)
    if state:
        return state.startswith(_BAD_STATEMENT) and state != _NO_PERMISSION
    return isinstance(error, IntegrityError | ProgrammingError)


def _first_line(error: BaseException | None) -> str:
    return str(error).partition("\n")[0].rstrip(".") or type(error).__name__
