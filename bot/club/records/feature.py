"""What this feature declares."""

from bot.club.records import stats, top
from bot.club.records.buttons import RecordsVerb
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places

RECORDS = Feature(
    commands={
        "top": CommandRoute(top.top, Places.GROUPS),
        "stats": CommandRoute(stats.stats, fresh=True),
    },
    buttons={
        RecordsVerb.STATS: ButtonRoute(stats.stats, throttled=True),
        RecordsVerb.TOP: ButtonRoute(top.turn_page, Places.GROUPS),
        RecordsVerb.END_SEASON: ButtonRoute(top.end_season, Places.GROUPS, guarded=True),
    },
)
