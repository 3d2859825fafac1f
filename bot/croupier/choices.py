"""The actions of /settings. A choice applies to this table and to the group's new ones."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.croupier import chats
from bot.croupier.chats import Chat
from bot.croupier.context import Context
from bot.croupier.events import SetupChanged
from bot.croupier.permissions import Actor
from engine.table.setup import Setup


def choose(context: Context, chat: Chat, actor: Actor, choices: Mapping[str, float]) -> Setup:
    """Make choices, and give the setup that follows."""
    setup = _setup(context, chat, actor).choose(choices)
    if room := context.rooms.at(chat.id, chat.topic):
        context.save(room, replace(room.table, setup=setup).record(SetupChanged()))
    group = chats.meet(context, chat, actor)
    context.save_group(group._replace(choices={**group.choices, **choices}))
    return setup


def step(
    context: Context, chat: Chat, actor: Actor, choice: str, steps: Sequence[int], up: bool
) -> Setup | None:
    """Move one choice to its next value. None if it goes no further."""
    setup = _setup(context, chat, actor)
    now = setup.choices[choice]
    beyond = [value for value in steps if (value > now if up else value < now)]
    allowed = setup.choose({choice: beyond[0 if up else -1] if beyond else now}).choices[choice]
    return None if allowed == now else choose(context, chat, actor, {choice: allowed})


def _setup(context: Context, chat: Chat, actor: Actor) -> Setup:
    room = context.rooms.at(chat.id, chat.topic)
    actor.check_in_charge(room)
    group = chats.meet(context, chat, actor, adopt_language=True)
    return room.table.setup if room else chat.setup_of(group)
