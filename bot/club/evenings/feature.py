"""What this feature declares."""

from bot.club.evenings import due, handlers
from bot.club.evenings.buttons import EveningVerb
from bot.core.feature import ButtonRoute, CommandRoute, Feature
from engine.table.events import Closed, Showed

EVENINGS = Feature(
    commands={
        "score": CommandRoute(handlers.score, fresh=True, of_table=True, is_bare=True),
        "history": CommandRoute(handlers.history, fresh=True, is_bare=True),
    },
    buttons={
        EveningVerb.SCORE: ButtonRoute(handlers.score_in_short, of_table=True),
        EveningVerb.HISTORY: ButtonRoute(handlers.history),
        EveningVerb.EVENINGS: ButtonRoute(handlers.older_evenings),
        EveningVerb.EVENING: ButtonRoute(handlers.evening),
        EveningVerb.HANDS: ButtonRoute(handlers.hands_of_evening, throttled=True),
        EveningVerb.CHART: ButtonRoute(handlers.chart, throttled=True),
        EveningVerb.HAND: ButtonRoute(handlers.past_hand),
    },
    due={due.SCORECARD: due.SCORECARD_MESSAGE},
    reactions=[(Closed, due.owe_scorecard), (Showed, due.count_shown)],
)
