"""What this feature declares."""

from functools import partial

from bot.club.schedule import actions, calendar, due, handlers, timed
from bot.club.schedule.buttons import ScheduleVerb
from bot.core.commits import BotAdded, BotRemoved, MemberLeft, Upgraded
from bot.core.feature import ButtonRoute, CommandRoute, Feature, Places
from bot.table.events import Opened

_guarded = partial(ButtonRoute, places=Places.GROUPS, guarded=True)

SCHEDULE = Feature(
    commands={"schedule": CommandRoute(handlers.schedule, Places.GROUPS, perishable=True)},
    buttons={
        ScheduleVerb.RSVP: _guarded(handlers.answer),
        ScheduleVerb.NEW_GAME: _guarded(handlers.new_game, throttled=True),
        ScheduleVerb.MOVE_GAME: _guarded(handlers.move_game, throttled=True),
        ScheduleVerb.SKIP_GAME: _guarded(partial(handlers.cancel, this_week_only=True)),
        ScheduleVerb.CANCEL_GAME: _guarded(handlers.cancel),
        ScheduleVerb.PLAN: _guarded(handlers.plan),
        ScheduleVerb.ZONE: _guarded(handlers.choose_zone),
    },
    due={calendar.STEP: timed.step, calendar.MESSAGE: due.GAME_MESSAGE, **due.CALLS},
    reactions=[
        (MemberLeft, actions.drop_leaver),
        (Opened, actions.leave_topics),
        (Upgraded, actions.show_in_new_chat),
        (BotRemoved, actions.cancel_all),
        (BotAdded, actions.show_cancelled),
    ],
)
