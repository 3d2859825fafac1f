"""Actions on a whole chat: its choices, its upgrade to a supergroup, and the bot's removal."""

from collections.abc import Mapping
from dataclasses import replace

from bot.croupier import tables
from bot.croupier.work import Work
from engine.table import dealing
from storage import groups, hands, rooms, wallets
from storage.groups import Group
from storage.rooms import Room


def meet(work: Work, chat_id: int, title: str, language: str | None = None) -> Group:
    """The group in a chat, added or renamed as needed. One with no language takes `language`."""
    known = groups.find(work.tx, chat_id) or groups.add(work.tx, chat_id)
    group = known._replace(title=title, language=known.language or language)
    if group != known:
        work.store_group(group)
    return group


def choose(work: Work, group: Group, room: Room | None, choices: Mapping[str, float]) -> None:
    """Remember choices for the group's new tables, and apply them to `room` from its next hand."""
    if room:
        work.store(room, replace(room.table, setup=room.table.setup.choose(choices)))
    work.store_group(group._replace(choices={**group.choices, **choices}))


def refuse(work: Work, chat_id: int) -> bool:
    """Note that a chat is not allowed, and say whether that is news to it."""
    group = groups.find(work.tx, chat_id) or groups.add(work.tx, chat_id)
    work.store_group(group._replace(refused=True))
    return not group.refused


def upgrade(work: Work, old_chat_id: int, new_chat_id: int) -> None:
    """Follow a group to its new id. Telegram may say so several times, or late."""
    group = groups.find(work.tx, old_chat_id) or groups.add(work.tx, old_chat_id)
    if group.chat_id != old_chat_id:
        return
    if early := groups.find(work.tx, new_chat_id):
        _absorb(work, early, group)
        language, choices = group.language or early.language, {**group.choices, **early.choices}
        group = group._replace(language=language, choices=choices)
    work.store_group(group._replace(chat_id=new_chat_id, former_chat_id=old_chat_id))


def abandon(work: Work, chat_id: int) -> None:
    """The bot is out of a chat. Being out of the chat that an upgrade left behind is no loss."""
    for room in work.floor.in_chat(chat_id):
        if room.chat_id == chat_id:
            work.store(room, dealing.abandon(room.table))


def depart(work: Work, chat_id: int, user_id: int) -> None:
    """Someone has left the group, and so leaves its tables."""
    for room in work.floor.in_chat(chat_id):
        if seat := room.table.find(room.player_of(user_id)):
            tables.leave(work, room.id, seat.player)


def _absorb(work: Work, early: Group, group: Group) -> None:
    """Fold in what was done under the new id before we knew that it was the same group."""
    for room in list(work.floor.values()):
        if room.group.id == early.id:
            closed = work.store(room, dealing.abandon(room.table))
            work.put(rooms.move(work.tx, closed, group))
    wallets.merge(work.tx, early.id, group.id, work.now)
    hands.merge(work.tx, early.id, group.id)
    groups.remove(work.tx, early.id)
