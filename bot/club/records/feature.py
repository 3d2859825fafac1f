"""What this feature declares."""

from bot.club.records import handlers
from bot.club.records.buttons import RecordsVerb
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places

RECORDS = Feature(
    commands={
        "top": CommandRoute(handlers.top, Places.GROUPS, fresh=True),
        "stats": CommandRoute(handlers.stats, fresh=True),
    },
    buttons={RecordsVerb.STATS: ButtonRoute(handlers.stats, throttled=True)},
)
