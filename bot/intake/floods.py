"""Thinning out one person's flood of commands.

All chats share one queue of updates, and a batch must be committed before the next is fetched. So
every command in a backlog would cost every other group some time.
"""

from collections import defaultdict
from typing import Any

FIRST_KEPT, LAST_KEPT = 6, 2
"""Of one person's commands in a chat and a batch. The last say what they wanted in the end."""


def thinned(batch: list[dict[str, Any]]) -> list[dict[str, Any]]:
    places: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for place, update in enumerate(batch):
        match update.get("message"):
            case {"from": {"id": int(user)}, "chat": {"id": int(chat)}, "text": str(text)}:
                if text.startswith(("/", "／")):
                    places[chat, user].append(place)
    dropped = {place for theirs in places.values() for place in theirs[FIRST_KEPT:-LAST_KEPT]}
    return [update for place, update in enumerate(batch) if place not in dropped]
