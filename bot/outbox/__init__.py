"""Everything on its way to Telegram, within Telegram's limits."""

from bot.outbox.jobs import Priority
from bot.outbox.outbox import Outbox

__all__ = ["Outbox", "Priority"]
