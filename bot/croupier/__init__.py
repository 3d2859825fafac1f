"""The one authority over tables and coins. Each action is one transaction."""

from bot.croupier.croupier import Croupier
from bot.croupier.work import Declined, Floor, Work

__all__ = ["Croupier", "Declined", "Floor", "Work"]
