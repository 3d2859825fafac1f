"""The real bot and the sandbox in one process, under the fake clock, and ways to play there."""

import asyncio
import re
from contextlib import suppress
from functools import partial
from random import Random
from unittest.mock import patch

from telegram.error import NetworkError

from bot.app import serve
from bot.config.settings import Settings
from bot.sandbox import DirectRequest, Telegram
from engine import DECK, parse_cards
from engine.table.dealing import Shuffle
from storage import audit
from storage.db.database import Database, open_reader
from storage.db.errors import Unavailable
from storage.tables import rooms
from tests.virtual_time import now

NAMES = ("Mei", "Bo", "Dan", "Chen", "Lin", "Yan", "Wu", "Qi")
CARD = re.compile(r"(?:10|[2-9JQKA])[♠♥♣♦]")
LATENCY_SECONDS = 0.1
PATIENCE_SECONDS = 12
DELIBERATE_SECONDS = 1.7
"""One person's taps are so far apart, unless a test is about double taps."""


class StackedDeck:
    """Shuffles to give the hands that a test asks for, or else at random. The first seat deals."""

    def __init__(self):
        self._rng = Random(0)
        self._decks = []

    def arrange(self, *hands):
        """The next deal's hands, starting with the dealer's."""
        self._decks.append([c for row in zip(*map(parse_cards, hands), strict=True) for c in row])

    def __call__(self):
        deck = self._decks.pop(0) if self._decks else self._rng.sample(DECK, len(DECK))
        return Shuffle(deck, cut=0)


class Wire(DirectRequest):
    """A connection that a crash can cut."""

    is_cut = False

    async def do_request(self, *arguments, **options):
        if self.is_cut:
            raise NetworkError("The process is dead")
        return await super().do_request(*arguments, **options)


def is_table(message):
    return any((button.data or "").startswith("leave:") for button in message.buttons)


def table_in(chat, topic=None):
    """The newest message that shows an open table."""
    for message in chat.newest_first():
        if is_table(message) and message.topic == topic:
            return message
    return None


def prompt_of(person):
    """The private message that holds the buttons of a person's turn."""
    newest = (m for m, _ in zip(person.private.newest_first(), range(4), strict=False))
    return next((message for message in newest if message.text.startswith("▶")), None)


def name_to_act(table):
    found = re.search(r"^▶ (?!Your turn)(.+?) · ", table.text, re.MULTILINE) if table else None
    return found and found[1]


class Evening:
    """A bot, eight friends and their group, in which Mei is the admin."""

    def __init__(self, database_url, rng=None):
        self.telegram = Telegram(now=now)
        self.database_url = database_url
        self.deck = partial(Shuffle.by, rng) if rng else StackedDeck()
        self._rng = rng or Random(0)
        self.people = [self.telegram.person(name, username=name.lower()) for name in NAMES]
        self.mei, self.bo, self.dan, self.chen, *_ = self.people
        self.group = self.new_group()
        self.bot = self._outbox = None
        self.crashed_at = []
        self.clock_error = 0
        """How far the bot's wall clock is ahead."""
        self._tapped_at = {}
        self.wire = Wire(self.telegram, latency_seconds=LATENCY_SECONDS)

    def new_group(self, title="Friday night", **options):
        return self.telegram.group(title, self.people, admins=[self.mei], **options)

    # The bot's process.

    def launch(self, **settings):
        token = self.telegram.token
        chosen = Settings.model_construct(
            bot_token=token, database_url=self.database_url, **settings
        )
        self.wire = Wire(self.telegram, latency_seconds=self.wire.latency_seconds)
        given = {"request": self.wire, "shuffle": self.deck, "rng": self._rng}
        self.bot = asyncio.create_task(
            serve(chosen, now=lambda: now() + self.clock_error, watch=self._watch, **given)
        )

    def _watch(self, outbox):
        self._outbox = outbox

    async def start(self, **settings):
        await self.stop()
        self.launch(**settings)
        await self.wait(1)

    async def stop(self):
        if self.bot:
            bot, self.bot = self.bot, None
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot

    async def crash(self):
        """End the bot as kill -9 would: it sends nothing more, and stores nothing more."""
        self.wire.is_cut = True
        self.crashed_at.append(now())
        with patch.object(Database, "write", side_effect=Unavailable("The process is dead")):
            await self.stop()

    async def wait(self, seconds):
        """Let time pass on the fake clock."""
        await asyncio.sleep(seconds)
        if self.bot and self.bot.done():
            self.bot.result()

    async def settled(self):
        """Wait until the bot has handled every update and sent all that follows from them.

        A bot that is kept from that is left to it, for the test to look at.
        """
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while self.telegram.pending or not (self._outbox and self._outbox.is_idle):
                    await self.wait(LATENCY_SECONDS)
        await self.wait(LATENCY_SECONDS)  # Deletions go beside the outbox.

    def set_latency(self, seconds):
        """From now on, each call's round trip takes this long."""
        self.wire.latency_seconds = seconds

    def fail(self, fault, times, method=None, chat=None):
        """The next few calls fail: of one method, or to one chat, if either is given."""
        faults = [fault] * times

        def intercept(called, params):
            is_hit = method in (None, called) and (not chat or params.get("chat_id") == chat.id)
            return faults.pop() if faults and is_hit else None

        self.telegram.interceptor = intercept

    # What people see.

    @property
    def table(self):
        return table_in(self.group)

    @property
    def to_act(self):
        return next(person for person in self.people if person.name == name_to_act(self.table))

    def cards_of(self, person):
        """The private message that shows a person's newest hand."""
        return next(m for m in person.private.newest_first() if " · hand " in m.text)

    async def shows(self, text, chat=None, seconds=12):
        """The bot's newest message that holds `text`, once there is one."""
        chat = chat or self.group

        def find():
            return next((m for m in chat.newest_first() if not m.sender and text in m.text), None)

        try:
            return await chat.until(find, seconds)
        except TimeoutError:
            seen = [message.text for message in chat.messages[-4:]]
            raise AssertionError(f"{text!r} did not appear. The chat ends with {seen}") from None

    # What people do.

    async def say(self, person, text, chat=None, **options):
        """Type something, and wait until the chats show what it did."""
        message = person.say(chat or self.group, text, **options)
        await self.settled()
        return message

    async def ask(self, person, text, chat=None, **options):
        """Type something, and give the bot's next new message that is not the table."""
        chat = chat or self.group
        asked = person.say(chat, text, **options)

        def reply():
            newer = chat.messages[chat.messages.index(asked) + 1 :]
            newer = [message for message in newer if message.reply_to in (asked, None)]
            return next(
                (m for m in newer if not m.sender and m is not table_in(chat, m.topic)), None
            )

        return await chat.until(reply, 30)

    async def tap(self, person, label, message=None):
        """Tap a button, by default on the table, and give the answer once the table shows it."""
        await self.wait(self._tapped_at.get(person, 0) + DELIBERATE_SECONDS - now())
        answer = await person.tap(message or self.table, label).answered()
        self._tapped_at[person] = now()
        await self.settled()
        return answer

    async def menu(self, person, label):
        """Open the menu More or Host from the table, and give it."""
        before = self.group.messages[-1].id
        await self.tap(person, label)
        return next(m for m in self.group.newest_first() if m.id > before and not is_table(m))

    async def set_up(self, *choices):
        """Mei taps the settings' buttons that have this data."""
        panel = await self.ask(self.mei, "/settings")
        for data in choices:
            await self.mei.tap_data(panel, data).answered()
        await self.settled()

    async def seat(self, count, command="/newtable", buy_in=""):
        """Mei opens a table, and the first `count` friends sit down."""
        await self.say(self.mei, command)
        for person in self.people[:count]:
            person.say(self.group, f"/join {buy_in}")
        await self.settled()

    async def deal(self, count, *hands, **options):
        """Seat friends and deal, with Mei as the dealer. `hands` begin with hers."""
        await self.seat(count, **options)
        if hands:
            self.deck.arrange(*hands)
        await self.tap(self.mei, "Deal")

    async def play(self, *labels):
        """Each button is tapped by whoever's turn it is."""
        for label in labels:
            await self.tap(self.to_act, label)

    # The books.

    async def read(self, work):
        async with open_reader(self.database_url, current=False) as reader:
            return await reader.read(work)

    async def room(self):
        return (await self.read(rooms.every))[-1]

    async def problems(self):
        return await self.read(lambda tx: list(audit.problems(tx)))

    async def hands(self):
        return await self.read(lambda tx: list(audit.export(tx)))

    async def coins(self, person):
        """A person's wallet, as /balance tells it."""
        reply = await self.ask(person, "/balance")
        return int(re.search(r"[\d,]+", reply.text)[0].replace(",", ""))
