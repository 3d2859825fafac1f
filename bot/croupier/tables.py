"""Actions at a table."""

from collections.abc import Callable
from dataclasses import replace

from bot.croupier.work import Declined, Floor, Work
from engine.computer import Level
from engine.refusal import Reason, Refusal
from engine.table import dealing, seating
from engine.table.money import PlayerId
from engine.table.setup import Setup
from engine.table.state import Table
from storage import ledger, people, rooms, wallets
from storage.groups import Group
from storage.people import Profile
from storage.rooms import Room

MAX_TABLES_IN_GROUP = 10
PRACTICE_OPPONENTS = (Level.EASY, Level.STRONG)


def change(work: Work, room_id: int, step: Callable[[Table], Table]) -> Room:
    """Apply one of the engine's steps to a table."""
    room = work.floor.open(room_id)
    return work.store(room, step(room.table))


def open_table(
    work: Work, group: Group, topic: int | None, host: Profile | None, setup: Setup
) -> Room:
    assert group.chat_id is not None
    if work.floor.at(group.chat_id, topic):
        raise Declined("table-already-open")
    if len(work.floor.in_chat(group.chat_id)) >= MAX_TABLES_IN_GROUP:
        raise Declined("too-many-tables", most=MAX_TABLES_IN_GROUP)
    table = Table(people.meet(work.tx, host).id if host else None, setup)
    return work.put(rooms.create(work.tx, group, topic, table))


def open_practice(work: Work, group: Group, profile: Profile, setup: Setup) -> Room:
    """Open a table in a private chat, seat its owner and two computer players, and deal."""
    room = open_table(work, group, None, profile, setup)
    player, coins = _enrol(work, room, profile)
    if coins < min(setup.min_buy_in, wallets.FULL_WALLET):
        wallets.refill(work.tx, group.id, player, work.now)
    table = join(work, room.id, profile).table
    for level in PRACTICE_OPPONENTS:
        table = seating.add_computer(table, level)
    return work.store(room, dealing.deal(table, work.rng))


def join(work: Work, room_id: int, profile: Profile, amount: int | None = None) -> Room:
    room = work.floor.open(room_id)
    player, coins = _enrol(work, room, profile)
    room = replace(room, people=people.by_id(work.tx, room.people))  # The name may be new.
    return work.store(room, seating.join(room.table, player, coins, amount))


def rebuy(work: Work, room_id: int, profile: Profile, amount: int | None = None) -> Room:
    room = work.floor.open(room_id)
    player, coins = _enrol(work, room, profile)
    return work.store(room, seating.rebuy(room.table, player, coins, amount))


def refill(work: Work, room_id: int, profile: Profile) -> Room:
    """Refill the wallet of a player who cannot afford the table, and buy in."""
    room = work.floor.open(room_id)
    player, coins = _enrol(work, room, profile)
    check_broke(work.floor, room, profile.user_id, coins)
    wallets.refill(work.tx, room.group.id, player, work.now)
    return (rebuy if room.table.find(player) else join)(work, room_id, profile)


def check_broke(floor: Floor, room: Room, user_id: int, coins: int) -> None:
    """Decline a refill to someone who could afford the table with their chips in the group."""
    tables = ((other.table, other.player_of(user_id)) for other in floor.in_chat(room.chat_id))
    chips = sum(table.chips_of(player) for table, player in tables if player)
    least = room.table.setup.min_buy_in
    if coins >= wallets.FULL_WALLET or coins + chips >= least:
        raise Declined("refill-not-needed", least=least, total=coins + chips)


def deal(work: Work, room_id: int, after: int) -> Room:
    """Deal the hand that follows hand number `after`."""
    room = work.floor.open(room_id)
    if room.table.hands_dealt != after:
        raise Refusal(Reason.OUT_OF_DATE)
    return work.store(room, dealing.deal(room.table, work.rng))


def leave(work: Work, room_id: int, player: PlayerId) -> Room:
    return change(work, room_id, lambda table: dealing.leave(table, player))


def _enrol(work: Work, room: Room, profile: Profile) -> tuple[PlayerId, int]:
    """A user as a player in this room, and the coins in their wallet."""
    player = people.meet(work.tx, profile).id
    wallets.enrol(work.tx, room.group.id, player, work.now)
    return player, ledger.wallet(work.tx, room.group.id, player)
