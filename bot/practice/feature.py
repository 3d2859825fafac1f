"""What this feature declares."""

from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places
from bot.practice import coach, handlers
from bot.practice.buttons import PracticeVerb
from bot.practice.lesson import handlers as lesson

PRACTICE = Feature(
    commands={
        "learn": CommandRoute(lesson.begin, is_linked=True),
        "practice": CommandRoute(handlers.practice, Places.PRIVATE, perishable=True, is_bare=True),
    },
    buttons={
        PracticeVerb.LEARN: ButtonRoute(lesson.begin, Places.PRIVATE, throttled=True, guarded=True),
        PracticeVerb.LESSON: ButtonRoute(lesson.go_on, Places.PRIVATE, guarded=True),
        PracticeVerb.PRACTICE: ButtonRoute(
            handlers.practice, Places.PRIVATE, throttled=True, guarded=True
        ),
        PracticeVerb.REVIEW: ButtonRoute(
            coach.review_hand, Places.PRIVATE, throttled=True, guarded=True
        ),
    },
)
