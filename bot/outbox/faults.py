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
    RetryAfter,
    TelegramError,
)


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


_DESCRIPTIONS = {
    "message is not modified": Fault.UNCHANGED,
    "message to edit not found": Fault.MESSAGE_GONE,
    "message can't be edited": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "chat not found": Fault.CHAT_GONE,
    "message thread not found": Fault.CHAT_GONE,
    "topic_deleted": Fault.CHAT_GONE,
    "not enough rights": Fault.MUTED,
    "chat_write_forbidden": Fault.MUTED,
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
