"""What this feature declares."""

from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places
from bot.practice import coach, handlers
from bot.practice.buttons import PracticeVerb

PRACTICE = Feature(
    commands={"practice": CommandRoute(handlers.practice, Places.PRIVATE, perishable=True)},
    buttons={
        PracticeVerb.PRACTICE: ButtonRoute(
            handlers.practice, Places.PRIVATE, throttled=True, guarded=True
        ),
        PracticeVerb.REVIEW: ButtonRoute(
            coach.review_hand, Places.PRIVATE, of_table=True, throttled=True, guarded=True
        ),
    },
)
