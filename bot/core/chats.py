"""Actions on a whole chat: its language, its upgrade to a supergroup, and who has left it."""

from dataclasses import replace
from typing import NamedTuple

from bot.core.actor import Actor
from bot.core.commits import GROUP, BotAdded, BotRemoved, MemberLeft, Subject, Upgraded
from bot.core.context import Context
from bot.core.room_index import RoomIndex
from engine.table import dealing
from engine.table.setup import Setup
from storage import upkeep
from storage.core import groups, people, roster
from storage.core.groups import Group


class Chat(NamedTuple):
    """The place that a request came from, and what it starts with if it is new to us."""

    id: int
    topic: int | None
    title: str
    language: str
    defaults: Setup
    may_have_topics: bool = True

    def setup_of(self, group: Group | None) -> Setup:
        """The setup with which a table would open here."""
        return self.defaults.choose(group.choices) if group else self.defaults


def meet(context: Context, chat: Chat, actor: Actor, *, adopt_language: bool = False) -> Group:
    """The group in a chat, added or renamed as needed, and perhaps given its first language."""
    if chat.id > 0:  # Its id is its owner's, who must be able to have it forgotten.
        people.meet(context.tx, actor.profile)
    known = _stored(context, chat.id)
    is_open = known.language is None or chat.id > 0  # A private chat follows its reader.
    language = chat.language if adopt_language and is_open else known.language
    group = known._replace(title=chat.title, language=language)
    if group != known:
        context.save_group(group)
    return group


def set_language(context: Context, chat: Chat, actor: Actor, language: str) -> None:
    room, group = context.rooms.at(chat.id, chat.topic), meet(context, chat, actor)
    if not anyone_may_set_language(context.rooms, chat.id, group):
        actor.check_in_charge(room)
    is_final = actor.is_in_charge(room)
    context.save_group(group._replace(language=language, language_is_final=is_final))


def anyone_may_set_language(index: RoomIndex, chat_id: int, group: Group | None) -> bool:
    """Until play has begun, or someone in charge has chosen one.

    The host may be the one who cannot read the table.
    """
    in_play = any(room.table.progress for room in index.in_chat(chat_id))
    return not (in_play or (group and group.language_is_final))


def refuse(context: Context, chat_id: int) -> bool:
    """Record that a chat is not allowed, and say whether that is news to it."""
    group = _stored(context, chat_id)
    context.save_group(group._replace(refused=True))
    return not group.refused


def upgrade(context: Context, old_chat_id: int, new_chat_id: int) -> None:
    """Follow a group to its new id. Telegram may say so several times, or late."""
    group = _stored(context, old_chat_id)
    if group.chat_id != old_chat_id:
        return
    if early := groups.find(context.tx, new_chat_id):
        _absorb(context, early, group)
        language, choices = group.language or early.language, {**group.choices, **early.choices}
        group = group._replace(language=language, choices=choices)
    context.save_group(group._replace(chat_id=new_chat_id, former_chat_id=old_chat_id))
    context.tell(Subject(GROUP, group.id), Upgraded())


def abandon(context: Context, chat_id: int) -> None:
    """The bot is out of a chat. Being out of the chat that an upgrade left behind is no loss."""
    for room in context.rooms.in_chat(chat_id):
        if room.chat_id == chat_id:
            context.save(room, dealing.abandon(room.table))
    if (group := groups.find(context.tx, chat_id)) and group.chat_id == chat_id:
        context.tell(Subject(GROUP, group.id), BotRemoved())


def resume(context: Context, group_id: int) -> None:
    context.tell(Subject(GROUP, group_id), BotAdded())


def depart(context: Context, chat_id: int, user_id: int) -> None:
    """Someone has left a group. Each feature draws its own conclusions."""
    group, person = groups.find(context.tx, chat_id), people.find(context.tx, user_id)
    if group and person:
        roster.mark_gone(context.tx, group.id, person.id)
        context.tell(Subject(GROUP, group.id), MemberLeft(person.id))


def arrive(context: Context, chat_id: int, user_id: int) -> None:
    group, person = groups.find(context.tx, chat_id), people.find(context.tx, user_id)
    if group and person:
        roster.mark_back(context.tx, group.id, person.id)


def _stored(context: Context, chat_id: int) -> Group:
    return groups.find(context.tx, chat_id) or groups.add(context.tx, chat_id)


def _absorb(context: Context, early: Group, group: Group) -> None:
    """Fold in what was done under the new id before we knew that it was the same group."""
    assert early.chat_id
    for room in context.rooms.of_chat(early.chat_id):
        closed = context.save(room, dealing.abandon(room.table))
        context.put(replace(closed, group=group))
    upkeep.merge_groups(context.tx, early.id, group.id, context.now)
