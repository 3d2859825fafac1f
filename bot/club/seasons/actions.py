"""Awaiting a season's end, and ending it."""

from bot.core.actor import Actor
from bot.core.answers import Declined, Question
from bot.core.commits import GROUP
from bot.core.context import Context, Due
from bot.core.due.outcome import Outcome
from engine.table.events import Settled
from storage.club import seasons
from storage.club.seasons import Season, Stage
from storage.core.due import Item

_DAY_SECONDS = 24 * 3600
FIRST = Due("first_season", GROUP, late_seconds=0)
"""The migration that brought seasons left one for each group that had played."""
END = Due("season_end", GROUP, late_seconds=3650 * _DAY_SECONDS)
CARD = Due("season_card", GROUP, late_seconds=31 * _DAY_SECONDS)
"""The key of both is the season."""


def await_first(context: Context, item: Item) -> None:
    _await(context, seasons.begin(context.tx, item.group_id, context.now), None)


def await_end(context: Context, table_id: int, _: Settled) -> None:
    """The card goes to the topic in which the season began.

    A closed season gets a hand only if the clock was put back. It then ends again, with a new card.
    """
    room = context.rooms.get(table_id)
    if room and not room.group.is_private:
        season = seasons.running_at(context.tx, room.group.id, context.now)
        if season.id and season.stage != Stage.AWAITED:
            _await(context, season, room.topic)


def close(context: Context, item: Item) -> None:
    """The season is found by its time, since a merge of two groups makes it anew."""
    season = seasons.running_at(context.tx, item.group_id, (item.at or context.now) - 1)
    if not season.id or season.stage == Stage.CLOSED:
        return
    if context.now < season.ends_at:
        _await(context, season, item.topic)
    else:
        seasons.close(context.tx, season)
        context.schedule(CARD, season.group_id, season.group_id, key=season.id, topic=item.topic)


def resend_card(context: Context, item: Item, outcome: Outcome) -> None:
    """A topic may not last a month. The card then goes to the forum's General topic."""
    if outcome is not Outcome.SENT and item.topic is not None:
        context.schedule(CARD, item.subject_id, item.group_id, key=item.key)


def end_early(context: Context, group_id: int, topic: int | None, actor: Actor) -> Season:
    season = seasons.cut_short(context.tx, _to_end(context, group_id, actor), context.now)
    _await(context, season, topic)
    return season


def end_early_if_confirmed(
    context: Context,
    group_id: int,
    topic: int | None,
    actor: Actor,
    season_id: int,
    confirmed: Question | None,
) -> Season | Question:
    if _to_end(context, group_id, actor).id != season_id:
        raise Declined("season-is-over")
    question = Question("confirm-end-season")
    return end_early(context, group_id, topic, actor) if confirmed == question else question


def _to_end(context: Context, group_id: int, actor: Actor) -> Season:
    if not actor.is_admin:
        raise Declined("season-admin-only")
    season = seasons.running_at(context.tx, group_id, context.now)
    if season.was_cut_short or not seasons.ranking(context.tx, [season.id]):
        raise Declined("season-has-no-play")
    return season


def _await(context: Context, season: Season, topic: int | None) -> None:
    seasons.mark_awaited(context.tx, season)
    group_id = season.group_id
    context.schedule(END, group_id, group_id, key=season.id, at=season.ends_at, topic=topic)
