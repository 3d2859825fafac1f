"""Keeping a person as they are stored, at every table that mentions them."""

from dataclasses import replace

from bot.core.context import Context
from storage.core import people
from storage.core.people import Profile


def rename(context: Context, profile: Profile) -> None:
    """Give a stored person their new name. Whoever had their username has it no longer."""
    tx = context.tx
    if people.find(tx, profile.user_id) is None:
        return
    people.meet(tx, profile)
    for user_id in (profile.user_id, *people.release_username(tx, profile)):
        read_again(context, user_id)


def read_again(context: Context, user_id: int) -> None:
    for room in context.rooms.mentioning(user_id):
        context.put(replace(room, people=people.by_id(context.tx, room.people)))
