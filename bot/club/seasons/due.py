"""The card that a season leaves in its group."""

from functools import partial

from bot.club.seasons import actions, screens, standings
from bot.core.due.work import DueMessage, Letter, NotYet, Photo
from bot.core.services import Services
from bot.layout.screen import Screen
from bot.locales import words
from bot.outbox import Priority
from storage.club import seasons
from storage.core import groups
from storage.core.due import Item
from storage.db.database import Transaction
from storage.history import backlog


def _compose(services: Services, tx: Transaction, item: Item) -> Letter | None:
    if backlog.is_group_behind(tx, item.group_id, "ranked"):
        raise NotYet
    if (season := seasons.get(tx, item.key)) is None:
        return None
    language = words(groups.get(tx, season.group_id).language)
    ranking = standings.of_seasons(tx, language, [season], season.ends_at)
    if not ranking.rows:
        return None
    text = partial(screens.card_text, language, season, ranking)
    chart = Photo(partial(screens.card_picture, ranking), Screen(text(is_charted=True)))
    return Letter(Screen(text(is_charted=False)), chart)


CARD_MESSAGE = DueMessage(
    _compose, lambda services, item: Priority.BULK, on_tried=actions.resend_card
)
