"""/top and /stats."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from bot.club.records import screens
from bot.core.answers import Declined
from bot.core.requests.reading import groups_of
from bot.core.requests.request import Command, Request, Tap
from bot.layout.screen import Screen
from bot.pictures import winnings_chart
from storage.club import achievements
from storage.db.database import Transaction
from storage.history import gains, tallies
from storage.money import wallets

WEEK_SECONDS = 7 * 24 * 3600
TOP_PLACES = 10
CHART_HANDS = 200


async def top(command: Command) -> None:
    group_id, since = (
        command.group.id if command.group else 0,
        command.services.now() - WEEK_SECONDS,
    )
    week, ever = await command.services.database.read(
        lambda tx: [tallies.ranking(tx, group_id, start, TOP_PLACES) for start in (since, None)]
    )
    command.show(screens.top_screen(command.words, week, ever))


async def stats(request: Request) -> None:
    chosen = request.number(0) if isinstance(request, Tap) else None

    def read(tx: Transaction) -> tuple[Screen, Callable[[], bytes] | None]:
        person, theirs = groups_of(tx, request)
        played = [
            (group, totals)
            for group in theirs
            if person and chosen in (None, group.id)
            if (totals := tallies.totals(tx, group.id, person.id))
        ]
        if person is None or not played:
            raise Declined("stats-empty")
        if len(played) > 1:
            return screens.group_chooser(request.words, [group for group, _ in played]), None
        ((group, totals),) = played
        member = wallets.member(tx, group.id, person.id)
        assert member
        held = achievements.held(tx, group.id, person.id)
        screen = screens.stats_screen(request.words, group, person, totals, member.refills, held)
        latest = gains.latest(tx, group.id, person.id, CHART_HANDS)
        nets = list(accumulate(latest, initial=totals.net - sum(latest)))
        return screen, partial(winnings_chart, nets, totals.hands - len(latest))

    screen, draw = await request.services.database.read(read)
    request.show(screen, draw=draw)
