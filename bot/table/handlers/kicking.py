"""/kick, which takes a mention, a name, part of one or a reply, or else asks whom; and /unkick."""

from dataclasses import replace

from telegram import User

from bot.core.answers import Declined
from bot.core.requests import permissions
from bot.core.requests.request import Command, Request, Tap
from bot.layout.buttons import button
from bot.layout.screen import Screen
from bot.table.actions import seats
from bot.table.buttons import Verb
from bot.table.handlers.naming import called_exactly, called_in_part, calling
from bot.table.screens.notices import kick_chooser, kick_notice, unkick_chooser
from bot.table.screens.scene import scene_of
from engine.table.money import PlayerId, is_computer
from storage.core import people


async def kick(command: Command) -> None:
    room, mentioned, replied_to = command.room, command.mentioned, command.replied_to
    offered = await _offered(command)
    called = calling(room, (seat.player for seat in room.table.everyone))
    if mentioned:
        players = await _player(command, mentioned)
    elif not (command.rest or replied_to):
        players = offered
    elif not (players := called_exactly(called, command.rest)):
        players = called_in_part(called, command.rest)
        if replied_to and not command.rest.startswith("@"):  # The words may be a mere remark.
            players = list(dict.fromkeys(await _player(command, replied_to) + players))
    if not players:
        raise Declined("kick-absent" if command.rest or replied_to else "kick-nobody")
    if len(players) == 1 and (command.rest or replied_to):
        await _dismiss(command, players[0])
    else:
        command.show(kick_chooser(scene_of(room, language=command.words), players), brief=True)


async def ask_whom(tap: Tap) -> None:
    if not (players := await _offered(tap)):
        raise Declined("kick-nobody")
    chooser = kick_chooser(scene_of(tap.room), players)
    tap.turn_page(replace(chooser, rows=[*chooser.rows, [button(tap.words, Verb.DONE)]]))


async def kick_chosen(tap: Tap) -> None:
    await _dismiss(tap, tap.number(0))


async def unkick(command: Command) -> None:
    room = command.room
    await permissions.check_in_charge(command)
    scene = scene_of(room, language=command.words)
    called = calling(room, room.table.barred)
    user = command.mentioned or command.replied_to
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


async def _offered(request: Request) -> list[PlayerId]:
    """Whom the sender can choose from. For someone who is merely seated, the computer players."""
    room, actor = request.room, await permissions.with_role(request)
    spared = (room.table.host, room.player_of(request.asker))
    players = [seat.player for seat in room.table.everyone if seat.player not in spared]
    computers = list(filter(is_computer, players))
    if computers and actor.is_seated(room) and not actor.is_in_charge(room):
        return computers
    actor.check_in_charge(room)
    return players


async def _dismiss(request: Request, player: PlayerId) -> None:
    actor = await permissions.with_role(request)
    after = await request.run(seats.kick, request.room.id, actor, player)
    scene = scene_of(after, language=request.words)
    key = "kicked-after-hand" if after.table.find(player) else "kicked"
    text = request.words.text(key, name=scene.names[player])
    if isinstance(request, Tap):
        request.answer(key, name=scene.names[player])
        request.turn_page(kick_notice(scene, player, text))
    else:
        request.show(kick_notice(scene, player, text), brief=True)


async def _readmit(request: Request, player: PlayerId) -> None:
    room, actor = request.room, await permissions.with_role(request)
    await request.run(seats.readmit, room.id, actor, player)
    name = scene_of(room).names[player]
    request.answer("unkicked", name=name)
    if isinstance(request, Tap):
        request.turn_page(Screen(request.words.html("unkicked", name=name)))


async def _player(request: Request, user: User) -> list[PlayerId]:
    """The user, if they have ever played. They may have left the table."""
    person = await request.services.database.read(lambda tx: people.find(tx, user.id))
    return [person.id] if person else []
