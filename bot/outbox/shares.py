"""Sharing the token's 30 messages a second among the chats that are ready for one."""

import heapq
from collections import Counter
from itertools import count

from bot.outbox.jobs import Priority, Rank

SLOTS = 30
"""A call holds a slot until a second after Telegram has counted it."""
PRIVATE_SLOTS_AT_LEAST = 3
PRIVATE_SLOTS_AT_MOST = 20
"""What practice and private replies get when groups want more, and when groups want nothing."""
BULK_SLOTS_AT_MOST = 24
"""Bulk waits while so many slots are held, which keeps the rest at hand for play."""


def serves_a_group(chat_id: int, priority: Priority) -> bool:
    """Whether a job is for a group or its game. Anyone on Telegram can cause the other kind."""
    return chat_id < 0 or priority not in (Priority.PRACTICE, Priority.REPLY)


class _Ranking:
    """Chats by rank. A chat that leaves or moves stays in the heap until it reaches the top."""

    def __init__(self) -> None:
        self._entries: dict[int, tuple[Rank, int, int]] = {}
        self._heap: list[tuple[Rank, int, int]] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._entries)

    def put(self, chat_id: int, rank: Rank) -> None:
        if chat_id not in self._entries or self._entries[chat_id][0] != rank:
            self._entries[chat_id] = entry = rank, next(self._arrivals), chat_id
            heapq.heappush(self._heap, entry)
        if len(self._heap) > 2 * len(self._entries) + SLOTS:
            self._heap = sorted(self._entries.values())

    def remove(self, chat_id: int) -> None:
        self._entries.pop(chat_id, None)

    def first(self) -> int:
        while self._entries.get(self._heap[0][-1]) is not self._heap[0]:
            heapq.heappop(self._heap)
        return self._heap[0][-1]

    def is_all_bulk(self) -> bool:
        return self._entries[self.first()][0].priority is Priority.BULK


class Shares:
    """Groups go first, and the most urgent of them before the others."""

    def __init__(self) -> None:
        self.slots_held: Counter[bool] = Counter()
        """By whether the call serves a group."""
        self._ready = {True: _Ranking(), False: _Ranking()}

    @property
    def is_short(self) -> bool:
        """Whether some chat that is ready now may not get all that it wants."""
        return self.slots_held.total() + sum(map(len, self._ready.values())) >= SLOTS

    def offer(self, chat_id: int, rank: Rank) -> None:
        """A chat has a job that may go."""
        for_group = serves_a_group(chat_id, rank.priority)
        self._ready[for_group].put(chat_id, rank)
        self._ready[not for_group].remove(chat_id)

    def withdraw(self, chat_id: int) -> None:
        for ranking in self._ready.values():
            ranking.remove(chat_id)

    def next_chat(self) -> int | None:
        """The chat that gets the next slot, if one is free."""
        if self.slots_held.total() >= SLOTS:
            return None
        groups, private = self._ready[True], self._ready[False]
        is_play_waiting = bool(groups) and not groups.is_all_bulk()
        share = PRIVATE_SLOTS_AT_LEAST if is_play_waiting else PRIVATE_SLOTS_AT_MOST
        if private and self.slots_held[False] < share:
            return private.first()
        has_room = is_play_waiting or self.slots_held.total() < BULK_SLOTS_AT_MOST
        return groups.first() if groups and has_room else None
