"""What all calls to a table share."""

from collections.abc import Iterable

from bot.core.services import Services
from bot.layout.screen import Button
from bot.locales import Words
from storage.core.due import Item
from storage.tables.rooms import Room

_SUPERGROUP_OFFSET = -(10**12)


def has_links(chat_id: int) -> bool:
    """Only a supergroup's messages have addresses."""
    return chat_id < _SUPERGROUP_OFFSET


def is_on_show(services: Services, item: Item) -> bool:
    """A call waits for the table to be in its chat, or to be gone."""
    room = services.croupier.rooms.get(item.subject_id)
    return room is None or room.table.closed or services.display.posted(room.id) is not None


def who_can_sit(room: Room, people: Iterable[int]) -> list[int]:
    """Nobody is called to a table at which they sit, or from which they were kicked."""
    return [p for p in people if not (room.table.find(p) or p in room.table.barred)]


def link_to(services: Services, room: Room, staying: int | None, words: Words) -> Button | None:
    """Each deal posts the table anew, so this leads to its topic, or to a message that stays."""
    table = services.display.posted(room.id)
    target = room.topic or staying or (table and table.message_id)
    if not (target and has_links(room.chat_id)):
        return None
    url = f"https://t.me/c/{_SUPERGROUP_OFFSET - room.chat_id}/{target}"
    return Button(words.text("button.go-to-table"), url=url)
