"""Between games: wallets, rankings and statistics."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate

from bot.club.records import screens as records
from bot.club.records.screens import MAX_GROUPS, Holding
from bot.core import persons
from bot.core.answers import Declined
from bot.core.requests.request import Command, Request, Tap
from bot.layout.screen import Screen
from bot.pictures import winnings_chart
from engine.table.money import FULL_WALLET
from storage.club import achievements
from storage.core import groups, people
from storage.core.groups import Group
from storage.core.people import Person
from storage.db.database import Transaction
from storage.history import gains, tallies
from storage.money import ledger, wallets

WEEK_SECONDS = 7 * 24 * 3600
TOP_PLACES = 10
CHART_HANDS = 200


async def balance(command: Command) -> None:
    seated_at = command.services.croupier.rooms.seating(command.profile.user_id)

    def holdings(tx: Transaction) -> list[Holding]:
        person, theirs = _groups_of(tx, command)
        return [
            Holding(group, ledger.wallet(tx, group.id, person.id), *chips(group, person.id))
            for group in theirs
            if person
        ]

    def chips(group: Group, player: int) -> tuple[int, int]:
        tables = [room.table for room in seated_at if room.group.id == group.id]
        stacks = sum(table.seat(player).stack for table in tables)
        return stacks, sum(table.chips_of(player) for table in tables) - stacks

    held = await command.services.database.read(holdings)
    if command.is_private:
        command.show(records.balances_screen(command.words, held))
    elif held:
        command.say(records.balance(command.words, held[0]))
    else:
        command.answer("balance", coins=FULL_WALLET)


async def daily(command: Command) -> None:
    coins = await command.run(persons.claim_daily, command.chat, command.actor)
    command.answer("daily", gift=wallets.DAILY_COINS, coins=coins)


async def top(command: Command) -> None:
    group_id, since = (
        command.group.id if command.group else 0,
        command.services.now() - WEEK_SECONDS,
    )
    week, ever = await command.services.database.read(
        lambda tx: [tallies.ranking(tx, group_id, start, TOP_PLACES) for start in (since, None)]
    )
    command.show(records.top_screen(command.words, week, ever))


async def stats(request: Request) -> None:
    chosen = request.number(0) if isinstance(request, Tap) else None

    def read(tx: Transaction) -> tuple[Screen, Callable[[], bytes] | None]:
        person, theirs = _groups_of(tx, request)
        played = [
            (group, totals)
            for group in theirs
            if person and chosen in (None, group.id)
            if (totals := tallies.totals(tx, group.id, person.id))
        ]
        if person is None or not played:
            raise Declined("stats-empty")
        if len(played) > 1:
            return records.group_chooser(request.words, [group for group, _ in played]), None
        ((group, totals),) = played
        member = wallets.member(tx, group.id, person.id)
        assert member
        held = achievements.held(tx, group.id, person.id)
        screen = records.stats_screen(request.words, group, person, totals, member.refills, held)
        latest = gains.latest(tx, group.id, person.id, CHART_HANDS)
        nets = list(accumulate(latest, initial=totals.net - sum(latest)))
        return screen, partial(winnings_chart, nets, totals.hands - len(latest))

    screen, draw = await request.services.database.read(read)
    request.show(screen, draw=draw)


def _groups_of(tx: Transaction, request: Request) -> tuple[Person | None, list[Group]]:
    """The sender, and the groups of theirs that may be spoken of in the request's chat."""
    person = people.find(tx, request.profile.user_id)
    theirs = groups.of_person(tx, person.id) if person else []
    if request.is_private:
        return person, theirs[:MAX_GROUPS]
    return person, [group for group in theirs if group.is_chat(request.place.chat_id)]
