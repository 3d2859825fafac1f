import stat

import pytest

from engine.table import seating
from storage.db.backup import back_up
from storage.db.database import open_database
from storage.db.errors import StorageError
from storage.money import wallets
from storage.tables import rooms
from tests.databases import sqlite_only
from tests.engine.table.evening import deal, play
from tests.storage.club import BO, DAN, MEI, NOW, Club, findings

pytestmark = sqlite_only


async def test_a_backup_made_in_mid_transaction_holds_what_was_committed_and_plays_on(
    club, tmp_path
):
    await club.open_table(1000, 1000)
    await club.change(lambda table: play(deal(table), "1 call"))
    copy = tmp_path / "copy.db"

    def give_and_back_up(tx):
        wallets.give_daily(tx, club.group.id, DAN, NOW)
        back_up(tmp_path / "zhajinhua.db", copy)

    await club.database.write(give_and_back_up)
    assert list(tmp_path.glob("copy*")) == [copy]
    assert stat.S_IMODE(copy.stat().st_mode) == 0o600
    async with open_database(f"sqlite:///{copy}") as database:
        restored = Club(database, club.group, *await database.read(rooms.every))
        await restored.change(lambda table: seating.close(play(table, "2 fold")))
        assert await restored.coins() == {MEI: 10_010, BO: 9_990, DAN: 10_000}
        assert await database.read(findings) == []


@pytest.mark.parametrize(
    ("source", "target", "fault"),
    [
        ("missing.db", "copy.db", "There is no database at"),
        ("zhajinhua.db", "notes.txt", "already exists"),
        ("zhajinhua.db", "missing/copy.db", "Cannot back up to"),
        ("notes.txt", "copy.db", "file is not a database"),
    ],
)
def test_a_backup_that_cannot_be_made_says_why_and_changes_nothing(tmp_path, source, target, fault):
    files = {"zhajinhua.db": "", "notes.txt": "Worth keeping.\n" * 50}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(StorageError, match=fault):
        back_up(tmp_path / source, tmp_path / target)
    assert {file.name: file.read_text() for file in tmp_path.iterdir()} == files
