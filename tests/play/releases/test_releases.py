"""What a release stored, and the buttons that it posted, work in every later one."""

import shutil
from pathlib import Path

import pytest

from engine import Rules
from engine.table.setup import Setup
from tests.databases import sqlite_only

SAMPLES = sorted(Path(__file__).parent.glob("*.db"))


def test_the_first_releases_database_is_kept():
    assert SAMPLES[0].name == "1.0.0.db"


@sqlite_only
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample.stem)
async def test_a_released_database_opens_whole_and_plays_on(evening, tmp_path, sample):
    await evening.stop()
    shutil.copy(sample, tmp_path / "zhajinhua.db")
    evening.telegram.restart_update_ids(1)
    await evening.start()
    board = await evening.shows("Hand 3")
    assert "Pot 70 · call 20 blind / 40 seen" in board.text
    assert "Chen · 500 · plays next hand" in board.text
    assert "🤖 Panda" in board.text

    looked = await evening.dan.tap_data(board, "look:1:3").answered()
    assert looked.text.startswith("A♠ 3♣ 2♥ · straight")
    await evening.wait(1)
    assert "out of date" in (await evening.dan.tap_data(board, "compare:1:3:1:1").answered()).text
    await evening.settled()
    await evening.wait(1)
    await evening.tap(evening.dan, "⚔ 80 · Bo")
    await evening.mei.tap_data(board, "fold:1:3").answered()
    assert [hand["result"]["net"] for hand in await evening.hands()] == [
        [130, -60, -70],
        [20, -10, -10],
        [-10, -50, 60],
    ]
    assert await evening.coins(evening.dan) == 10_000
    assert "Best hand shown: K♠ K♥ K♦ · trips" in (await evening.ask(evening.mei, "/stats")).text

    await evening.say(evening.mei, "/close")
    await evening.wait(30)
    await evening.say(evening.bo, "/newtable")
    assert (await evening.room()).table.setup == Setup(Rules(a23=True), turn_seconds=45)


@sqlite_only
async def test_the_first_releases_hands_have_an_evening_and_its_buttons_open_them(
    evening, tmp_path
):
    await evening.stop()
    shutil.copy(SAMPLES[0], tmp_path / "zhajinhua.db")
    evening.telegram.restart_update_ids(1)
    for _ in range(2):
        await evening.start()
    await evening.shows("Hand 3")
    page = await evening.ask(evening.bo, "/score")
    assert "2 hands" in page.text
    assert "🥇 Mei · +150 · buy-in 1,000\n🥈 Bo · −70 · buy-in 1,000\n🥉 Dan · −80" in page.text
    for posted, shown in (("hand:1", "Mei · K♠ K♥ K♦ · trips"), ("history", "2 hands · 👑 Mei")):
        await evening.bo.tap_data(page, posted).answered()
        await evening.shows(shown)
