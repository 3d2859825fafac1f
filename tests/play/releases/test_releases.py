"""What a release stored, and the buttons that it posted, work in every later one."""

import json

import pytest

from bot.club.evenings.due import SCORECARD
from bot.club.next_game.actions import CALL
from bot.core import old_hands
from bot.core.requests.typed import parse_command
from engine import Rules
from engine.table.setup import Setup
from engine.table.state import Table
from storage.core import due
from storage.db.database import open_database
from storage.history import backlog
from storage.tables.table_json import dump_table
from tests.databases import run_sql
from tests.play.releases import surface
from tests.play.releases.samples import put_in_place, upgrade_from
from tests.play.test_schedule import games_in, told
from tests.play.test_weekly_game import live_through

SATURDAY_EVENING = 1_800_100_800
"""20:00 in Shanghai, on the day after the samples were made."""


def test_every_command_setting_and_engine_name_of_a_release_is_still_offered():
    assert surface.promised() - surface.offered() == set()
    commands = [line.split() for line in surface.promised() if line.startswith("/")]
    assert len(commands) > 100
    assert [word for word, name in commands if parse_command(word, "bot").name != name] == []


async def test_1_0_opens_whole_in_mid_hand_and_plays_on(evening):
    await upgrade_from("1.0.0", evening)
    table = await evening.shows("Hand 3")
    assert "Pot 70 · call 20 blind / 40 seen" in table.text
    assert "In next hand: Chen, 🤖 Panda" in table.text
    assert [seat.stack for seat in (await evening.room()).table.seats][3] == 500

    looked = await evening.dan.tap_data(table, "look:1:3").answered()
    assert looked.text.startswith("A♠ 3♣ 2♥ · straight")
    await evening.wait(1)
    await evening.settled()
    await evening.tap(evening.dan, "⚔ 80 · Bo")
    await evening.mei.tap_data(table, "fold:1:3").answered()
    assert [hand["result"]["net"] for hand in await evening.hands()] == [
        [130, -60, -70],
        [20, -10, -10],
        [-10, -50, 60],
    ]
    assert await evening.coins(evening.dan) == 10_000
    assert (
        "Best hand shown: K♠ K♥ K♦ · three of a kind"
        in (await evening.ask(evening.mei, "/stats")).text
    )

    await evening.say(evening.mei, "/close")
    await evening.wait(30)
    await evening.say(evening.bo, "/newtable")
    assert (await evening.room()).table.setup == Setup(Rules(a23=True), turn_seconds=45)


async def test_1_0s_hands_have_an_evening_and_its_buttons_open_them(evening):
    await upgrade_from("1.0.0", evening)
    await evening.start()  # A second start must not count them again.
    await evening.shows("Hand 3")
    page = await evening.ask(evening.bo, "/score")
    assert "2 hands" in page.text
    assert "🥇 Mei · +150 · buy-in 1,000\n🥈 Bo · −70 · buy-in 1,000\n🥉 Dan · −80" in page.text
    for posted, shown in (
        ("hand:1", "Mei · K♠ K♥ K♦ · three of a kind"),
        ("history", "2 hands · 👑 Mei"),
    ):
        await evening.bo.tap_data(page, posted).answered()
        await evening.shows(shown)


async def test_1_0s_buttons_that_name_no_price_are_out_of_date_and_cost_nothing(evening):
    await upgrade_from("1.0.0", evening)
    on_show, table = await evening.shows("Hand 3"), (await evening.room()).table
    moves = ["call:1:3:1:0", "raise:1:3:1:5", "compare:1:3:1:1", "allin:1:3:1:0", "auto:1:3:20"]
    for posted in [*moves, "join:1", "refill:1", "rebuy:1"]:
        await evening.wait(4)
        assert "out of date" in (await evening.dan.tap_data(on_show, posted).answered()).text, (
            posted
        )
    assert (await evening.room()).table == table


@pytest.mark.parametrize("release", ["1.1.0", "1.2.0"])
async def test_a_paused_match_of_nine_opens_whole_and_plays_on(evening, release):
    mei, bo, dan, chen, *_ = evening.people
    await upgrade_from(release, evening)
    await evening.wait(600)
    table = await evening.shows("Hand 2 of 5")
    for kept in ("Dan has paused", "Pot 130 · call 20 blind / 40 seen", "Mei showed K♠ K♥ K♦"):
        assert kept in table.text

    assert "paused" in (await chen.tap_data(table, "call:1:2:2:0:20").answered()).text
    await bo.tap_data(table, "resume:1").answered()
    await evening.shows("90 s left")
    for person, used_up in ((dan, "/pause"), (chen, "/time")):
        assert "once a hand" in (await evening.ask(person, used_up)).text
    assert (await evening.tap(chen, "Look")).text.startswith("A♠ 3♣ 2♥ · straight")
    await evening.play("⚔ 40 · Panda", *["Fold"] * 6)
    await evening.shows("Hand 3 of 5", seconds=30)
    assert [hand["result"]["net"] for hand in await evening.hands()] == [
        [420, *[-60] * 7],
        [-10, -10, -50, 120, *[-10] * 5],
    ]
    assert "🥇 Mei · +410 · buy-in 1,000\n🥈 Chen · +60" in (await evening.ask(bo, "/score")).text
    assert "won with three of a kind" in (await evening.ask(mei, "/stats")).text

    await evening.say(mei, "/close")
    await evening.wait(600)
    await evening.seat(1)
    rules = Rules(seats=10, a23_high=True, compare_fee=1)
    assert (await evening.room()).table.setup == Setup(rules, turn_seconds=45, match_hands=5)
    await evening.shows("new game", bo.private)


async def test_1_2s_season_and_weekly_game_go_on(evening):
    _, bo, dan, *_ = evening.people
    await upgrade_from("1.2.0", evening)
    assert "🥇 Mei · +42 · 1 hand" in (await evening.ask(bo, "/top")).text
    await evening.say(bo, "/schedule")
    await evening.shows("Weekly game")
    assert "In (2): Bo · Dan" in games_in(evening.group)[-1].text
    await live_through(evening, SATURDAY_EVENING - 15 * 60)
    assert len(told(dan.private, "starts soon")) == 1


async def test_the_buttons_that_1_1_had_on_its_table_do_what_they_did(evening):
    mei, bo, *_ = evening.people

    async def tap(person, data):
        await evening.wait(4)
        return (await person.tap_data(evening.table, data).answered()).text

    await evening.seat(1)
    assert "200 of your free coins" in await tap(bo, "join:1:200")
    assert "Panda has sat down" in await tap(bo, "computer:1:0:easy")
    await tap(mei, "settings")
    assert (await evening.shows("They are remembered")).button("Ante 10")
    await tap(mei, "deal:1:0")
    assert "out of date" in await tap(bo, "time:1:1:1")
    assert "45 s more" in await tap(bo, "time:1:1:0")
    assert "You sit out" in await tap(bo, "away:1")
    assert "Welcome back" in await tap(bo, "back:1")
    assert "is on: 5 a turn" in await tap(mei, "autocall:1:1:5")
    assert "with 1,000 chips" in await tap(evening.dan, "join:1:1000")


async def test_a_call_and_a_scorecard_that_1_1_still_owed_become_due(evening):
    closed = dump_table(Table(None, Setup(Rules(), 45), gains={1: 0}, closing=True))
    add_room = "INSERT INTO rooms VALUES ({}, 1, 9, '{}', '{}', NULL)".format
    await put_in_place(
        "1.1.0",
        evening,
        "UPDATE reminders SET table_id = 1",
        add_room(7, json.dumps(closed), '{"finished": false}'),
        add_room(8, json.dumps(closed), '{"finished": true}'),
    )
    async with open_database(evening.database_url) as database:
        owed = await database.read(lambda tx: due.ready(tx, [CALL.private.name, SCORECARD.name], 0))
    assert [(item.kind, item.subject_id, item.chat_id, item.topic) for item in owed] == [
        (CALL.private.name, 1, evening.bo.id, None),
        (SCORECARD.name, 7, evening.group.id, 9),
    ]


async def test_1_0s_hands_are_counted_once_whenever_the_bot_is_killed(evening, monkeypatch):
    monkeypatch.setattr(backlog, "PAGE", 1)
    monkeypatch.setattr(old_hands, "REST_SECONDS", 600)
    await upgrade_from("1.0.0", evening)
    for left in (3, 2, 2, 1, 1, 0):
        assert len(await run_sql(evening.database_url, "SELECT * FROM backlog")) == left
        assert "10,000" in (await evening.ask(evening.dan, "/balance")).text
        assert await evening.problems() == []
        await evening.crash()
        await evening.start()
    assert "2 hands" in (await evening.ask(evening.bo, "/score")).text
