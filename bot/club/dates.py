"""Dates, times and places as people read them."""

from datetime import UTC, date, datetime, timedelta, tzinfo

from babel import Locale, dates
from markupsafe import Markup

from bot.locales import Words


def when(words: Words, at: int, zone: tzinfo = UTC, form: str = "dt") -> Markup:
    """A time in the reader's own zone. A client that cannot do that shows it in `zone`."""
    return Markup('<tg-time unix="{}" format="{}">{}</tg-time>').format(
        at, form, written(words, at, zone, with_weekday="w" in form)
    )


def written(words: Words, at: int, zone: tzinfo, *, with_weekday: bool = True) -> str:
    local = datetime.fromtimestamp(at, zone)
    day = day_name(words, local, "MMMEd" if with_weekday else "yMMMd")
    return f"{day} {local:%H:%M} {offset_of(local)}"


def day_name(words: Words, day: date, skeleton: str = "MMMd") -> str:
    """The `skeleton` names the parts, and the language decides their order."""
    return dates.format_skeleton(
        skeleton, date(day.year, day.month, day.day), locale=_locale(words)
    )


def offset_of(local: datetime) -> str:
    minutes = (local.utcoffset() or timedelta()) // timedelta(minutes=1)
    hours, rest = divmod(abs(minutes), 60)
    size = f"{hours}:{rest:02}" if rest else hours
    return f"UTC{'+' if minutes > 0 else '−'}{size}" if minutes else "UTC"


def city_of(words: Words, zone: tzinfo) -> str:
    if str(zone).startswith("Etc/") or "/" not in str(zone):
        return offset_of(datetime(2000, 1, 1, tzinfo=zone))
    return dates.get_timezone_location(zone, locale=_locale(words), return_city=True)


def _locale(words: Words) -> Locale:
    return Locale.parse(words.language, sep="-")
