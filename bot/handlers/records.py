"""Between games: wallets, rankings, statistics and the history."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.croupier import Declined, persons
from bot.handlers.request import Command, Request, Tap
from bot.pictures import winnings_chart
from bot.render import records
from bot.render.history import history_screen, past_hand_screen
from bot.render.records import MAX_GROUPS, Holding
from bot.render.scene import PastHand, past_of
from bot.render.screen import Screen
from engine.refusal import Reason, Refusal
from storage import groups, hands, ledger, people, tallies, wallets
from storage.database import Transaction
from storage.groups import Group
from storage.hands import StoredHand
from storage.people import Person

WEEK_SECONDS = 7 * 24 * 3600
TOP_PLACES = 10
CHART_HOURS = 200
HISTORY_HANDS = 8


async def balance(command: Command) -> None:
    seated_at = command.services.croupier.rooms.seating(command.profile.user_id)

    def holdings(tx: Transaction) -> list[Holding]:
        person, theirs = _groups_of(tx, command)
        return [
            Holding(group, ledger.wallet(tx, group.id, person.id), chips(group, person.id))
            for group in theirs
            if person
        ]

    def chips(group: Group, player: int) -> int:
        rooms = (room for room in seated_at if room.group.id == group.id)
        return sum(room.table.seat(player).stack for room in rooms)

    held = await command.services.database.read(holdings)
    if command.is_private:
        command.show(records.balances_screen(command.words, held))
    elif held:
        command.say(records.balance(command.words, held[0]))
    else:
        command.answer("balance", coins=wallets.FULL_WALLET)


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
        hourly = tallies.hourly_net(tx, group.id, person.id, CHART_HOURS)
        points = records.winnings(totals.net, hourly, int(request.services.now()))
        screen = records.stats_screen(request.words, group, person, totals, member.refills)
        return screen, partial(winnings_chart, points)

    screen, draw = await request.services.database.read(read)
    request.show(screen, draw=draw)


async def history(request: Request) -> None:
    def read(tx: Transaction) -> list[PastHand]:
        reader = _reader(tx, request)
        if reader:
            latest = hands.latest_of_person(tx, reader, HISTORY_HANDS)
        elif request.group and not request.is_private:
            latest = hands.latest_in_group(tx, request.group.id, HISTORY_HANDS)
        else:
            latest = []
        return _viewed(tx, request, latest, reader)

    screen = history_screen(request.words, await request.services.database.read(read))
    if isinstance(request, Tap):
        request.turn_page(screen)
    else:
        request.show(screen)


async def past_hand(tap: Tap) -> None:
    def read(tx: Transaction) -> PastHand:
        hand, reader = hands.get(tx, tap.number(0)), _reader(tx, tap)
        group_id = tap.group.id if tap.group and not tap.is_private else None
        if hand is None or not (reader in hand.players or hand.group_id == group_id):
            raise Refusal(Reason.OUT_OF_DATE)
        return _viewed(tx, tap, [hand], reader)[0]

    tap.turn_page(past_hand_screen(tap.words, await tap.services.database.read(read)))


def _groups_of(tx: Transaction, request: Request) -> tuple[Person | None, list[Group]]:
    """The sender, and the groups of theirs that may be spoken of in the request's chat."""
    person = people.find(tx, request.profile.user_id)
    theirs = groups.of_person(tx, person.id) if person else []
    if request.is_private:
        return person, theirs[:MAX_GROUPS]
    return person, [group for group in theirs if group.is_chat(request.place.chat_id)]


def _reader(tx: Transaction, request: Request) -> int | None:
    """Whose eyes a reply is for. In a group, that is always an onlooker's."""
    person = people.find(tx, request.place.chat_id) if request.is_private else None
    return person.id if person else None


def _viewed(
    tx: Transaction, request: Request, stored: Sequence[StoredHand], reader: int | None
) -> list[PastHand]:
    known = people.by_id(tx, {player for hand in stored for player in hand.players})
    return [past_of(hand, known, request.words, reader) for hand in stored]
