"""/stats: whose statistics are meant, and reading them."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from bot.club.records import stats_screens
from bot.club.records.stats_screens import MAX_CHOICES, Choice, Statistics
from bot.club.seasons import standings
from bot.core.answers import Declined
from bot.core.requests.locating import groups_in_view
from bot.core.requests.request import Command, Request, Tap
from bot.layout.names import names_of
from bot.layout.screen import Screen
from bot.locales import in_any_language
from bot.pictures import winnings_chart
from bot.table.handlers.naming import called_exactly, called_in_part
from storage.club import achievements, records, seasons
from storage.core import roster
from storage.core.people import Person
from storage.db.database import Transaction
from storage.history import gains, tallies
from storage.money import wallets

CHART_HANDS = 200


async def stats(request: Request) -> None:
    def read(tx: Transaction) -> tuple[Screen, Callable[[], bytes] | None]:
        choices = _choices(tx, request)
        if len(choices) > 1:
            return stats_screens.chooser(request.words, choices[:MAX_CHOICES]), None
        ((group, person, _, totals),) = choices
        latest = gains.latest(tx, group.id, person.id, CHART_HANDS)
        nets = list(accumulate(latest, initial=totals.net - sum(latest)))
        screen = stats_screens.stats_screen(request.words, _statistics(tx, request, choices[0]))
        return screen, partial(winnings_chart, nets, totals.hands - len(latest))

    screen, draw = await request.services.database.read(read)
    request.show(screen, draw=draw)


def _choices(tx: Transaction, request: Request) -> list[Choice]:
    """In a private chat, anyone in any of the asker's groups may be meant."""
    found, choices = [], []
    for group in groups_in_view(tx, request):
        if isinstance(request, Tap) and request.number(0) != group.id:
            continue
        everyone = roster.everyone(tx, group.id)
        names = names_of(everyone, request.words)
        for person in _meant(request, everyone):
            found.append(names[person.id])
            if totals := tallies.totals(tx, group.id, person.id):
                choices.append(Choice(group, person, names[person.id], totals))
    if choices:
        return choices
    if not (isinstance(request, Command) and (request.rest or _user_named_by(request))):
        raise Declined("stats-empty")
    raise Declined("stats-empty-other", name=found[0]) if found else Declined("stats-nobody")


def _meant(request: Request, everyone: Sequence[Person]) -> list[Person]:
    if isinstance(request, Tap) and len(request.arguments) > 1:
        return [person for person in everyone if person.id == request.number(1)]
    user_id = _user_named_by(request) if isinstance(request, Command) else None
    if user_id or not request.rest:
        user_id = user_id or request.profile.user_id
        return [person for person in everyone if person.user_id == user_id]
    if request.rest.casefold() in in_any_language("stats-own-words"):
        return [person for person in everyone if person.user_id == request.asker]
    labels = names_of(everyone, request.words)
    called = {
        p.id: [labels[p.id], p.name, *([f"@{p.username}"] if p.username else [])] for p in everyone
    }
    meant = called_exactly(called, request.rest) or called_in_part(called, request.rest)
    return [person for person in everyone if person.id in meant]


def _user_named_by(command: Command) -> int | None:
    """By a mention, or by a reply with no name typed."""
    user = command.mentioned or (None if command.rest else command.replied_to)
    return user.id if user else None


def _statistics(tx: Transaction, request: Request, choice: Choice) -> Statistics:
    group_id, person_id, now = choice.group.id, choice.person.id, request.services.now()
    member, season = wallets.member(tx, group_id, person_id), seasons.running_at(tx, group_id, now)
    assert member
    return Statistics(
        choice,
        member.refills,
        achievements.held(tx, group_id, person_id),
        standings.of_seasons(tx, request.words, [season], now),
        seasons.won_by(tx, group_id, person_id, now),
        records.rivals_of(tx, group_id, person_id),
    )
