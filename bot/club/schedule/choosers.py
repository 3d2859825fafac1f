"""The questions by which a game is proposed with buttons. Each has a first page, 0, and more."""

from collections.abc import Sequence
from datetime import datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.club.dates import city_of, day_name, offset_of, written
from bot.club.schedule.buttons import ZONES, Draft, ScheduleVerb
from bot.club.schedule.wish import DAY_SECONDS, MIN_AHEAD_SECONDS, day_of, number_of, resolve
from bot.layout.buttons import pack
from bot.layout.screen import Button, Screen, in_rows, lines
from bot.locales import Words
from storage.club.games import Game

COMMON_ZONES = 12
DAYS_A_PAGE = 9
DAY_PAGES = 6
HALF_HOUR = 1800
EVENING = range(17 * 3600, 23 * 3600, HALF_HOUR)


def zone_question(words: Words, draft: Draft, page: int, now: float) -> Screen:
    """Each zone is shown with its time now, by which anyone can tell their own."""

    def choice(place: int) -> Button:
        zone = ZoneInfo(ZONES[place])
        label = f"{city_of(words, zone)} {datetime.fromtimestamp(now, zone):%H:%M}"
        return Button(label, pack(ScheduleVerb.ZONE, place, *draft.arguments))

    places = range(COMMON_ZONES, len(ZONES)) if page else range(COMMON_ZONES)
    turn = _to(
        words.text("button.step-back" if page else "button.other-zones"), draft, int(not page)
    )
    return Screen(words.html("zone-which"), [*in_rows(map(choice, places), 2), [turn]])


def day_question(words: Words, draft: Draft, page: int, here: datetime) -> Screen:
    def choice(ahead: int) -> Button:
        day = here.date() + timedelta(ahead)
        near = {0: "button.today", 1: "button.tomorrow"}.get(ahead)
        label = words.text(near) if near else day_name(words, day, "MMMEd")
        return _to(label, draft.with_(date=number_of(day)))

    page %= DAY_PAGES
    days = map(choice, range(page * DAYS_A_PAGE, (page + 1) * DAYS_A_PAGE))
    paging = [_to(words.text("button.step-back"), draft, page - 1)] if page else []
    if page + 1 < DAY_PAGES:
        paging.append(_to(words.text("button.later-days"), draft, page + 1))
    text = lines(words.html("plan-day"), words.html("plan-or-type"))
    return Screen(text, [*in_rows(days, 3), paging])


def time_question(words: Words, draft: Draft, page: int, here: datetime) -> Screen:
    """The evening first, unless it is over."""
    day = day_of(draft.wish, here)
    midnight, soonest = datetime.combine(day, time(), here.tzinfo), here.timestamp()
    left = [
        seconds
        for seconds in range(0, DAY_SECONDS, HALF_HOUR)
        if (midnight + timedelta(seconds=seconds)).timestamp() >= soonest + MIN_AHEAD_SECONDS
    ]
    evening = [seconds for seconds in left if seconds in EVENING]
    offered = evening if evening and not page else left
    times = (_to(f"{s // 3600:02}:{s // 60 % 60:02}", draft.with_(seconds=s)) for s in offered)
    undated = draft.with_(days=None, weekday=None, week=None, date=None)
    last = [_to(words.text("button.step-back"), undated)]
    if offered != left:
        last.append(_to(words.text("button.other-times"), draft, 1))
    zone = offset_of(midnight + timedelta(seconds=EVENING[0]))
    key = "plan-time" if left else "plan-day-is-over"
    text = words.html(key, day=day_name(words, day, "MMMEd"), zone=zone)
    return Screen(text, [*in_rows(times, 4 if len(offered) <= 24 else 6), last])


def repeat_question(words: Words, draft: Draft, now: float, zone: ZoneInfo) -> Screen:
    at = int(resolve(draft.wish, now, zone).timestamp())
    once = _to(words.text("button.once"), draft.with_(weekly=0))
    weekly = _to(words.text("button.weekly"), draft.with_(weekly=1))
    back = _to(words.text("button.step-back"), draft.with_(seconds=None))
    return Screen(
        words.html("plan-repeat", time=written(words, at, zone)), [[once, weekly], [back]]
    )


def game_question(words: Words, games: Sequence[Game], moving: Draft | None) -> Screen:
    """Which game is to move, or with no draft, to be cancelled."""

    def choice(game: Game) -> Button:
        label = written(words, game.at, ZoneInfo(game.zone))
        if moving:
            return _to(label, moving._replace(game_id=game.id))
        return Button(label, pack(ScheduleVerb.CANCEL_GAME, game.id))

    text = words.html("move-which" if moving else "cancel-which")
    return Screen(text, in_rows(map(choice, games), 1))


def _to(label: str, draft: Draft, page: int = 0) -> Button:
    return Button(label, pack(ScheduleVerb.PLAN, page, *draft.arguments))
