"""Keeping the names of the people whom we store as Telegram last told them."""

import logging

from cachetools import LRUCache

from bot.core import persons
from bot.core.croupier import Croupier
from storage.core import people
from storage.core.people import Person, Profile
from storage.db.database import Database
from storage.db.errors import StorageError

MAX_CHECKED = 20_000

log = logging.getLogger(__name__)


class Profiles:
    """Most updates are ordinary chat, so a profile is looked up once, and again if it changes."""

    def __init__(self, croupier: Croupier, database: Database) -> None:
        self._croupier = croupier
        self._database = database
        self._checked: LRUCache[int, int] = LRUCache(MAX_CHECKED)
        """A hash of each recent sender's profile. A stranger's name is not kept even here."""

    async def refresh(self, profile: Profile) -> None:
        """Rename a person whom we store. If the database fails, their next update does it."""
        user_id = profile.user_id
        if self._checked.get(user_id) != hash(profile):
            if not self._croupier.healthy:
                return
            try:
                stored = await self._stored(user_id)
                if stored and (stored.name, stored.username) != (profile.name, profile.username):
                    await self._croupier.run(persons.rename, profile)
            except StorageError as error:
                log.warning("A name was not refreshed: %s", error)
                return
        self._checked[user_id] = hash(profile)

    async def _stored(self, user_id: int) -> Person | None:
        for room in self._croupier.rooms.mentioning(user_id):
            if player := room.player_of(user_id):
                return room.people[player]
        return await self._database.read(lambda tx: people.find(tx, user_id))
