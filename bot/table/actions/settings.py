"""The actions of /settings. A choice applies to this table and to the group's new ones."""

from collections.abc import Mapping, Sequence

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.chats import Chat
from bot.core.context import Context
from bot.table.events import SetupChanged
from engine.rules import MAX_SEATS
from engine.table import pacing, seating
from engine.table.setup import CHOICES, MAX_HANDS_LEFT, Setup
from engine.table.state import Table
from storage.tables.rooms import Room

MATCH = "match_hands"
_WAITS = ("compare_from", "blind_rounds")


def choose(context: Context, chat: Chat, actor: Actor, choices: Mapping[str, float]) -> None:
    """Make choices. The group remembers those, and nothing else of the table."""
    room = context.rooms.at(chat.id, chat.topic)
    actor.check_in_charge(room)
    group = chats.meet(context, chat, actor, adopt_language=True)
    if room:
        now = room.table.setup.choices
        # A wait that was cut to fit within the rounds grows back with them.
        cut = {
            w: max(now[w], group.choices.get(w, 0)) for w in _WAITS if now[w] == now["bet_limit"]
        }
        _set_up(context, room, room.table.setup.choose(cut | dict(choices)))
    context.save_group(group._replace(choices={**group.choices, **choices}))


def step(
    context: Context, chat: Chat, actor: Actor, choice: str, up: bool, confirmed: Question | None
) -> bool | Question:
    """Move one choice to its next value, and say whether it had one.

    A step that would make players rebuy must be confirmed.
    """
    room = context.rooms.at(chat.id, chat.topic)
    actor.check_in_charge(room)
    if room and choice == MATCH:
        return _step_last_hand(context, room, up)
    group = chats.meet(context, chat, actor, adopt_language=True)
    before = room.table.setup if room else chat.setup_of(group)
    chosen = {choice: _next(CHOICES[choice].steps, before.choices[choice], up)}
    after = before.choose(chosen)
    if after == before:
        return False
    if room and (short := _made_short(room.table, after)):
        ante, least = after.rules.ante, after.min_stack
        question = Question("confirm-ante", ante=ante, least=least, count=short)
        if confirmed != question:
            return question
    choose(context, chat, actor, chosen)
    return True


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


def _step_last_hand(context: Context, room: Room, up: bool) -> bool:
    """At an open table, Match is the number of its last hand, which cannot lie in the past."""
    table, played = room.table, room.table.hands_finished
    steps = {*CHOICES[MATCH].steps, *range(MAX_HANDS_LEFT, played + MAX_HANDS_LEFT + 1, 10)}
    ahead = sorted(step for step in steps if step > played or not step)
    last = int(_next(ahead, table.last_hand or 0, up))
    if last == (table.last_hand or 0):
        return False
    context.save(
        room, pacing.end_after(table, last - played if last else None).record(SetupChanged())
    )
    remembered = {**room.group.choices, MATCH: min(last, MAX_HANDS_LEFT)}
    context.save_group(room.group._replace(choices=remembered))
    return True


def _next(steps: Sequence[float], now: float, up: bool) -> float:
    beyond = [value for value in steps if (value > now if up else value < now)]
    return beyond[0 if up else -1] if beyond else now


def _set_up(context: Context, room: Room, setup: Setup) -> Room:
    return context.save(room, seating.set_up(room.table, setup).record(SetupChanged()))


def _made_short(table: Table, setup: Setup) -> int:
    """How many players have chips enough for the table as it is, but not for `setup`."""
    changed = seating.set_up(table, setup)
    staying = (seat for seat in table.everyone if not seat.leaving)
    return sum(changed.is_short(seat) and not table.is_short(seat) for seat in staying)
