"""/kick, which takes a mention, a name, part of one or a reply, or else asks whom; and /unkick."""

from telegram import Message, User

from bot.core.answers import Declined
from bot.core.requests import permissions
from bot.core.requests.request import Command, Request, Tap
from bot.layout.screen import Screen, lines
from bot.table.actions import seats
from bot.table.handlers.naming import called_exactly, called_in_part, calling
from bot.table.screens.notices import kick_chooser, kick_notice, unkick_chooser
from bot.table.screens.scene import scene_of
from engine.table.money import PlayerId
from storage.tables.rooms import Room


async def kick(command: Command) -> None:
    room = command.room
    await permissions.check_in_charge(command)
    scene, message = scene_of(room), command.message
    called = calling(room, (seat.player for seat in room.table.everyone))
    mentioned, replied_to = _mentioned(message), _replied_to(message)
    if mentioned:
        players = _player(room, mentioned)
    elif not (command.rest or replied_to):
        players = list(called)
    elif not (players := called_exactly(called, command.rest)):
        players = called_in_part(called, command.rest)
        if replied_to and not command.rest.startswith("@"):  # The words may be a mere remark.
            players = list(dict.fromkeys(_player(room, replied_to) + players))
    if not players:
        raise Declined("kick-absent")
    if len(players) == 1 and (command.rest or replied_to):
        await _dismiss(command, players[0])
    else:
        command.show(kick_chooser(scene, players), brief=True)


async def kick_chosen(tap: Tap) -> None:
    await _dismiss(tap, tap.number(0))


async def unkick(command: Command) -> None:
    room = command.room
    await permissions.check_in_charge(command)
    scene = scene_of(room)
    called = calling(room, room.table.barred)
    user = _mentioned(command.message) or _replied_to(command.message)
    players = [player for player in called if user and player == room.player_of(user.id)]
    players = players or (called_in_part(called, command.rest) if command.rest else list(called))
    if not players:
        raise Declined("unkick-nobody")
    if len(players) == 1:
        await _readmit(command, players[0])
    else:
        command.show(unkick_chooser(scene, players), brief=True)


async def unkick_chosen(tap: Tap) -> None:
    await _readmit(tap, tap.number(0))


async def _dismiss(request: Request, player: PlayerId) -> None:
    room, actor = request.room, await permissions.with_role(request)
    after = await request.run(seats.kick, room.id, actor, player)
    name = scene_of(room).names[player]
    key = "kicked-after-hand" if after.table.find(player) else "kicked"
    notice = kick_notice(scene_of(room), player, request.words.text(key, name=name))
    if isinstance(request, Tap):
        request.answer(key, name=name)
        request.turn_page(notice)
    else:
        request.show(notice, brief=True)


async def _readmit(request: Request, player: PlayerId) -> None:
    room, actor = request.room, await permissions.with_role(request)
    await request.run(seats.readmit, room.id, actor, player)
    text = request.words.text("unkicked", name=scene_of(room).names[player])
    request.say(text)
    if isinstance(request, Tap):
        request.turn_page(Screen(lines(text)))


def _mentioned(message: Message) -> User | None:
    return next((entity.user for entity in message.entities if entity.user), None)


def _replied_to(message: Message) -> User | None:
    reply = message.reply_to_message
    # In a topic, a message that replies to nothing counts as a reply to the topic's first.
    if reply and reply.from_user and not (reply.forum_topic_created or reply.from_user.is_bot):
        return reply.from_user
    return None


def _player(room: Room, user: User) -> list[PlayerId]:
    seat = room.table.find(room.player_of(user.id))
    return [seat.player] if seat else []
