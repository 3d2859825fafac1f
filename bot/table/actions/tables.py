"""Actions on a whole table: opening it, dealing, pausing, and closing it."""

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.chats import Chat
from bot.core.context import Context
from bot.table.events import Opened
from engine.refusal import Reason, Refusal
from engine.settings import RuleOutOfRange
from engine.table import dealing, pacing, seating
from engine.table.events import Closure
from engine.table.setup import MAX_HANDS_LEFT
from engine.table.state import Table
from storage.core import people
from storage.tables import rooms
from storage.tables.rooms import Room

MAX_TABLES_IN_GROUP = 10
MAX_TABLES_OF_HOST = 10
CONFIRM_CLOSE = Question("confirm-close")


def open_table(
    context: Context, chat: Chat, actor: Actor, ante: int | None = None, cap: int | None = None
) -> Room:
    """Open a table, with the actor as its host. An anonymous admin's table has none."""
    host = actor.sender if actor.is_admin else actor.profile
    group = chats.meet(context, chat, actor, adopt_language=True)
    try:
        setup = chat.setup_of(group).with_stakes(ante, cap)
    except RuleOutOfRange as wrong:
        raise Declined(f"out-of-range.{wrong.rule}", low=wrong.low, high=wrong.high) from None
    if old := context.rooms.at(chat.id, chat.topic):
        if not old.table.deserted:
            raise Declined("table-already-open")
        context.save(old, dealing.abandon(old.table, Closure.IDLE))
    if len(context.rooms.in_chat(chat.id)) >= MAX_TABLES_IN_GROUP:
        raise Declined("too-many-tables", most=MAX_TABLES_IN_GROUP)
    host_id = people.meet(context.tx, host).id if host else None
    theirs = context.rooms.mentioning(host.user_id) if host else []
    if (
        sum(room.table.host == host_id and not room.table.closed for room in theirs)
        >= MAX_TABLES_OF_HOST
    ):
        raise Declined("host-of-too-many", most=MAX_TABLES_OF_HOST)
    table = Table(host_id, setup, last_hand=setup.match_hands or None)
    opened = Opened(is_only_place=not chat.may_have_topics)
    return context.put(rooms.create(context.tx, group, chat.topic, table), opened)


def deal(context: Context, room_id: int, actor: Actor, after: int) -> Room:
    """Deal the first hand, or hurry the one after hand `after`, whose result must be seen first."""
    room = context.rooms.open(room_id)
    actor.check_at_table(room)
    if room.table.hands_dealt != after:
        raise Refusal(Reason.OUT_OF_DATE)
    if room.table.last:
        return context.save(room, dealing.ask_for_deal(room.table))
    return context.save(room, dealing.deal(room.table, context.shuffle()))


def close(
    context: Context, room_id: int, actor: Actor, confirmed: Question | None
) -> Room | Question:
    room = context.rooms.open(room_id)
    if not room.table.deserted:
        actor.check_in_charge(room)
    if confirmed != CONFIRM_CLOSE:
        return CONFIRM_CLOSE
    return context.save(room, seating.close(room.table))


def end_after(context: Context, room_id: int, actor: Actor, hands: int | None) -> Room:
    room = context.rooms.open(room_id)
    actor.check_in_charge(room)
    if hands and hands > MAX_HANDS_LEFT:
        raise Declined("last-too-many", most=MAX_HANDS_LEFT)
    room = context.save(room, pacing.end_after(room.table, hands))
    if hands is None and room.group.choices.get("match_hands"):  # No later table is a match either.
        context.save_group(room.group._replace(choices={**room.group.choices, "match_hands": 0}))
    return room


def pause(context: Context, room_id: int, actor: Actor, seconds: float) -> Room:
    room = context.rooms.open(room_id)
    return context.save(room, pacing.pause(room.table, actor.player_in(room), context.now, seconds))


def resume(context: Context, room_id: int, actor: Actor) -> Room:
    room = context.rooms.open(room_id)
    if not (actor.is_in_charge(room) or actor.is_seated(room)):
        raise Declined("seated-or-admin")
    return context.save(room, pacing.resume(room.table))
