"""Keeping Telegram a true picture of each table, and running the clocks that depend on that."""

from bot.stage.crew import Crew
from bot.stage.stage import Stage

__all__ = ["Crew", "Stage"]
