"""The actions of /settings. A choice applies to this table and to the group's new ones."""

from collections.abc import Mapping

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.chats import Chat
from bot.core.context import Context
from bot.table.events import SetupChanged
from engine.rules import MAX_SEATS
from engine.table import seating
from engine.table.setup import CHOICES, Setup
from engine.table.state import Table
from storage.tables.rooms import Room


def choose(context: Context, chat: Chat, actor: Actor, choices: Mapping[str, float]) -> Setup:
    """Make choices, and give the setup that follows. The next table here opens with all of it."""
    setup = _setup(context, chat, actor).choose(choices)
    if room := context.rooms.at(chat.id, chat.topic):
        _set_up(context, room, setup)
    group, defaults = chats.meet(context, chat, actor), chat.defaults.choices
    # What nobody has touched is left out, and so follows the defaults of whoever runs the bot.
    remembered = {
        name: choice
        for name, choice in setup.choices.items()
        if name in choices or name in group.choices or choice != defaults[name]
    }
    context.save_group(group._replace(choices=remembered))
    return setup


def step(
    context: Context, chat: Chat, actor: Actor, choice: str, up: bool, confirmed: Question | None
) -> tuple[Setup, Setup] | Question:
    """Move one choice to its next value, if it has one, and give the setup before and after.

    A step that would make players rebuy must be confirmed.
    """
    before = _setup(context, chat, actor)
    now = before.choices[choice]
    beyond = [value for value in CHOICES[choice].steps if (value > now if up else value < now)]
    chosen = {choice: beyond[0 if up else -1] if beyond else now}
    after = before.choose(chosen)
    if after == before:
        return before, after
    room = context.rooms.at(chat.id, chat.topic)
    if room and (short := _made_short(room.table, after)):
        question = Question(
            "confirm-ante",
            ante=after.rules.ante,
            least=after.min_stack,
            count=short,
        )
        if confirmed != question:
            return question
    return before, choose(context, chat, actor, chosen)


def add_seats(context: Context, room_id: int, actor: Actor) -> Room:
    """Seat everyone who waits, as far as there can be seats. The group's new tables keep them."""
    room = context.rooms.open(room_id)
    actor.check_in_charge(room)
    table = room.table
    if not table.waiting:
        raise Declined("more-seats-not-needed")
    if table.setup.rules.seats == MAX_SEATS:
        raise Declined("more-seats-at-most", most=MAX_SEATS)
    chosen = {"seats": min(len(table.everyone), MAX_SEATS)}
    room = _set_up(context, room, table.setup.choose(chosen))
    context.save_group(room.group._replace(choices={**room.group.choices, **chosen}))
    return room


def _setup(context: Context, chat: Chat, actor: Actor) -> Setup:
    room = context.rooms.at(chat.id, chat.topic)
    actor.check_in_charge(room)
    group = chats.meet(context, chat, actor, adopt_language=True)
    return room.table.setup if room else chat.setup_of(group)


def _set_up(context: Context, room: Room, setup: Setup) -> Room:
    return context.save(room, seating.set_up(room.table, setup).record(SetupChanged()))


def _made_short(table: Table, setup: Setup) -> int:
    """How many players have chips enough for the table as it is, but not for `setup`."""
    changed = seating.set_up(table, setup)
    staying = (seat for seat in table.everyone if not seat.leaving)
    return sum(changed.is_short(seat) and not table.is_short(seat) for seat in staying)
