"""A time as someone has asked for it, and the one moment that it means."""

from datetime import date, datetime, time, timedelta, tzinfo
from enum import IntEnum
from typing import NamedTuple

from bot.core.answers import Declined

MIN_AHEAD_SECONDS = 30
MAX_AHEAD_DAYS = 60
DAY_SECONDS = 24 * 3600
_ANY_LEAP_YEAR = 2000


class Week(IntEnum):
    """Which week a weekday is in. Weeks begin on Monday. Buttons carry the values."""

    THIS = 0
    NEXT = 1
    EITHER = 2
    """As in "next Friday", which people take in two ways."""


class Wish(NamedTuple):
    """It needs no time zone. What was not said is None. Buttons carry the fields in this order."""

    seconds: int | None = None
    """After the day's midnight, so the small hours of "tonight" are more than a day."""
    days: int | None = None
    """From today."""
    weekday: int | None = None
    week: int | None = None
    date: int | None = None
    """As 20270108, or as 108 with no year."""
    delay: int | None = None
    """Seconds from now, in place of all the above."""
    weekly: int | None = None

    @classmethod
    def for_moment(cls, local: datetime) -> "Wish":
        return cls(local.hour * 3600 + local.minute * 60 + local.second, date=number_of(local))

    @property
    def has_day(self) -> bool:
        return (self.days, self.weekday, self.date) != (None, None, None)

    @property
    def has_time(self) -> bool:
        return (self.seconds, self.delay) != (None, None)

    @property
    def is_time_alone(self) -> bool:
        return self.seconds is not None and not self.has_day


def number_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def resolve(wish: Wish, now: float, zone: tzinfo) -> datetime:
    """The moment that is meant, in `zone`, or else a `Declined` that asks."""
    if wish.delay is not None:
        _check_ahead(wish.delay)
        return datetime.fromtimestamp(int(now) + wish.delay, zone)
    here = datetime.fromtimestamp(now, zone)
    moment = _on(day_of(wish, here), wish, zone)
    ahead = moment.timestamp() - int(now)
    if ahead < 0:
        raise Declined("schedule-past", time=f"{here:%H:%M}")
    _check_ahead(ahead)
    if moment.utcoffset() != moment.replace(fold=1).utcoffset():
        raise Declined("schedule-clocks-change")
    return moment


def day_of(wish: Wish, here: datetime) -> date:
    today = here.date()
    if wish.days == 0 and _on(today - timedelta(1), wish, here.tzinfo) > here:
        today -= timedelta(1)  # After midnight, "tonight" is still the night that began yesterday.
    if wish.date is not None or wish.days is not None:
        day = _dated(wish.date, today) if wish.date else today + timedelta(wish.days or 0)
        if wish.weekday not in (None, day.weekday()):
            raise Declined("schedule-which-day")
        return day
    step = 1 if wish.weekday is None else 7
    soonest = today + timedelta(0 if wish.weekday is None else (wish.weekday - today.weekday()) % 7)
    if wish.has_time and _on(soonest, wish, here.tzinfo).timestamp() < int(here.timestamp()):
        soonest += timedelta(step)
    if wish.weekday is None or wish.week is None:
        return soonest
    day = today + timedelta(wish.weekday - today.weekday() + (0 if wish.week == Week.THIS else 7))
    if wish.week == Week.EITHER and day != soonest:
        raise Declined("schedule-which-day")
    return day


def _on(day: date, wish: Wish, zone: tzinfo | None) -> datetime:
    return datetime.combine(day, time(), zone) + timedelta(seconds=wish.seconds or 0)


def _dated(number: int, today: date) -> date:
    """With no year, the nearer of this year's and the next."""
    year, month, day = number // 10_000, number // 100 % 100, number % 100
    try:
        if not year:
            behind = today.replace(_ANY_LEAP_YEAR) - date(_ANY_LEAP_YEAR, month, day)
            year = today.year + (behind.days > 183)
        found = date(year, month, day)
    except ValueError:
        raise Declined("schedule-no-such-time") from None
    _check_ahead(max(MIN_AHEAD_SECONDS, ((found - today).days - 1) * DAY_SECONDS))
    return found


def _check_ahead(seconds: float) -> None:
    if not MIN_AHEAD_SECONDS <= seconds <= MAX_AHEAD_DAYS * DAY_SECONDS:
        raise Declined("schedule-out-of-range", least=MIN_AHEAD_SECONDS, most=MAX_AHEAD_DAYS)
