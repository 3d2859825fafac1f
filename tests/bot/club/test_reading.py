"""Typed days and times. It is noon on Tuesday, 5 January 2027, in Shanghai."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.club.schedule.buttons import Draft, ScheduleVerb
from bot.club.schedule.typed_times import read_wish, split_zone
from bot.club.schedule.wish import Wish, resolve
from bot.core.answers import Declined
from bot.layout.buttons import pack

SHANGHAI = ZoneInfo("Asia/Shanghai")
NOON = datetime(2027, 1, 5, 12, tzinfo=SHANGHAI).timestamp()
MEANINGS = {
    "01-05 20:00": "20:00|8pm|8 PM|20|tonight 8|today at 8 p.m.|晚上8点|今晚八点|20点|in 8 hours",
    "01-06 09:15": "09:15|9:15am|明天早上九点一刻|明天上午9点15分|9:15 in the morning",
    "01-06 11:00": "11:00|tomorrow 11am",
    "01-06 20:30": "明晚八点半|明晚八點半|tomorrow 8:30pm|明天20:30|tomorrow night 8.30",
    "01-06 00:00": "今晚12点|midnight|24:00|12am",
    "01-06 01:00": "今晚一点|tonight 1am|明天凌晨1点",
    "01-07 14:00": "后天下午两点|後天下午兩點|thu 2pm",
    "01-08 20:00": "fri 8pm|Friday, 20:00|2027-01-08 20:00|2027-01-08T20:00|周五晚上8点"
    "|週五晚上八點|星期五晚八点|这周五20:00|"
    "1月8日晚上8点|一月八号20点|jan 8 8pm|8pm 8th jan|8 January 2027 20:00"
    "|fri 2027/1/8 20:00|8pm on friday|fri evening 8|friday at 8 in the evening",
    "01-15 20:00": "下周五晚上8点|下個禮拜五20:00|fri next week 8pm",
    "01-12 10:00": "tue 10:00|next tue 10am",
    "01-10 12:00": "周日中午|sunday noon|星期天中午12点",
    "01-05 12:30": "in 30 min|半小时后|三十分钟后|12:30",
    "01-05 13:30": "in 1 h 30 min|in 1.5 hours|中午一点半",
}
QUESTIONS = {
    "schedule-which-half": "8|game 8|fri 8|8:30|八点|明天十点半|周五12点|早上12点",
    "schedule-which-day": "1/2 20:00|next fri 8pm|sat 2027-01-08 20:00",
    "schedule-past": "today 09:00|2027-01-04 20:00|这周一20:00|jan 1 8pm|1999-01-01 20:00",
    "schedule-out-of-range": "12:00|12:00:29|2027-03-07 12:00|in 9999999 hours|2999-12-31 24:00",
    "schedule-no-such-time": "25:00|20:61|2027-02-30 20:00|13am|2027-00-00 20:00|13月1日20点",
    "schedule-how": "soon|fri sat 8pm|20:00 21:00|每天20:00|every day 8pm|下周20:00|<b>|"
    "today tomorrow 8pm|fri in 2 hours|一个半小时后|十十点|"
    "下下周五晚上8点|next next fri 8pm|每晚8点|每晚八點|every night 8pm|each evening at 8|"
    + "9"
    * 200,
}


def each(table):
    return [(typed, key) for key, forms in table.items() for typed in forms.split("|")]


def meaning(typed, now=NOON, zone=SHANGHAI):
    try:
        return f"{resolve(read_wish(typed), now, zone):%m-%d %H:%M}"
    except Declined as question:
        return question.key


@pytest.mark.parametrize("table", [MEANINGS, QUESTIONS], ids=["read", "asked about"])
def test_a_time_is_read_or_asked_about_and_never_guessed(table):
    assert [(typed, meaning(typed)) for typed, _ in each(table)] == each(table)


def test_the_limits_themselves_are_allowed():
    assert [meaning("12:00:30"), meaning("2027-03-06 12:00")] == ["01-05 12:00", "03-06 12:00"]


@pytest.mark.parametrize(
    "typed", ["weekly fri 8pm", "every friday 20:00", "每周五晚上8点", "週五20:00 每週"]
)
def test_weekly(typed):
    assert read_wish(typed) == Wish(20 * 3600, weekday=4, weekly=1)


@pytest.mark.parametrize(("month", "typed"), [(3, "mar 14 02:30"), (11, "nov 7 01:30")])
def test_a_time_that_the_clocks_skip_or_repeat_is_asked_about(month, typed):
    now = datetime(2027, month, 1, tzinfo=SHANGHAI).timestamp()
    assert meaning(typed, now, ZoneInfo("America/New_York")) == "schedule-clocks-change"


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("20:00 asia/shanghai", "Asia/Shanghai"),
        ("20:00 UTC", "UTC"),
        ("20:00 GMT+8", "Etc/GMT-8"),
        ("20:00 America/Port-au-Prince", "America/Port-au-Prince"),
        ("北京时间20:00", "Asia/Shanghai"),
    ],
)
def test_a_zone_is_split_off(typed, zone):
    assert split_zone(typed) == ("20:00", zone)


@pytest.mark.parametrize("typed", ["20:00 Mars/Olympus", "20:00 UTC+99", "etc/passwd"])
def test_an_unknown_zone_is_refused(typed):
    with pytest.raises(Declined, match="zone-unknown"):
        split_zone(typed)


def test_the_longest_draft_fits_on_a_button_and_comes_back_whole():
    draft = Draft(2**52, 10**9, Wish(100_000, None, 6, 2, 20270108, None, 1))
    data = pack(ScheduleVerb.ZONE, 35, *draft.arguments)
    assert len(data) <= 64
    assert Draft.read(data.split(":")[2:]) == draft
