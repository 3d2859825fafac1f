"""Sending a hand's picture, after the table's own news of that hand."""

from functools import partial

from bot.club.moments.screens import moment_screen, picture_of
from bot.core.due.work import DueMessage, Letter, Photo
from bot.core.services import Services
from bot.locales import words
from bot.outbox import Priority
from bot.table.screens.scene import past_of
from engine.evening.moments import Moment
from storage.core.due import Item
from storage.db.database import Transaction
from storage.history import evenings, hands, scorecards


def _compose(services: Services, tx: Transaction, item: Item) -> Letter | None:
    evening = evenings.get(tx, item.subject_id)
    stored = hands.latest_at_table(tx, item.subject_id, item.key, 1)
    if not (evening and stored):
        return None
    card = scorecards.of(tx, evening)
    language = words(card.group.language)
    hand = past_of(stored[0], {person.id: person for person in card.people}, language, None)
    screen = moment_screen(language, hand.deal, hand.names, Moment(item.data["moment"]))
    return Letter(screen, Photo(partial(picture_of, hand.deal), screen))


def _priority(services: Services, item: Item) -> Priority | None:
    """Once the table has closed, the picture takes the place that the table had."""
    room = services.croupier.rooms.get(item.subject_id)
    if room and not services.display.has_told(room.id, item.key):
        return None
    return Priority.PICTURE if room and not room.table.closed else Priority.TABLE


def _move_table_below(services: Services, item: Item) -> None:
    room = services.croupier.rooms.get(item.subject_id)
    if room and room.table.running:  # Between hands, the next deal moves the table anyway.
        services.display.move_down(room.id)


PICTURE_MESSAGE = DueMessage(_compose, _priority, is_kept_up=True, on_sent=_move_table_below)
