"""No duration depends on the wall clock, which is stepped here by three hours either way."""

import pytest

pytestmark = pytest.mark.parametrize("step", [3 * 3600, -3 * 3600])


async def test_deal_still_hurries_the_next_hand(evening, step):
    await evening.start(next_hand_seconds=600)
    await evening.deal(2)
    await evening.play("Fold")
    evening.clock_error = step
    evening.mei.say(evening.group, "/deal")
    await evening.wait(1)
    assert (await evening.room()).table.running is None
    await evening.shows("Hand 2", seconds=10)


async def test_added_time_still_doubles_the_turn(evening, step):
    await evening.deal(2)
    evening.clock_error = step
    await evening.say(evening.bo, "/time")
    await evening.wait(80)
    assert await evening.hands() == []
    await evening.wait(20)
    assert len(await evening.hands()) == 1


async def test_a_second_leave_still_confirms_and_a_late_one_asks_again(evening, step):
    await evening.deal(3)
    assert "again" in (await evening.tap(evening.dan, "Leave")).text
    evening.clock_error = step
    assert "You have left" in (await evening.tap(evening.dan, "Leave")).text
    await evening.tap(evening.mei, "Leave")
    evening.clock_error = 0
    await evening.wait(16)
    assert "again" in (await evening.tap(evening.mei, "Leave")).text


async def test_a_pause_keeps_its_length(evening, step):
    await evening.deal(2)
    await evening.say(evening.mei, "/pause 5")
    evening.clock_error = step
    await evening.say(evening.dan, "/join")
    await evening.wait(280)
    assert (await evening.room()).table.pause
    await evening.wait(25)
    table = (await evening.room()).table
    assert table.pause is None
    assert 0 <= table.paused_seconds <= 300


async def test_a_restart_does_not_lengthen_a_pause(evening, step):
    await evening.deal(2)
    await evening.say(evening.mei, "/pause 5")
    evening.clock_error = step
    await evening.start()
    await evening.wait(302)
    assert (await evening.room()).table.pause is None


async def test_a_scorecard_goes_out_at_once(evening, step):
    await evening.deal(2)
    await evening.play("Fold")
    evening.mei.say(evening.group, "/close")
    await evening.wait(0.11)
    evening.clock_error = step
    await evening.shows("Scorecard", seconds=20)
