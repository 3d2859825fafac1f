"""Databases that are ready for a benchmark: tables in play, and years of finished hands."""

import time
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.core.actor import Actor
from bot.core.chats import Chat
from bot.core.context import Context
from bot.core.room_index import RoomIndex
from bot.table.actions import seats, tables, timed
from bot.table.actions.payout import conclude
from engine import Action, Rules
from engine.table import dealing
from engine.table.setup import Setup
from storage.core.people import Profile
from storage.db.database import open_database
from tests.evening import NAMES, table_in
from tests.virtual_time import instant_databases

SEATS = 6
SECONDS_A_HAND = 300


@dataclass
class Game:
    """A stored table. While all players just call, its next move is known without looking."""

    group: object
    people: list
    room: object

    def __post_init__(self):
        deal = self.room.table.running
        self.turns_taken = 0
        self.turns_left = SEATS * deal.hand.betting.rules.bet_limit if deal else 0

    async def call(self):
        """Make the next call, and give the seconds from the tap to its toast."""
        deal, table = self.room.table.running, table_in(self.group) or self.group.messages[0]
        person = self.people[(deal.hand.betting.turn + self.turns_taken) % SEATS]
        data = f"call:{self.room.id}:{deal.number}:{self.turns_taken}:0:{deal.hand.betting.stake}"
        began = time.perf_counter()
        answer = await person.tap_data(table, data).answered()
        assert answer.text.startswith("You paid"), answer.text
        self.turns_taken += 1
        self.turns_left -= 1
        return time.perf_counter() - began


async def furnish(address, telegram, count, *, rules=None, dealt=True, hands=0, turn_seconds=45):
    """Store `count` six-seat tables, each in a group of its own and with `hands` behind it."""

    def store(tx):
        games, setup = [], Setup(rules or Rules(), turn_seconds)
        for number in range(count):
            rng, began = Random(number), time.time() - hands * SECONDS_A_HAND
            context = Context(tx, began, RoomIndex(), partial(dealing.Shuffle.by, rng), rng)
            people = [telegram.person(name) for name in NAMES[:SEATS]]
            chat = telegram.group(f"Group {number}", people, admins=people[:1])
            chat.announce(people[0], {"group_chat_created": True}, notify=False)
            place = Chat(chat.id, None, chat.title, "en", setup)
            room = tables.open_table(context, place, Actor(None, is_admin=True))
            for person in people:
                actor = Actor(Profile(person.id, person.name, None))
                room = seats.join(context, room.id, actor, seats.BuyIn(10_000), None)
            for _ in range(hands):
                table = _played_out(dealing.deal(room.table, context.shuffle()), rng)
                room = conclude(context, room, table)
                context = replace(context, now=context.now + SECONDS_A_HAND)
            if dealt:
                timed.deal_next(context, room.id, room.table.hands_dealt)
                room = context.rooms.open(room.id)
            games.append(Game(chat, people, room))
        return games

    with instant_databases():  # Spares each statement its trips to another thread.
        async with open_database(address) as database:
            return await database.write(store)


def _played_out(table, rng):
    """A hand of about a dozen moves."""
    while True:
        deal = table.running
        betting = deal.hand.betting
        if betting.turn is None:
            return table
        legal = list(betting.legal_moves(betting.turn, steps=()))
        action = rng.choice([Action.LOOK, Action.CALL, Action.CALL, Action.COMPARE, Action.FOLD])
        move = next((move for move in legal if move.action is action), legal[-1])
        table = dealing.play(table, deal.to_act, move.action, move.operand)
