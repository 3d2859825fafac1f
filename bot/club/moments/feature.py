"""What this feature declares."""

from bot.club.moments import actions, due
from bot.core.feature import Feature
from engine.table.events import Settled, Showed

MOMENTS = Feature(
    due={actions.PICTURE: due.PICTURE_MESSAGE},
    reactions=[(Settled, actions.consider), (Showed, actions.consider)],
)
