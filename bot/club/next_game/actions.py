"""/nextgame: asking to be called to a group's next table, and the one message that answers."""

from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.commits import RemindersDue
from bot.core.context import Context
from engine.table.money import PlayerId, is_computer
from storage.club import reminders
from storage.club.reminders import Reminder
from storage.core import groups, people
from storage.money import ledger
from storage.tables.rooms import Room

MAX_IN_GROUP = 200


def ask(context: Context, chat: Chat, actor: Actor) -> None:
    person, group = people.meet(context.tx, actor.profile), chats.meet(context, chat, actor)
    if len(reminders.asked(context.tx, group.id) - {person.id}) >= MAX_IN_GROUP:
        raise Declined("next-game-full", most=MAX_IN_GROUP)
    reminders.add(context.tx, group.id, person.id)


def withdraw(context: Context, chat_id: int, user_id: int) -> None:
    group, person = groups.find(context.tx, chat_id), people.find(context.tx, user_id)
    if group and person:
        reminders.remove(context.tx, group.id, person.id)


def before_sitting_down(context: Context, room: Room, player: PlayerId) -> None:
    """If `player` is the first person to sit at a table, call those who asked.

    Anyone who is playing at another of the group's tables keeps their request for a later one.
    """
    asked = reminders.asked(context.tx, room.group.id)
    if not asked or not all(map(is_computer, ledger.buy_ins(context.tx, room.id))):
        return
    reminders.remove(context.tx, room.group.id, player)
    tables = [other.table for other in context.rooms.in_chat(room.chat_id)]
    away = [person for person in asked if not any(table.find(person) for table in tables)]
    reminders.make_due(context.tx, room.group.id, away, room.id)
    context.put(room, RemindersDue())


def take(context: Context, reminder: Reminder) -> Room | None:
    """Use up a request, and give its table if the message is still wanted.

    This comes before the send, so that no crash can repeat it. A table that has closed meanwhile
    leaves the request for the next.
    """
    room = context.rooms.get(reminder.table_id)
    if room is None or room.table.closed or reminder not in reminders.due(context.tx, room.id):
        return None
    reminders.remove(context.tx, room.group.id, reminder.person_id)
    return None if room.table.find(reminder.person_id) else room


def put_back(context: Context, reminder: Reminder, chat_id: int) -> None:
    """Restore a request whose message did not go out, unless its person has been forgotten."""
    group, person = groups.find(context.tx, chat_id), people.find(context.tx, reminder.user_id)
    if group and person and person.id == reminder.person_id:
        reminders.add(context.tx, group.id, person.id, reminder.table_id)
