"""Which players a typed name could mean."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

from bot.layout.names import ROBOT, look_of
from bot.table.screens.scene import scene_of
from engine.table.money import PlayerId
from storage.tables.rooms import Room

MIN_LETTERS = 3
"""Fewer could begin a name by chance."""

Called: TypeAlias = Mapping[PlayerId, Sequence[str]]


def calling(room: Room, players: Iterable[PlayerId]) -> Called:
    """All that each of `players` may be called."""
    names = scene_of(room).names
    called = {player: [names[player].replace(ROBOT, "")] for player in players}
    for player, known in called.items():
        if person := room.people.get(player):
            known += [person.name, f"@{person.username}"] if person.username else [person.name]
    return called


def called_exactly(called: Called, typed: str) -> list[PlayerId]:
    wanted = look_of(typed.replace(ROBOT, ""))
    return [player for player, names in called.items() if wanted in map(look_of, names)]


def called_in_part(called: Called, typed: str) -> list[PlayerId]:
    """Those whom all of `typed` could mean, or else its first word, as in /kick Noor is away."""
    for part in (typed, typed.partition(" ")[0].rstrip(",")):
        wanted = look_of(part.replace(ROBOT, ""))
        found = called_exactly(called, part) or [
            player for player, names in called.items() if any(_is_part(wanted, n) for n in names)
        ]
        if wanted and found:
            return found
    return []


def _is_part(wanted: str, name: str) -> bool:
    """Whether a word of `name` begins so. In a script with no spaces, any part of it will do."""
    if not wanted.isascii():
        return wanted in look_of(name)
    if wanted.startswith("@"):  # Part of a username is someone else's.
        return False
    words = re.findall(r"[a-z0-9]+|[^a-z0-9\s]", name.casefold())
    if len(wanted) < MIN_LETTERS:
        return wanted in words
    return any(look_of("".join(words[start:])).startswith(wanted) for start in range(len(words)))
