"""Keeping Telegram a true picture of each table, and reporting what is on show."""

from bot.table.display.display import Display
from bot.table.display.message_ids import MessageIds

__all__ = ["Display", "MessageIds"]
