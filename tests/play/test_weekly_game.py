"""Weeks of a weekly game in New York, where summer time begins on 14 March 2027."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.play.test_schedule import games_in, propose, told
from tests.virtual_time import now

FIRST = datetime(2027, 1, 15, 20, tzinfo=ZoneInfo("America/New_York"))


async def live_through(evening, at):
    """The bot is killed before a moment and after it, and runs across it."""
    await evening.crash()
    await evening.wait(at - 5 - now())
    await evening.start()
    await evening.wait(15)
    await evening.crash()
    await evening.start()


async def test_ten_weeks_with_kills_at_every_step_miss_nothing_and_double_nothing(evening):
    _, bo, dan, *_ = evening.people
    await propose(evening, "fri 8pm weekly America/New_York")
    month_ends = [FIRST.replace(month=month, day=1, hour=0).timestamp() for month in (2, 3)]
    for week in range(10):
        at = (FIRST + timedelta(weeks=week)).timestamp()
        if month_ends and month_ends[0] < at:
            await live_through(evening, month_ends.pop(0))
        if week:
            assert games_in(evening.group) == []
            await live_through(evening, at - 3 * 24 * 3600)
        (game,) = games_in(evening.group)
        assert ("20:00 UTC−4" if week == 9 else "20:00 UTC−5") in game.text
        assert "Dan" not in game.text
        await evening.tap(dan, "I'm in", game)
        await live_through(evening, at - 15 * 60)
        assert evening.table is None
        await live_through(evening, at)
        assert (await evening.room()).id == week + 1
        for person in (dan, bo):
            await evening.tap(person, "Join")
        await evening.tap(bo, "Deal")
        await evening.play(*(["Bet", "Fold"] if week < 3 else ["Fold"]))
        await evening.say(bo, "/close")
        await evening.wait(70)
        assert len(told(dan.private, "starts soon")) == week + 1
        assert len(told(dan.private, "take a seat")) == week + 1
    assert len(told(evening.group, "Weekly game")) == len(told(evening.group, "Scorecard")) == 10
    assert [card.text.split("\n")[:2] for card in told(evening.group, "is over")] == [
        ["🏆 Season Jan 2027 is over", "👑 Champion: Bo"],
        ["🏆 Season Feb 2027 is over", "👑 Champion: Dan"],
    ]


async def test_a_weekly_game_stops_after_three_weeks_in_which_nobody_played(evening):
    await propose(evening, "fri 8pm weekly America/New_York")
    for week in range(4):
        at = (FIRST + timedelta(weeks=week)).timestamp()
        await live_through(evening, at)
        assert (evening.table is not None) == (week < 3)
        await evening.say(evening.bo, "/close")
        await evening.say(evening.bo, "/schedule")  # Asking early decides nothing.
        await evening.wait(10)
        assert len(games_in(evening.group)) == (week < 3)
        await live_through(evening, at + 4 * 24 * 3600)
    assert len(told(evening.group, "this weekly game has stopped")) == 1
    assert games_in(evening.group) == []


async def test_after_weeks_of_being_down_it_says_so_once_and_goes_on(evening):
    await propose(evening, "fri 8pm weekly America/New_York")
    await live_through(evening, (FIRST + timedelta(weeks=4, days=-1)).timestamp())
    assert len(told(evening.group, "I missed")) == 1
    assert ["Feb 12 20:00" in game.text for game in games_in(evening.group)] == [True]
    assert len(told(evening.group, "a newer message below")) == 1
