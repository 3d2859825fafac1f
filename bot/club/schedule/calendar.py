"""What each game leaves due, and when."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.club.calls.actions import Call
from bot.club.schedule.wish import DAY_SECONDS, MAX_AHEAD_DAYS
from bot.core.commits import TABLE
from bot.core.context import Context, Due
from storage.club import games
from storage.club.games import Game, Stage
from storage.core import due
from storage.db.database import Transaction

ASK_SECONDS = 3 * DAY_SECONDS
"""So long before each date of a weekly game, the group is asked afresh."""
REMIND_SECONDS = 15 * 60
LATE_SECONDS = 3600
"""The latest that a table is opened."""
KEPT_SECONDS = 2 * DAY_SECONDS
"""For so long a game that is over is stored, for its last messages."""

GAME = "game"
STEP = Due("game_step", GAME, late_seconds=3650 * DAY_SECONDS)
"""Each game has one, for whatever comes next."""
MESSAGE = Due(games.MESSAGE_KIND, GAME, late_seconds=(MAX_AHEAD_DAYS + 2) * DAY_SECONDS)
REMINDER = Call.named("game_reminder", GAME, REMIND_SECONDS)
CHANGE = Call.named("game_change", GAME, DAY_SECONDS)
START = Call.named("game_start", TABLE, LATE_SECONDS)


def keep(context: Context, game: Game) -> None:
    """Store a game as it now is, and leave its next step due."""
    if game.stage == Stage.ASKED and game.at - context.now <= REMIND_SECONDS:
        game = game._replace(stage=Stage.REMINDED)  # It has only just been spoken of.
    games.save(context.tx, game)
    ahead = REMIND_SECONDS if game.stage == Stage.ASKED else 0
    ahead = ASK_SECONDS if game.awaits_review else ahead
    at = game.at - ahead if game.is_coming else context.now + KEPT_SECONDS
    context.schedule(STEP, game.id, game.group_id, at=at)


def show(context: Context, game: Game, *, anew: bool = False, in_bulk: bool = False) -> None:
    """Bring a game's message up to date, in its place or `anew` at the bottom of the chat."""
    item = due.find(context.tx, MESSAGE.name, game.id)
    stale = item.data.get("stale") if item else None
    if anew and item and item.message:
        stale = item.message.message_id
    context.schedule(MESSAGE, game.id, game.group_id, topic=game.topic, stale=stale, bulk=in_bulk)


def message_id_of(tx: Transaction, game: Game, chat_id: int | None) -> int | None:
    item = due.find(tx, MESSAGE.name, game.id)
    message = item.message if item else None
    return message.message_id if message and message.chat_id == chat_id else None


def add_next_week(context: Context, game: Game) -> None:
    """At the same time on the clock, in the first week for which it is not too late."""
    local, zone = datetime.fromisoformat(game.local_time), ZoneInfo(game.zone)
    local += timedelta(weeks=1)
    while (at := int(local.replace(tzinfo=zone).timestamp())) + LATE_SECONDS < context.now:
        local += timedelta(weeks=1)
    began_at = game.at if game.stage == Stage.BEGUN else None
    following = game._replace(
        at=at, local_time=local.isoformat(), stage=Stage.UNASKED, moves=0, opened_before_at=began_at
    )
    keep(context, games.add(context.tx, following))
