"""The private message that /nextgame asked for."""

from bot.club.next_game.actions import use_up
from bot.club.next_game.screens import reminder_screen
from bot.core.due.work import DueMessage, Letter
from bot.core.services import Services
from bot.outbox import Priority
from bot.table.screens.scene import scene_of
from storage.club import reminders
from storage.core.due import Item


async def _compose(services: Services, item: Item) -> Letter | None:
    """A table that has closed meanwhile, or at which they sit, leaves the request for the next."""
    asked = await services.database.read(lambda tx: reminders.asked(tx, item.group_id))
    room = services.croupier.rooms.get(item.subject_id)
    if room is None or room.table.closed or room.table.find(item.key) or item.key not in asked:
        return None
    table = services.display.posted(room.id)
    screen = reminder_screen(scene_of(room), room.chat_id, table.message_id if table else None)
    return Letter(screen, is_loud=True)


CALL_MESSAGE = DueMessage(_compose, lambda services, item: Priority.REPLY, on_tried=use_up)
