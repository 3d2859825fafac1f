"""What all chats share: the clock, the bot's account and its updates, people, photos and ids."""

import itertools
from collections.abc import Callable
from typing import TypeVar

from bot.sandbox.changes import PATIENCE_SECONDS, Changes
from bot.sandbox.photos import Photos
from bot.sandbox.profiles import SUPERGROUP_IDS_BELOW, UserProfile
from bot.sandbox.rate_limit import RateLimiter
from bot.sandbox.taps import Taps
from bot.sandbox.updates import Updates

T = TypeVar("T")

# Ids are as large as real ones, so that a column of 32 bits would be found out.
BOT_ID = 8_000_000_001
_FIRST_USER_ID = 5_000_000_001
_FIRST_GROUP_NUMBER = 4_000_000_001
_FIRST_MESSAGE_ID = 100_001


class World:
    """The part of `Telegram` that chats, people and the API's methods work with."""

    bot_id = BOT_ID
    bot_name = "Zha Jin Hua"
    username = "zhajinhua_bot"
    token = f"{BOT_ID}:sandbox-token-that-opens-no-real-bot"

    def __init__(self, clock: Callable[[], float], privacy_mode: bool, rate_limits: bool) -> None:
        self.privacy_mode = privacy_mode
        self.rate_limits = rate_limits
        self.threaded_mode = False
        """BotFather's switch that gives private chats topics."""
        self.clock_offset_seconds = 0.0
        """Added to Telegram's time. At -660, the bot's clock is 11 minutes fast."""
        self.people: dict[int, UserProfile] = {}
        self.commands: dict[tuple[str, str], list[dict[str, str]]] = {}
        """Menus by scope, such as ``default`` or ``chat -1001``, and by language code, if any."""
        self.updates = Updates(self.now, self.changed)
        self.taps = Taps(self.now)
        self.photos = Photos()
        self.user_ids = itertools.count(_FIRST_USER_ID)
        self.message_ids = itertools.count(_FIRST_MESSAGE_ID)
        self._group_numbers = itertools.count(_FIRST_GROUP_NUMBER)
        self._clock = clock
        self._limiter = RateLimiter()
        self._changes = Changes()

    def now(self) -> float:
        return self._clock() + self.clock_offset_seconds

    def new_group_id(self, *, supergroup: bool) -> int:
        return (SUPERGROUP_IDS_BELOW if supergroup else 0) - next(self._group_numbers)

    def charge(self, chat_id: int) -> None:
        """Count a send or an edit against the rate limits."""
        if self.rate_limits:
            self._limiter.charge(chat_id, self._clock())

    async def until(
        self, predicate: Callable[[], T | None], seconds: float | None = PATIENCE_SECONDS
    ) -> T:
        """The predicate's first truthy value, checked at every change, or `TimeoutError`."""
        return await self._changes.until(predicate, seconds)

    def changed(self) -> None:
        self._changes.notify()
