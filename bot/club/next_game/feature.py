"""What this feature declares."""

from bot.club.next_game import actions, due, handlers
from bot.club.next_game.buttons import NextGameVerb
from bot.core.commits import MemberLeft
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places, Throttle
from engine.table.events import Seated

NEXT_GAME = Feature(
    commands={
        "nextgame": CommandRoute(handlers.call_me_or_not, Places.GROUPS, throttle=Throttle.REPLY)
    },
    buttons={NextGameVerb.NEXTGAME: ButtonRoute(handlers.call_me, Places.GROUPS)},
    due={**due.CALLING.work},
    reactions=[(Seated, actions.call_if_first), (MemberLeft, actions.drop_leaver)],
)
