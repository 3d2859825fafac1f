"""Opening a practice table, and holding it for the reader of a review."""

from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.context import Context
from bot.table.actions import seats
from bot.table.actions.tables import open_table
from engine.computer import Level
from engine.table import dealing, pacing, seating
from engine.table.money import FULL_WALLET
from storage.money import wallets
from storage.tables.rooms import Room

MAX_PRACTICE_TABLES = 50
"""Anyone on Telegram can open one, and all share the messages that groups leave over."""
PRACTICE_OPPONENTS = (Level.EASY, Level.STRONG)
READING_SECONDS = 10 * 60


def open_practice(context: Context, chat: Chat, actor: Actor) -> Room:
    """Open a table in a private chat, seat its owner and two computer players, and deal."""
    if len(context.rooms.in_practice()) >= MAX_PRACTICE_TABLES:
        raise Declined("practice-is-full", most=MAX_PRACTICE_TABLES)
    room = open_table(context, chat, actor)
    player, coins = seats.enrol(context, room, actor)
    if coins < min(room.table.setup.min_buy_in, FULL_WALLET):
        wallets.refill(context.tx, room.group.id, player, context.now)
        coins = FULL_WALLET
    table = seating.join(room.table, player, coins, hints=seats.hints_for(context, player))
    for level in PRACTICE_OPPONENTS[: table.setup.rules.seats - 1]:
        table = seating.add_computer(table, level)
    return context.save(room, dealing.deal(table, context.shuffle()))


def hold_for_reading(context: Context, room_id: int, actor: Actor) -> Room:
    """The next deal would push a review off the screen."""
    room = context.rooms.open(room_id)
    table = pacing.hold(room.table, actor.player_in(room), context.now, READING_SECONDS)
    return context.save(room, table)
