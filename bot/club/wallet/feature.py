"""What this feature declares."""

from bot.club.wallet import handlers
from bot.core.feature import CommandRoute, Feature, Places

WALLET = Feature(
    commands={
        "daily": CommandRoute(handlers.daily, Places.GROUPS, is_bare=True),
        "balance": CommandRoute(handlers.balance, fresh=True, is_bare=True),
    },
)
