"""/top: reading what was asked for, and ending a season."""

import re
from datetime import datetime, time
from typing import NamedTuple

from bot.club.dates import when
from bot.club.records import top_screens
from bot.club.records.buttons import View
from bot.club.records.top_screens import SEASONS_A_PAGE, Page
from bot.club.seasons import actions, standings
from bot.club.seasons.screens import month_name, season_name
from bot.core.answers import Declined
from bot.core.requests.answering import answer_when_sent
from bot.core.requests.permissions import with_role
from bot.core.requests.request import Command, Request, Tap
from bot.layout.names import names_of
from bot.layout.screen import Screen, lines
from bot.locales import in_any_language
from engine.refusal import Reason, Refusal
from storage.club import records, seasons, zones
from storage.core import people, roster
from storage.db.database import Transaction
from storage.history import backlog, tallies

WEEK_SECONDS = 7 * 24 * 3600
_THIS_MONTH, _LAST_MONTH = 0, -1
_MONTHS = range(12 * 2000, 12 * 3000)
_TYPED = {
    **{view.value: Page(view) for view in View},
    "last-month": Page(View.MONTH, _LAST_MONTH),
    "list": Page(View.SEASON, number=1),
}


class _Asked(NamedTuple):
    """Who asks, where and when."""

    group_id: int
    person_id: int | None
    now: float


async def top(command: Command) -> None:
    if command.rest.casefold() in in_any_language("top-words.end"):
        actor = await with_role(command, host_will_do=False)
        await command.run(actions.end_early, _group_id(command), command.place.topic, actor)
        command.answer("season-ended")
    else:
        answer_when_sent(command, _show_typed)


async def turn_page(tap: Tap) -> None:
    page = Page(View(tap.word(0, list(View))), tap.number(1), tap.number(2))
    tap.turn_page(await _screen(tap, page))


async def end_season(tap: Tap) -> None:
    group_id, actor = _group_id(tap), await with_role(tap, host_will_do=False)
    asking = group_id, tap.place.topic, actor, tap.number(0)
    if await tap.run_or_ask(actions.end_early_if_confirmed, *asking):
        tap.answer("season-ended")


async def _show_typed(command: Command) -> None:
    command.show(await _screen(command, _typed_page(command.rest.casefold())))


def _typed_page(said: str) -> Page:
    if not said:
        return Page(View.SEASON)
    if month := re.fullmatch(r"(2\d{3})[-/年](0?[1-9]|1[0-2])月?", said):
        return Page(View.MONTH, 12 * int(month[1]) + int(month[2]) - 1)
    for name, page in _TYPED.items():
        if said.replace(" ", "_") in in_any_language(f"top-words.{name}"):
            return page
    raise Declined("top-how")


async def _screen(request: Request, page: Page) -> Screen:
    def read(tx: Transaction) -> Screen:
        person = people.find(tx, request.asker)
        asked = _Asked(_group_id(request), person.id if person else None, request.services.now())
        draw = {View.SEASONS: _seasons, View.RECORDS: _records}.get(page.view, _ranking)
        screen = draw(tx, request, asked, page)
        if backlog.is_group_behind(tx, asked.group_id, "ranked"):
            return Screen(lines(screen.html, request.words.html("top-counting")), screen.rows)
        return screen

    return await request.services.database.read(read)


def _ranking(tx: Transaction, request: Request, asked: _Asked, page: Page) -> Screen:
    words, (group_id, person_id, now) = request.words, asked
    zone, running = zones.of(tx, group_id), seasons.running_at(tx, group_id, now)
    if page.view is View.SEASON:
        season = seasons.get(tx, page.which) if page.which else running
        if season is None or season.group_id != group_id:
            raise Refusal(Reason.OUT_OF_DATE)
        ranking = standings.of_seasons(tx, words, [season], now, person_id)
        end = when(words, season.ends_at - 1, zone)
        heading = lines(
            words.html("season-heading", season=season_name(words, season)),
            words.html("season-ends" if now < season.ends_at else "season-ended-at", time=end),
        )
    elif page.view is View.MONTH:
        is_recent = page.which in (_THIS_MONTH, _LAST_MONTH)
        month = running.month + page.which if is_recent else page.which
        if month not in _MONTHS:
            raise Refusal(Reason.OUT_OF_DATE)
        parts = [season for season in seasons.played(tx, group_id) if season.month == month]
        ranking = standings.of_seasons(tx, words, parts or [running._replace(id=0)], now, person_id)
        heading = words.html("top-month", month=month_name(words, month))
    else:
        midnight = datetime.combine(datetime.fromtimestamp(now, zone), time(), zone).timestamp()
        since = {View.TODAY: midnight, View.WEEK: now - WEEK_SECONDS}.get(page.view)
        listed = tallies.ranking(tx, group_id, since)
        ranking = standings.rank(tx, words, group_id, listed, asker=person_id)
        heading = words.html(f"top-heading.{page.view}")
    name = ranking.names.get(person_id or 0, request.name)
    return top_screens.ranking_screen(words, page, heading, ranking, person_id, name)


def _seasons(tx: Transaction, request: Request, asked: _Asked, page: Page) -> Screen:
    played = seasons.played(tx, asked.group_id)
    past = [season for season in played if season.ends_at <= asked.now]
    running = next((season for season in played if season not in past), None)
    first = max(0, page.number) * SEASONS_A_PAGE
    listed = [
        (season, standings.of_seasons(tx, request.words, [season], asked.now))
        for season in past[first : first + SEASONS_A_PAGE]
    ]
    has_more = len(past) > first + SEASONS_A_PAGE
    return top_screens.seasons_screen(request.words, page, listed, running, has_more=has_more)


def _records(tx: Transaction, request: Request, asked: _Asked, page: Page) -> Screen:
    held = records.of_group(tx, asked.group_id)
    everyone = roster.everyone(tx, asked.group_id, (record.person_id for record in held.values()))
    names, zone = names_of(everyone, request.words), zones.of(tx, asked.group_id)
    return top_screens.records_screen(request.words, page, held, names, zone)


def _group_id(request: Request) -> int:
    return request.group.id if request.group else 0
