"""The call that /nextgame asked for."""

from bot.club.calls import to_table
from bot.club.calls.due import Calling, Notice
from bot.club.next_game.actions import CALL, use_up
from bot.core.services import Services
from bot.locales import Words
from storage.club import reminders
from storage.core.due import Item
from storage.db.database import Transaction


def _notice(services: Services, tx: Transaction, item: Item, words: Words) -> Notice | None:
    """A table that has closed meanwhile, or at which they sit, leaves the request for the next."""
    asked, room = reminders.asked(tx, item.group_id), services.croupier.rooms.get(item.subject_id)
    if room is None or room.table.closed:
        return None
    whom = to_table.who_can_sit(room, asked)
    link = to_table.link_to(services, room, asked.get(item.key), words)
    return Notice(words.html("next-game-is-on"), whom, link)


CALLING = Calling(CALL, _notice, to_table.is_on_show, use_up)
