"""Proposing, answering, moving and cancelling a game, and choosing a group's time zone."""

from datetime import datetime
from zoneinfo import ZoneInfo

from bot.club.calls.actions import call
from bot.club.schedule import calendar
from bot.club.schedule.calendar import CHANGE, LATE_SECONDS
from bot.club.schedule.wish import Wish, number_of, resolve
from bot.core import chats
from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.chats import Chat
from bot.core.commits import BotAdded, BotRemoved, MemberLeft, Upgraded
from bot.core.context import Context
from bot.core.due.outcome import Outcome
from bot.table.events import Opened
from storage.club import games, zones
from storage.club.games import Answer, Game, Stage
from storage.core import groups, people, roster
from storage.core.due import Item
from storage.db.database import Transaction

MAX_IN_PLACE = 3
MAX_IN_GROUP = 30
MAX_ANSWERS = 60
MAX_MOVES = 5
"""Each one sends a message to everyone who has answered."""


def coming_in(tx: Transaction, chat: Chat, now: float) -> list[Game]:
    group = groups.find(tx, chat.id)
    listed = games.coming(tx, group.id) if group else []
    here = (game for game in listed if game.topic == chat.topic or not chat.may_have_topics)
    return [game for game in here if now <= game.at + LATE_SECONDS]


def choose_zone(context: Context, chat: Chat, actor: Actor, zone: str) -> None:
    """Anyone may choose the first. Coming games keep their times."""
    group = chats.meet(context, chat, actor)
    if zones.chosen(context.tx, group.id) not in (None, zone) and not actor.is_admin:
        raise Declined("zone-admin-only")
    zones.choose(context.tx, group.id, zone)


def propose(context: Context, chat: Chat, actor: Actor, wish: Wish, zone: str | None) -> Game:
    """The organiser is in. An anonymous admin's game has none."""
    tx, profile = context.tx, actor.sender if actor.is_admin else actor.profile
    group = chats.meet(context, chat, actor, adopt_language=True)
    if zone and not zones.chosen(tx, group.id):
        zones.choose(tx, group.id, zone)
    organiser = people.meet(tx, profile).id if profile else None
    untimed = Game(0, group.id, chat.topic, organiser, 0, "", "", False, chat.defaults.turn_seconds)
    game = _timed(context, chat, untimed._replace(is_weekly=bool(wish.weekly)), wish, zone)
    check_room(tx, chat, context.now)
    game = games.add(tx, game)
    if organiser:
        roster.mark_back(tx, group.id, organiser)
        games.answer(tx, game.id, organiser, Answer.IN)
    calendar.keep(context, game)
    calendar.show(context, game)
    return game


def check_room(tx: Transaction, chat: Chat, now: float) -> None:
    if len(coming_in(tx, chat, now)) >= MAX_IN_PLACE:
        raise Declined("schedule-too-many", most=MAX_IN_PLACE)
    if (group := groups.find(tx, chat.id)) and len(games.coming(tx, group.id)) >= MAX_IN_GROUP:
        raise Declined("schedule-too-many", most=MAX_IN_GROUP)


def show_again(context: Context, chat: Chat) -> None:
    for game in coming_in(context.tx, chat, context.now):
        if game.stage == Stage.UNASKED:
            calendar.keep(context, game._replace(stage=Stage.ASKED))
        calendar.show(context, game, anew=True)


def answer(context: Context, chat: Chat, actor: Actor, game_id: int, given: Answer) -> int | None:
    """Give the id of the game's message, as far as it is known."""
    tx, game = context.tx, coming_game(context.tx, chat, game_id)
    person, answers = people.meet(tx, actor.profile), games.answers_to(tx, game.id)
    if person.id not in answers and len(answers) >= MAX_ANSWERS:
        raise Declined("game-full", most=MAX_ANSWERS)
    roster.mark_back(tx, game.group_id, person.id)
    if answers.get(person.id) != given:
        games.answer(tx, game.id, person.id, given)
        calendar.show(context, game)
    return calendar.message_id_of(tx, game, chat.id)


def move(
    context: Context, chat: Chat, actor: Actor, game_id: int, wish: Wish, zone: str | None
) -> Game:
    """The answers stand, and so does the day if none is named. Later weeks follow the new time."""
    old = own_game(context.tx, chat, actor, game_id)
    if wish.is_time_alone:
        wish = wish._replace(date=number_of(datetime.fromisoformat(old.local_time)))
    game = old._replace(stage=Stage.ASKED, moves=old.moves + 1, opened_before_at=None, idle_weeks=0)
    game = _timed(context, chat, game, wish, zone)
    if old.moves >= MAX_MOVES:
        raise Declined("game-moved-too-often", most=MAX_MOVES)
    game = game._replace(is_weekly=old.is_weekly or bool(wish.weekly))
    _tell(context, game, actor)
    calendar.show(context, game, anew=True)
    return game


def cancel(context: Context, chat: Chat, actor: Actor, game_id: int, this_week_only: bool) -> Game:
    game = own_game(context.tx, chat, actor, game_id)
    is_skipped = this_week_only and game.is_weekly
    game = game._replace(stage=Stage.SKIPPED if is_skipped else Stage.CANCELLED)
    _tell(context, game, actor)
    calendar.show(context, game)
    if is_skipped:
        calendar.add_next_week(context, game)
    return game


def cancel_if_confirmed(
    context: Context,
    chat: Chat,
    actor: Actor,
    game_id: int,
    this_week_only: bool,
    confirmed: Question | None,
) -> Game | Question:
    game = own_game(context.tx, chat, actor, game_id)
    for_all = "confirm-cancel-weekly" if game.is_weekly else "confirm-cancel-game"
    question = Question("confirm-skip-game" if this_week_only else for_all)
    if confirmed != question:
        return question
    return cancel(context, chat, actor, game_id, this_week_only)


def coming_game(tx: Transaction, chat: Chat, game_id: int) -> Game:
    game = games.get(tx, game_id)
    if not (game and groups.get(tx, game.group_id).is_chat(chat.id)):
        raise Declined("game-is-over")
    if not game.is_coming:
        raise Declined("game-has-begun" if game.stage == Stage.BEGUN else "game-is-over")
    return game


def organises(tx: Transaction, actor: Actor, game: Game) -> bool:
    person = people.find(tx, actor.sender.user_id) if actor.sender else None
    return person is not None and person.id == game.person_id


def own_game(tx: Transaction, chat: Chat, actor: Actor, game_id: int) -> Game:
    game = coming_game(tx, chat, game_id)
    if not (actor.is_admin or organises(tx, actor, game)):
        raise Declined("organiser-or-admin")
    return game


def drop_leaver(context: Context, group_id: int, left: MemberLeft) -> None:
    for game in games.coming(context.tx, group_id):
        if left.person_id in games.answers_to(context.tx, game.id):
            games.withdraw(context.tx, game.id, left.person_id)
            calendar.show(context, game)


def cancel_all(context: Context, group_id: int, _: BotRemoved) -> None:
    """No table can open there, so nobody is to be reminded of one."""
    for game in games.coming(context.tx, group_id):
        calendar.keep(context, game._replace(stage=Stage.CANCELLED))


def show_cancelled(context: Context, group_id: int, _: BotAdded) -> None:
    """Their messages could not be changed while the bot was out."""
    for game in games.of_group(context.tx, group_id):
        if game.stage == Stage.CANCELLED:
            context.redraw(calendar.MESSAGE, game.id)


def cancel_unreachable(context: Context, message: Item, outcome: Outcome) -> None:
    """If a game's topic or group is gone, so is the only place in which to cancel it."""
    if outcome is not Outcome.GONE:
        return
    if (game := games.get(context.tx, message.subject_id)) and game.is_coming:
        _tell(context, game._replace(stage=Stage.CANCELLED), Actor(None))


def leave_topics(context: Context, room_id: int, opened: Opened) -> None:
    """Where topics have been switched off, a game in one must not open a second table."""
    if opened.is_only_place and (room := context.rooms.get(room_id)):
        for game in games.coming(context.tx, room.group.id):
            games.save(context.tx, game._replace(topic=room.topic))


def show_in_new_chat(context: Context, group_id: int, _: Upgraded) -> None:
    for game in games.coming(context.tx, group_id):
        if game.stage != Stage.UNASKED:
            calendar.show(context, game)


def _timed(context: Context, chat: Chat, game: Game, wish: Wish, zone: str | None) -> Game:
    where = ZoneInfo(zone) if zone else zones.of(context.tx, game.group_id)
    moment = resolve(wish, context.now, where)
    at, local_time = int(moment.timestamp()), moment.replace(tzinfo=None).isoformat()
    if any(other.at == at for other in coming_in(context.tx, chat, context.now)):
        raise Declined("schedule-taken")
    return game._replace(at=at, zone=where.key, local_time=local_time)


def _tell(context: Context, game: Game, actor: Actor) -> None:
    """Keep a change, and tell everyone who has answered but the one who made it."""
    calendar.keep(context, game)
    own = people.find(context.tx, actor.sender.user_id) if actor.sender else None
    whom = [p for p in games.answers_to(context.tx, game.id) if not own or p != own.id]
    call(context, CHANGE, game.id, game.group_id, game.topic, whom)
