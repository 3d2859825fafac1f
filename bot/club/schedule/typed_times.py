"""Days, times and time zones, as people type them. The catalogues hold the words.

Libraries that read dates guess where this must ask: to dateparser, "fri 8" is a day in August.
"""

import re
from contextlib import suppress
from functools import cache
from zoneinfo import available_timezones

from babel.dates import get_month_names

from bot.club.schedule.wish import Week, Wish
from bot.core.answers import Declined
from bot.locales import in_any_language

MAX_CHARACTERS = 100

_WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAYS = {"today": 0, "tonight": 0, "tomorrow": 1, "tomorrow-night": 1, "day-after": 2}
_WEEKS = {"this-week": Week.THIS, "next-week": Week.NEXT, "next": Week.EITHER}
_UNITS = {"hours": 3600, "minutes": 60, "seconds": 1}
_NUMERALS = re.compile("[零〇一二两兩三四五六七八九十]+")
_HOUR = 3600


def split_zone(text: str) -> tuple[str, str | None]:
    """`text` without the name of a zone, and that name."""
    for word in re.finditer(r"(?i)(?<![a-z])(?:(?:utc|gmt)[+:0-9-]*|[a-z]+/[a-z0-9_/+-]+)", text):
        if (zone := _zones().get(word[0].lower().removesuffix(":00"))) is None:
            raise Declined("zone-unknown")
        return f"{text[: word.start()]} {text[word.end() :]}".strip(), zone
    rest = _Text(text)
    for city in ("Shanghai", "Taipei", "Hong_Kong"):
        if rest.take(_any_of(city)):
            return rest.text.strip(), f"Asia/{city}"
    return text, None


def read_wish(typed: str) -> Wish:
    """Every word must be understood, and no two may disagree."""
    if len(typed) > MAX_CHARACTERS:
        raise Declined("schedule-how")
    text = _Text(typed.lower())
    weekdays, days = text.take_words(*_WEEKDAYS), text.take_words(*_DAYS)
    periods = text.take_words("am", "pm", "noon", "night", "midnight")
    periods |= {"night"} if days & {"tonight", "tomorrow-night"} else set()
    if len(re.findall(_any_of(*_WEEKS), text.text)) > 1:  # 下下周 is not 下周.
        raise Declined("schedule-how")
    weekly, weeks = text.take_words("weekly", "once", "every"), text.take_words(*_WEEKS)
    if "every" in weekly and weekdays:
        weekly = weekly - {"every"} | {"weekly"}
    offsets = {_DAYS[day] for day in days}
    text.text = _NUMERALS.sub(_in_digits, text.text)
    date, delay = _take_date(text), _take_delay(text)
    seconds = _take_time(text, periods)
    text.take_words("filler")
    is_torn = max(len(weekdays), len(offsets), len(weekly), len(weeks)) > 1 or (date and days)
    lacks_weekday = (weeks or "every" in weekly) and not weekdays  # "Every night" is not weekly.
    if text.text.strip(" ,.、") or is_torn or lacks_weekday:
        raise Declined("schedule-how")
    wish = Wish(
        seconds=seconds,
        days=min(offsets, default=None),
        weekday=min(map(_WEEKDAYS.index, weekdays), default=None),
        week=min((int(_WEEKS[week]) for week in weeks), default=None),
        date=date,
    )
    if delay is not None and wish != Wish():
        raise Declined("schedule-how")
    is_said = weekly or seconds is not None or delay is not None
    return wish._replace(delay=delay, weekly=int("weekly" in weekly) if is_said else None)


class _Text:
    """What has not been understood yet."""

    def __init__(self, text: str) -> None:
        self.text = text

    def take(self, pattern: str) -> re.Match[str] | None:
        if found := re.search(pattern, self.text):
            self.text = f"{self.text[: found.start()]} {self.text[found.end() :]}"
        return found

    def take_words(self, *names: str) -> set[str]:
        """Which of these meanings it held."""
        meanings, found = {word: name for name in names for word in _words(name)}, set()
        while word := self.take(_any_of(*names)):
            found.add(meanings[word[0]])
        return found


def _take_date(text: _Text) -> int | None:
    months = _months()
    month = rf"(?<![a-z])(?P<m>{'|'.join(months)})(?![a-z])"
    day, year = r"(?P<d>\d\d?)(?:st|nd|rd|th)?(?![\d:])", r"(?:,? (?P<y>2\d{3})(?!\d))?"
    for pattern in (
        r"(?<!\d)(?P<y>[12]\d{3})[-/.](?P<m>\d\d?)[-/.](?P<d>\d\d?)(?!\d)t?",
        r"(?<!\d)(?:(?P<y>[12]\d{3}) ?年 ?)?(?P<m>\d\d?) ?月 ?(?P<d>\d\d?) ?[日号號]",
        rf"(?<![\d:]){day} {month}{year}",
        rf"{month} {day}{year}",
    ):
        if found := text.take(pattern):
            number = months.get(found["m"]) or int(found["m"])
            if not (number and int(found["d"])):
                raise Declined("schedule-no-such-time")
            return int(found["y"] or 0) * 10_000 + number * 100 + int(found["d"])
    if text.take(r"\d[/-]\d"):  # 1/2 is in January or in February.
        raise Declined("schedule-which-day")
    return None


def _take_delay(text: _Text) -> int | None:
    """As in "in 1 h 30 min" and 半小时后. Without such a word, 20h may be a time of day."""
    if not text.take_words("later"):
        return None
    text.text, delay = re.sub("(?<![个個])半", "0.5", text.text), 0.0
    for unit, seconds in _UNITS.items():
        if found := text.take(rf"(?<![\d.])(\d{{1,7}}(?:\.\d)?) ?{_any_of(unit)}"):
            delay += float(found[1]) * seconds
    if not delay:
        raise Declined("schedule-how")
    return int(delay)


def _take_time(text: _Text, periods: set[str]) -> int | None:
    for spoken, minutes in (("半", "30"), ("1刻", "15"), ("3刻", "45"), ("[整钟鐘]", "")):
        text.text = re.sub(f"(?<=[点點]){spoken}", minutes, text.text)
    on_a_clock = text.take(r"(?<!\d)(\d\d?)[:.](\d\d)(?::(\d\d))?(?!\d)")
    found = on_a_clock or text.take(r"(?<!\d)(\d\d?)(?!\d) ?(?:[点點时時] ?(?:(\d\d?)分?)?)?()")
    if found is None:
        return {"noon": 12 * _HOUR, "midnight": 24 * _HOUR}.get("".join(periods))
    hour, minute, second = (int(part or 0) for part in found.groups())
    if minute > 59 or second > 59 or hour > 24 or (hour == 24 and minute + second):
        raise Declined("schedule-no-such-time")
    is_plain = hour > 12 or hour == 0 or found[1][0] == "0" or (on_a_clock and hour > 9)
    is_doubtful = hour == 12 and periods == {"am"} and not found[0].isascii()  # As in 早上12点.
    if is_doubtful or not (periods or is_plain):
        early, late = (f"{hour % 12 + half:02}:{minute:02}" for half in (0, 12))
        raise Declined("schedule-which-half", early=early, late=late)
    return _in_period(hour, periods) * _HOUR + minute * 60 + second


def _in_period(hour: int, periods: set[str]) -> int:
    """The small hours of a night belong to the day before them."""
    if periods & {"night", "midnight"} and (hour % 12 < 5 and hour <= 12) and "pm" not in periods:
        return 24 + hour % 12
    if periods == {"am"} and hour <= 12:
        return hour % 12
    if periods == {"noon"} and hour in (11, 12, 13, 1):
        return 13 if hour == 1 else hour
    if not periods or (periods <= {"pm", "night"} and hour):
        return hour + 12 if periods and hour < 12 else hour
    raise Declined("schedule-no-such-time")


def _in_digits(numeral: re.Match[str]) -> str:
    from cn2an import cn2an  # It takes a quarter of a second to load, which a restart is spared.

    with suppress(ValueError, LookupError):
        return str(int(cn2an(numeral[0].replace("兩", "两"), "normal")))
    raise Declined("schedule-how")


def _words(name: str) -> list[str]:
    """In a catalogue, _ stands for a space inside one of the words."""
    # Only a list named `words` may hold a term that the sentences avoid, such as "evening".
    key = "when-night.words" if name == "night" else f"when-words.{name}"
    return [word.replace("_", " ") for word in in_any_language(key)]


@cache
def _any_of(*names: str) -> str:
    """Whole words, the longest first."""
    listed = sorted({word for name in names for word in _words(name)}, key=len, reverse=True)
    whole = (rf"(?<![a-z]){re.escape(w)}(?![a-z])" if w.isascii() else w for w in listed)
    return f"(?:{'|'.join(whole)})"


@cache
def _months() -> dict[str, int]:
    names = (*get_month_names("wide", locale="en").items(), (9, "sept"))
    return {form.lower(): number for number, name in names for form in (name, name[:3])}


@cache
def _zones() -> dict[str, str]:
    """By what is typed. The zones of whole hours have names with the sign reversed."""
    zones = {name.lower(): name for name in available_timezones()}
    for prefix in ("utc", "gmt"):
        zones[prefix] = "UTC"
        for hours in range(-12, 15):
            zones[f"{prefix}{hours:+}"] = zones[f"{prefix}{hours:+03}"] = f"Etc/GMT{-hours:+}"
    return zones
