"""The operator's view of the database: audit, export and backup. All work beside a running bot."""

import asyncio
import json
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bot.cli.output import printing
from bot.config.errors import CannotRun
from bot.config.settings import StorageSettings, load
from storage import audit as auditing
from storage.db import backup
from storage.db.database import Transaction, check_pages, open_reader
from storage.db.engines import file_of, parse_url
from storage.tables import rooms

_T = TypeVar("_T")


def audit() -> bool:
    """Print what does not add up, and say whether all does."""

    def check(tx: Transaction) -> bool:
        for room in rooms.every_set_aside(tx):
            print(f"{room} was set aside, and its chips returned")
        found = 0
        for problem in auditing.problems(tx):
            found += 1
            with printing():
                print(problem)
        check_pages(tx)
        hands, transfers = auditing.size(tx)
        verdict = f"Problems found: {found:,}." if found else "All is in order."
        print(f"Hands: {hands:,}. Transfers: {transfers:,}. {verdict}")
        return not found

    return read(check)


def export() -> None:
    def write(tx: Transaction) -> None:
        for line in auditing.export(tx):
            with printing():
                print(json.dumps(line))

    read(write)


def back_up(target: Path) -> None:
    source = file_of(parse_url(load(StorageSettings).database_url))
    if source is None:
        raise CannotRun("backup copies SQLite databases. For PostgreSQL, use pg_dump.")
    backup.back_up(source, target)
    print(f"Saved {source} as {target}, and checked the copy.")


def read(work: Callable[[Transaction], _T]) -> _T:
    async def opened() -> _T:
        async with open_reader(load(StorageSettings).database_url) as reader:
            return await reader.read(work)

    return asyncio.run(opened())
