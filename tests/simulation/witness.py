"""A member of each group who checks, by asking and tapping, that the group is being served."""

import asyncio
import re
from functools import partial
from math import inf
from operator import attrgetter

from storage.tables import rooms
from tests.evening import is_table

NAME = "Zoe"
NAMED = re.compile(rf"{NAME}|(?:In next hand|Watching): .* \+\d")
"""A full table gives some of those who are not in the hand as a number."""
REPLY_SECONDS = 60
SEAT_SECONDS = 25
COPY_SECONDS = 15
"""For each table in the group. Only seconds in which Telegram and the bot are up count."""
REST_SECONDS = 20
RATION_SECONDS = 60
"""Beside a fast table one person is owed a reply a minute, so a wait counts from that one's end."""


class Witness:
    """`waits` holds how long she waited for each thing that she was in a position to judge."""

    def __init__(self, evening, party, trouble, tables_in_group):
        self.findings, self.waits = [], []
        self._evening, self._party, self._trouble = evening, party, trouble
        self._group, self._topic, self._tables = party.group, party.topic, tables_in_group
        self._person = evening.telegram.person(NAME, started=False)
        self._asked_at = -inf

    async def watch_service(self):
        while True:
            await asyncio.sleep(REST_SECONDS)
            if not self._group.slow_mode_seconds:  # There a reply waits for Telegram.
                await self._check_reply()
            await self._check_seat()

    async def watch_copies(self):
        """Where two tables stand for longer than a repost takes, tap both."""
        while True:
            before = self._copies()
            await asyncio.sleep(REST_SECONDS)
            copies = [table for table in self._copies() if table in before]
            if len(copies) > 1:
                for table in copies:
                    self._person.tap(table, "Leave")
                await self._expect(
                    "two live tables were tapped, and both stayed",
                    lambda copies=copies: sum(not table.deleted for table in copies) <= 1,
                    COPY_SECONDS,
                    sends=False,
                )

    async def _check_reply(self):
        early = max(self._asked_at + RATION_SECONDS - self._evening.telegram.now(), 0)
        asked = self._say("/balance")

        def is_answered():
            newer = (m for m in self._group.messages[-40:] if m.id > asked.id and not m.sender)
            ours = (m for m in newer if m.topic == self._topic and "Wallet" in m.text)
            return any(f"{NAME} ›" in m.text or is_to_her(m) for m in ours)

        def is_to_her(message):
            """Several answers to one person go as a reply to the last of their commands."""
            return message.reply_to and message.reply_to.sender is self._person

        await self._expect("a reply was starved", is_answered, REPLY_SECONDS + early / self._tables)

    async def _check_seat(self):
        def is_named():
            tables = self._copies()
            return not tables or any(NAMED.search(on_show.text) for on_show in tables)

        async def is_among(seats_of):
            stored = await self._evening.read(rooms.every)
            tables = ((room.table, room.player_of(self._person.id)) for room in stored)
            return any(table.find(player) in seats_of(table) for table, player in tables)

        is_seated = partial(is_among, attrgetter("seats"))
        is_queued = partial(is_among, attrgetter("waiting"))
        if not is_named():
            self._say("/join")
            finding = "a change of seats was starved"
            await self._expect(finding, is_named, SEAT_SECONDS, is_seated, is_queued)
        self._say("/leave")

    async def _expect(self, finding, is_done, seconds, is_owed=None, is_queued=None, *, sends=True):
        """`sends` says whether trouble with a send can hold this up.

        A crowded table leaves out its waiting list, so time on that list does not count.
        """
        group, trouble, waited, queued = self._group, self._trouble, 0, 0
        losses = trouble.losses(group, for_sends=sends)
        while not is_done():
            if waited > seconds * self._tables:
                if is_owed is None or await is_owed():
                    self.findings.append(f"{finding} in {group} at {self._evening.telegram.now()}")
                return
            if is_queued and await is_queued():
                waited, queued = 0, queued + 1
                if queued > seconds:
                    return
            await asyncio.sleep(1)
            waited += not trouble.is_on(group, for_sends=sends)
            if trouble.losses(group, for_sends=sends) != losses:
                return
        self.waits.append(waited)

    def _say(self, text):
        self._asked_at = self._evening.telegram.now()
        return self._person.say(self._group, text, topic=self._topic)

    def _copies(self):
        """Those that an upgrade left in the old chat are out of everyone's reach."""
        here = (m for m in self._group.messages if m.chat_id == self._group.id)
        return [message for message in here if message.topic == self._topic and is_table(message)]
