"""The scorecard that a table leaves in its chat."""

from functools import partial

from bot.club.evenings import scorecard
from bot.club.seasons import standings
from bot.club.seasons.screens import news_lines
from bot.core.commits import TABLE
from bot.core.context import Context, Due
from bot.core.due.work import DueMessage, Letter, NotYet, Photo
from bot.core.services import Services
from bot.layout.screen import Screen
from bot.locales import words
from bot.outbox import Priority
from engine.table.events import Closed, Showed
from storage.core.due import Item
from storage.db.database import Transaction
from storage.history import backlog, evenings, scorecards

SCORECARD = Due("scorecard", TABLE, late_seconds=7 * 24 * 3600)


def owe_scorecard(context: Context, table_id: int, _: Closed) -> None:
    room = context.rooms.get(table_id)
    if room and room.table.gains:
        context.schedule(SCORECARD, table_id, room.group.id, topic=room.topic)


def count_shown(context: Context, table_id: int, _: Showed) -> None:
    """The final hand can be shown when the scorecard is out already."""
    context.redraw(SCORECARD, table_id)


def _compose(services: Services, tx: Transaction, item: Item) -> Letter | None:
    if any(backlog.is_behind(tx, item.subject_id, name) for name in ("evenings", "ranked")):
        raise NotYet
    if (evening := evenings.get(tx, item.subject_id)) is None:
        return None
    card, course = scorecards.of(tx, evening), evenings.course(tx, evening)
    language = words(card.group.language)
    rows = scorecard.scorecard_rows(language, card)
    news = standings.after_table(tx, language, evening.group_id, evening.id, services.now())
    season = news_lines(language, news)
    caption = Screen(scorecard.scorecard_caption(language, card, season), rows)
    chart = Photo(partial(scorecard.scorecard_picture, evening.scores, course), caption)
    return Letter(Screen(scorecard.scorecard_text(language, card, season), rows), chart)


def _priority(services: Services, item: Item) -> Priority | None:
    """It follows the news that the table has closed."""
    room = services.croupier.rooms.get(item.subject_id)
    return None if room and not services.display.has_closed(room.id) else Priority.TABLE


SCORECARD_MESSAGE = DueMessage(_compose, _priority, is_kept_up=True)
