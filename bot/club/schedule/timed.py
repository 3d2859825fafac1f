"""What happens to a game as its time comes."""

from contextlib import suppress
from dataclasses import replace

from bot.club.calls.actions import call
from bot.club.schedule import calendar
from bot.club.schedule.calendar import LATE_SECONDS, MESSAGE, REMINDER, START, STEP
from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.context import Context
from bot.table.actions import tables
from engine.rules import MAX_SEATS, Rules
from engine.table import seating
from engine.table.setup import Setup
from storage.club import games, reminders
from storage.club.games import Answer, Game, Stage
from storage.core import due, groups, people, roster
from storage.core.due import Item
from storage.core.groups import Group
from storage.core.people import Profile
from storage.history import evenings
from storage.tables.rooms import Room

MAX_IDLE_WEEKS = 3
RETRY_SECONDS = 30
"""While the table in a game's place is closing, or its group has too many."""


def step(context: Context, item: Item) -> None:
    game = games.get(context.tx, item.subject_id)
    if game is None:
        return
    if not game.is_coming:
        games.remove(context.tx, game.id)
        due.cancel(context.tx, MESSAGE.name, subject_id=game.id)
    elif game.awaits_review:
        _ask(context, game)
    elif context.now < game.at:
        calendar.keep(context, game._replace(stage=Stage.REMINDED))
        calendar.show(context, game, anew=True, in_bulk=True)  # The call to the table links to it.
        whom = _answering(context, game, Answer.IN, Answer.MAYBE)
        call(context, REMINDER, game.id, game.group_id, game.topic, whom, at=game.at)
    elif context.now > game.at + LATE_SECONDS:
        _end(context, game._replace(stage=Stage.MISSED))
    else:
        _begin(context, game)


def _ask(context: Context, game: Game) -> None:
    """Ask who is coming this week, unless nobody has played for weeks."""
    if game.opened_before_at is not None:
        has_played = evenings.has_played_since(context.tx, game.group_id, game.opened_before_at)
        idle_weeks = 0 if has_played else game.idle_weeks + 1
        game = game._replace(idle_weeks=idle_weeks, opened_before_at=None)
    game = game._replace(stage=Stage.STOPPED if game.idle_weeks >= MAX_IDLE_WEEKS else Stage.ASKED)
    calendar.keep(context, game)
    if game.stage == Stage.STOPPED or context.now <= game.at + LATE_SECONDS:
        calendar.show(context, game, anew=game.stage == Stage.STOPPED, in_bulk=True)


def _begin(context: Context, game: Game) -> None:
    group = groups.get(context.tx, game.group_id)
    room = _table_for(context, game, group)
    if room is None:
        context.schedule(STEP, game.id, game.group_id, at=context.now + RETRY_SECONDS)
        return
    whom = _answering(context, game, Answer.IN)
    for person in whom:  # This is their next game.
        reminders.remove(context.tx, group.id, person)
    message_id = calendar.message_id_of(context.tx, game, group.chat_id)
    call(context, START, room.id, group.id, game.topic, whom, game=game.id, message=message_id)
    _end(context, game._replace(stage=Stage.BEGUN))


def _end(context: Context, game: Game) -> None:
    calendar.keep(context, game)
    calendar.show(context, game, anew=game.stage == Stage.MISSED, in_bulk=True)
    if game.is_weekly:
        calendar.add_next_week(context, game)


def _table_for(context: Context, game: Game, group: Group) -> Room | None:
    """The table that is open in the game's place, or else a new one."""
    assert group.chat_id
    room = context.rooms.at(group.chat_id, game.topic)
    if room and room.table.ending:
        return None
    if room and not room.table.deserted:
        # People are on their way, so its time as an idle or an empty table starts anew.
        table = replace(room.table, comings=room.table.comings + 1)
        return context.save(room, replace(table, is_arranged=True) if table.is_empty else table)
    defaults = Setup(Rules(), game.turn_seconds)
    chat = Chat(group.chat_id, game.topic, group.title, group.language or "", defaults)
    # An organiser who is gone, or hosts too many tables, leaves the role to the first who sits.
    for host in dict.fromkeys([_organiser(context, game), None]):
        with suppress(Declined):
            room = tables.open_table(context, chat, Actor(host, is_admin=True))
            table = replace(room.table, is_arranged=True, host_wanted=host is None)
            expected = len(_answering(context, game, Answer.IN, Answer.MAYBE))
            seats = max(table.setup.rules.seats, min(expected, MAX_SEATS))
            return context.save(room, seating.set_up(table, table.setup.choose({"seats": seats})))
    return None


def _organiser(context: Context, game: Game) -> Profile | None:
    if game.person_id is None or game.person_id in roster.gone(context.tx, game.group_id):
        return None
    person = people.by_id(context.tx, [game.person_id])[game.person_id]
    return Profile(person.user_id, person.name, person.username) if person.user_id else None


def _answering(context: Context, game: Game, *wanted: Answer) -> list[int]:
    return [p for p, answer in games.answers_to(context.tx, game.id).items() if answer in wanted]
