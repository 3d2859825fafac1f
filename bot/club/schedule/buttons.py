"""The buttons of /schedule."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from bot.club.schedule.wish import DAY_SECONDS, MAX_AHEAD_DAYS, Wish
from engine.refusal import Reason, Refusal

ZONES = (
    *("Asia/Shanghai", "Asia/Taipei", "Asia/Hong_Kong", "Asia/Singapore", "Asia/Tokyo"),
    *("Australia/Sydney", "Europe/London", "Europe/Berlin", "America/New_York"),
    *("America/Chicago", "America/Los_Angeles", "UTC"),
    *("Pacific/Honolulu", "America/Anchorage", "America/Denver", "America/Phoenix"),
    *("America/Mexico_City", "America/Bogota", "America/Halifax", "America/Santiago"),
    *("America/Sao_Paulo", "Africa/Lagos", "Europe/Athens", "Africa/Cairo"),
    *("Africa/Johannesburg", "Europe/Moscow", "Asia/Tehran", "Asia/Dubai", "Asia/Karachi"),
    *("Asia/Kolkata", "Asia/Dhaka", "Asia/Bangkok", "Australia/Perth", "Australia/Adelaide"),
    *("Australia/Brisbane", "Pacific/Auckland"),
)
"""Buttons carry a zone's place here, so a new one goes last."""
ONLY_ZONE = -1
"""In place of a game: the draft is for choosing the group's zone, and nothing more."""

_FIELDS = Wish._make((2 * DAY_SECONDS, 3, 7, 3, 30_000_000, MAX_AHEAD_DAYS * DAY_SECONDS + 1, 2))
"""Each field of a wish is less than this."""


class ScheduleVerb(StrEnum):
    """The comments give the arguments."""

    # game, answer
    RSVP = auto()
    # game
    MOVE_GAME = auto()
    SKIP_GAME = auto()
    CANCEL_GAME = auto()
    # nothing
    NEW_GAME = auto()
    # page, draft
    PLAN = auto()
    # place in `ZONES`, draft
    ZONE = auto()


class Draft(NamedTuple):
    """A proposal as far as it has come. Its buttons carry all of it, so nothing is stored."""

    user_id: int
    """Whose it is. 0 if an anonymous admin asked."""
    game_id: int = 0
    """The game that is to move, or 0 for a new one."""
    wish: Wish = Wish()

    @property
    def arguments(self) -> list[int | str]:
        return [self.user_id, self.game_id, *("" if part is None else part for part in self.wish)]

    @classmethod
    def read(cls, arguments: Sequence[str]) -> "Draft":
        try:
            user_id, game_id, *parts = arguments
            wish = Wish._make(int(part) if part else None for part in parts)
            draft = cls(int(user_id), int(game_id), wish)
        except (TypeError, ValueError):
            raise Refusal(Reason.OUT_OF_DATE) from None
        fits = all(0 <= (part or 0) < (most or 0) for part, most in zip(wish, _FIELDS, strict=True))
        if not (fits and ONLY_ZONE <= draft.game_id < 2**63):
            raise Refusal(Reason.OUT_OF_DATE)
        return draft

    def with_(self, **parts: int | None) -> "Draft":
        return self._replace(wish=self.wish._replace(**parts))
