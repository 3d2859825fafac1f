"""What Telegram's errors mean for us.

PTB makes `BadRequest` a kind of `NetworkError`, and rewrites the descriptions' case, so errors
are told apart here and nowhere else.
"""

from datetime import timedelta
from enum import Enum, auto

from telegram.error import (
    BadRequest,
    ChatMigrated,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TelegramError,
    TimedOut,
)

MAX_SENDS_IN_DOUBT = 3


class SendsHeld(RetryAfter):
    """A group takes no new message for a while. It may still take edits."""


class SendInDoubt(NetworkError):
    """A send failed in such a way that its message may be in the chat all the same."""


class Repeats:
    """The limit on sending one message again, when each try may leave another copy."""

    def __init__(self) -> None:
        self._left = MAX_SENDS_IN_DOUBT

    @property
    def are_used_up(self) -> bool:
        return self._left <= 0

    def count(self, error: TelegramError) -> None:
        """A send that timed out has most likely arrived, and would be stale if it had not."""
        if isinstance(error, SendInDoubt):
            self._left = 0 if isinstance(error.__cause__, TimedOut) else self._left - 1


class Fault(Enum):
    """What went wrong with a call."""

    PASSING = auto()
    """The network or Telegram's servers failed. The call may have arrived."""
    TOO_FAST = auto()
    BAD_TOKEN = auto()
    UPGRADED = auto()
    CHAT_GONE = auto()
    """The bot was removed or blocked, was never started, or the topic is deleted."""
    MUTED = auto()
    MESSAGE_GONE = auto()
    UNCHANGED = auto()
    REJECTED = auto()
    """Any other refusal. Something plainer may get through."""

    @property
    def is_temporary(self) -> bool:
        """Whether the very same call may work later."""
        return self in (Fault.PASSING, Fault.TOO_FAST)


_DESCRIPTIONS = {
    "message is not modified": Fault.UNCHANGED,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message not found": Fault.MESSAGE_GONE,
    "message can't be edited": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "chat not found": Fault.CHAT_GONE,
    "message thread not found": Fault.CHAT_GONE,
    "topic_deleted": Fault.CHAT_GONE,
    "not enough rights": Fault.MUTED,
    "chat_write_forbidden": Fault.MUTED,
    "chat_restricted": Fault.MUTED,
    "chat_send_plain_forbidden": Fault.MUTED,
    "have no write access": Fault.MUTED,
    "topic_closed": Fault.MUTED,
}


def fault_of(error: TelegramError) -> Fault:
    match error:
        case RetryAfter():
            return Fault.TOO_FAST
        case InvalidToken():
            return Fault.BAD_TOKEN
        case EndPointNotFound():  # Of a poll, PTB says this for a 401 as well as for a 404.
            return Fault.BAD_TOKEN if "Unauthorized" in str(error.__cause__) else Fault.PASSING
        case ChatMigrated():
            return Fault.UPGRADED
        case BadRequest() | Forbidden():
            description = error.message.lower()
            usual = Fault.CHAT_GONE if isinstance(error, Forbidden) else Fault.REJECTED
            return next((f for text, f in _DESCRIPTIONS.items() if text in description), usual)
    return Fault.PASSING


def seconds_asked(error: TelegramError) -> float:
    """How long Telegram asks us to wait, if it does."""
    wait = error.retry_after if isinstance(error, RetryAfter) else 0
    return wait.total_seconds() if isinstance(wait, timedelta) else wait
