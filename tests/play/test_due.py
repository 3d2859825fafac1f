"""What is due survives a kill, and a feature needs nothing but a declaration to use it."""

import logging
from unittest.mock import patch

import pytest

from bot import app
from bot.core.context import Due
from bot.core.due.work import DueMessage, Letter
from bot.core.feature import CommandRoute, Feature
from bot.layout.screen import Screen, lines
from bot.outbox import Priority
from bot.sandbox import Fault
from storage.core import groups
from storage.db.database import Database
from storage.db.errors import Unavailable
from tests.databases import run_sql, sqlite_only

TRIPS, LOW = "Ks Kh Kd", "8c 6d 3c"
NOTE, ALARM = Due("note", "note", 3600), Due("alarm", "note", 60)


def count(chat, text):
    return sum(text in message.text for message in chat.messages if not message.sender)


async def kill_at(evening, step):
    """Crash just before or just after one of the bot's next commits. Say whether it came."""
    write, steps = Database.write, iter(range(99))

    def pass_or_die():
        if evening.wire.is_cut or next(steps) == step:
            evening.wire.is_cut = True
            raise Unavailable("The process is dead")

    async def mortal(database, work):
        pass_or_die()
        result = await write(database, work)
        pass_or_die()
        return result

    with patch.object(Database, "write", mortal):
        await evening.wait(20)
    has_died = evening.wire.is_cut
    await evening.crash()
    await evening.start()
    await evening.wait(60)
    return has_died


@pytest.mark.parametrize("step", [*range(1, 8), 98])
async def test_no_kill_loses_a_picture_or_a_scorecard(evening, step):
    await evening.deal(2, TRIPS, LOW)
    await evening.say(evening.mei, "/close")
    evening.bo.tap(evening.table, "⚔")
    assert await kill_at(evening, step) == (step < 98)
    counts = [count(evening.group, text) for text in ("A rare hand", "Scorecard")]
    assert counts in ([[1, 1]] if step in (1, 98) else [[1, 1], [2, 1], [1, 2], [2, 2]])
    assert await run_sql(evening.database_url, "SELECT kind FROM due WHERE at IS NOT NULL") == [
        ("season_end",)
    ]


@pytest.mark.parametrize("step", range(1, 4))
async def test_no_kill_loses_a_call(evening, step):
    await evening.say(evening.dan, "/nextgame")
    await evening.say(evening.mei, "/newtable")
    await evening.wait(5)
    evening.mei.say(evening.group, "/join")
    assert await kill_at(evening, step)
    assert count(evening.dan.private, "new game") in (1, 2)
    assert await run_sql(evening.database_url, "SELECT * FROM reminders") == []


async def test_a_picture_that_waits_at_a_restart_arrives_once_and_show_still_edits_it(evening):
    await evening.deal(2, TRIPS, LOW)
    evening.fail(Fault.too_many_requests(30), 1, "sendPhoto", evening.group)
    await evening.play("Look", "⚔")
    await evening.crash()
    assert count(evening.group, "A rare hand") == 0
    await evening.start(next_hand_seconds=600)
    picture = await evening.shows("A rare hand", seconds=30)
    await evening.start(next_hand_seconds=600)
    await evening.say(evening.bo, "/show")
    await evening.wait(20)
    assert (count(evening.group, "A rare hand"), "8♣ 6♦ 3♣" in picture.text) == (1, True)


@pytest.fixture
async def notes(evening, monkeypatch):
    """A feature that keeps a note up in the group, and rings an alarm. Gives the alarms rung."""
    rung = []

    def write(context, chat_id, text):
        group = groups.find(context.tx, chat_id) or groups.add(context.tx, chat_id)
        if text.isdigit():
            context.schedule(ALARM, int(text), group.id, at=context.now + int(text))
        else:
            context.schedule(NOTE, len(text.split()), group.id, text=text)

    def compose(services, tx, item):
        assert rung or "bad" not in item.data["text"]
        return Letter(Screen(lines("Note: " + item.data["text"])))

    async def note(command):
        await command.run(write, command.place.chat_id, command.rest)

    def ring(context, item):
        assert item.subject_id != 13
        rung.append(item.subject_id)

    kept_up = DueMessage(compose, lambda services, item: Priority.REPLY, is_kept_up=True)
    monkeypatch.setattr(app, "FEATURES", app.FEATURES + Feature(due={NOTE: kept_up, ALARM: ring}))
    app.FEATURES.commands["daily"] = CommandRoute(note)
    await evening.start()
    return rung


def expect_faults(caplog, number):
    records = caplog.get_records("call")
    faults = [record for record in records if record.levelno >= logging.ERROR]
    assert len(faults) == number
    for fault in faults:
        records.remove(fault)


async def test_a_message_is_kept_up_with_no_table_through_a_restart_and_an_upgrade(evening, notes):
    evening.group = evening.new_group(supergroup=False)
    await evening.say(evening.mei, "/daily tea")
    await evening.start()
    await evening.say(evening.mei, "/daily rice")
    assert [m.text for m in evening.group.messages if not m.sender] == ["Note: rice"]
    evening.fail(Fault.too_many_requests(20), 1, "editMessageText")
    await evening.say(evening.mei, "/daily soup")
    evening.group.upgrade(())
    await evening.shows("Note: soup", seconds=60)
    await evening.wait(3 * 3600)
    assert await run_sql(evening.database_url, "SELECT * FROM due") == []


async def test_an_action_runs_once_at_its_time_unless_it_is_too_late(evening, notes):
    for seconds in (100, 200, 300, 400):
        await evening.say(evening.mei, f"/daily {seconds}")
    await evening.wait(95)
    assert notes == []
    await evening.wait(6)
    assert notes == [100]
    await evening.crash()
    await evening.wait(220)
    await evening.start()
    await evening.wait(600)
    assert notes == [100, 300, 400]


async def test_an_item_that_fails_holds_up_no_other_and_is_tried_again(evening, notes, caplog):
    for text in ("bad news", "13", "tea", "14"):
        await evening.say(evening.mei, f"/daily {text}")
    await evening.wait(20)
    assert (notes, count(evening.group, "Note: ")) == ([14], 1)
    await evening.wait(700)
    assert count(evening.group, "Note: ") == 2
    expect_faults(caplog, 2)


def test_two_features_cannot_declare_one_name():
    with pytest.raises(ValueError, match="join"):
        app.FEATURES + Feature(commands={"join": CommandRoute(None)})


@sqlite_only
@pytest.mark.parametrize(
    "damage", ["data = '{'", "data = '7'", "message = '[1'", "message = '[1]'", "at = 'soon'"]
)
async def test_a_damaged_item_holds_up_no_other(evening, notes, caplog, damage):
    await evening.say(evening.mei, "/daily tea")
    await evening.stop()
    await run_sql(evening.database_url, "UPDATE due SET at = 0")
    await run_sql(evening.database_url, f"UPDATE due SET {damage}")
    await evening.start()
    for text in ("hot soup", "14"):
        await evening.say(evening.mei, f"/daily {text}")
    await evening.wait(20)
    assert (notes, count(evening.group, "Note: hot soup")) == ([14], 1)
    expect_faults(caplog, damage.startswith("data"))


async def test_a_message_is_not_repeated_because_what_follows_it_fails(evening, caplog):
    await evening.say(evening.dan, "/nextgame")
    with patch("storage.club.reminders.remove", side_effect=[None, *[KeyError] * 9]):
        await evening.seat(1)
        await evening.wait(1300)
    assert count(evening.dan.private, "new game") == 1
    expect_faults(caplog, 1)
