"""Keeping people's names as Telegram last told them, and knowing each sender's language."""

import logging
from typing import NamedTuple

from cachetools import LRUCache

from bot.core import persons
from bot.core.croupier import Croupier
from bot.locales import own_language
from storage.core import people
from storage.core.people import Person, Profile
from storage.db.database import Database
from storage.db.errors import StorageError

MAX_CHECKED = 20_000

log = logging.getLogger(__name__)


class _Checked(NamedTuple):
    """A stranger's name is not kept even here."""

    profile_hash: int
    language: str | None


class Profiles:
    """Most updates are ordinary chat, so a profile is looked up once, and again if it changes."""

    def __init__(self, croupier: Croupier, database: Database) -> None:
        self._croupier = croupier
        self._database = database
        self._checked: LRUCache[int, _Checked] = LRUCache(MAX_CHECKED)

    def language_of(self, profile: Profile) -> str | None:
        """A sender's own language, if they have one."""
        checked = self._checked.get(profile.user_id)
        return checked.language if checked else own_language(None, profile.app_language)

    def drop(self, user_id: int) -> None:
        """What is stored of a user has changed, so look it up again."""
        self._checked.pop(user_id, None)

    async def refresh(self, profile: Profile) -> None:
        """Rename a person whom we store. If the database fails, their next update does it."""
        checked = self._checked.get(profile.user_id)
        if (checked and checked.profile_hash == hash(profile)) or not self._croupier.healthy:
            return
        try:
            stored = await self._stored(profile.user_id)
            person = stored.described_by(profile) if stored else None
            if person and stored and _as_read(person) != _as_read(stored):
                await self._croupier.run(persons.rename, profile)
        except StorageError as error:
            log.warning("A name was not refreshed: %s", error)
            return
        known = (person.language, person.app_language) if person else (None, profile.app_language)
        self._checked[profile.user_id] = _Checked(hash(profile), own_language(*known))

    async def _stored(self, user_id: int) -> Person | None:
        for room in self._croupier.rooms.mentioning(user_id):
            if player := room.player_of(user_id):
                return room.people[player]
        return await self._database.read(lambda tx: people.find(tx, user_id))


def _as_read(person: Person) -> tuple[str | None, ...]:
    """All that is worth a write when it changes."""
    return person.name, person.username, own_language(None, person.app_language)
