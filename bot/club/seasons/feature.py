"""What this feature declares. /top and /stats, which show the seasons, are in `records`."""

from bot.club.seasons import actions, due
from bot.core.feature import Feature
from engine.table.events import Settled

SEASONS = Feature(
    due={
        actions.FIRST: actions.await_first,
        actions.END: actions.close,
        actions.CARD: due.CARD_MESSAGE,
    },
    reactions=[(Settled, actions.await_end)],
)
