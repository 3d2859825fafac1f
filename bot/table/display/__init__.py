"""Keeping Telegram a true picture of each table, and reporting what is on show."""

from bot.table.display.display import Display

__all__ = ["Display"]
