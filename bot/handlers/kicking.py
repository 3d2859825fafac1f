"""/kick, which takes a mention, a name or a reply, or else asks whom."""

from telegram import Message, User

from bot.croupier import Declined, seats
from bot.handlers import permissions
from bot.handlers.request import Command, Request, Tap
from bot.render.names import ROBOT, Names, look_of
from bot.render.pages import kick_chooser
from bot.render.scene import scene_of
from engine.table.money import PlayerId
from storage.rooms import Room


async def kick(command: Command) -> None:
    room = command.room
    await permissions.check_in_charge(command)
    scene, players = scene_of(room), [seat.player for seat in room.table.everyone]
    if user := _pointed_at(command.message, command.rest):
        players = [player for player in players if player == room.player_of(user.id)]
    elif command.rest:
        wanted = look_of(command.rest.replace(ROBOT, ""))
        players = [player for player in players if wanted in _names(room, scene.names, player)]
    if not players:
        raise Declined("kick-absent")
    if len(players) == 1 and (user or command.rest):
        await _dismiss(command, players[0])
    else:
        command.show(kick_chooser(scene), brief=True)


async def kick_chosen(tap: Tap) -> None:
    await _dismiss(tap, tap.number(0))


async def _dismiss(request: Request, player: PlayerId) -> None:
    room, actor = request.room, await permissions.with_rank(request)
    after = await request.run(seats.kick, room.id, actor, player)
    name = scene_of(room).names[player]
    request.answer("kicked-after-hand" if after.table.find(player) else "kicked", name=name)


def _pointed_at(message: Message, rest: str) -> User | None:
    if rest:
        return next((entity.user for entity in message.entities if entity.user), None)
    reply = message.reply_to_message
    # In a topic, a message that replies to nothing counts as a reply to the topic's first.
    if reply and reply.from_user and not (reply.forum_topic_created or reply.from_user.is_bot):
        return reply.from_user
    return None


def _names(room: Room, names: Names, player: PlayerId) -> set[str]:
    """All that a player may be called."""
    called = [names[player].replace(ROBOT, "")]
    if person := room.people.get(player):
        called += [person.name, f"@{person.username}"] if person.username else [person.name]
    return set(map(look_of, called))
