"""A table's clocks. They live in memory, so a restart gives everyone their whole time again."""

from bot.table.clocks.clocks import Clocks

__all__ = ["Clocks"]
