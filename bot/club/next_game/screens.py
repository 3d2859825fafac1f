"""/nextgame: the one message that calls someone to a new table."""

from bot.layout.screen import Button, Screen
from bot.table.screens.scene import Scene

_SUPERGROUP_OFFSET = -(10**12)


def reminder_screen(scene: Scene, chat_id: int, message_id: int | None) -> Screen:
    """With a link to the table's message, which only a supergroup's messages have."""
    words, rows = scene.words, []
    if message_id and chat_id < _SUPERGROUP_OFFSET:
        url = f"https://t.me/c/{_SUPERGROUP_OFFSET - chat_id}/{message_id}"
        rows = [[Button(words.text("button.go-to-table"), url=url)]]
    return Screen(words.html("next-game-is-on", title=scene.title), rows)
