"""People who play at random, from what Telegram shows them, and trouble that befalls them."""

import asyncio
from itertools import islice

from bot.sandbox import Fault
from tests.evening import NAMES, board_in, name_to_act, prompt_of
from tests.virtual_time import now

TURN_WEIGHTS = {"call": 3, "raise": 0.7, "compare": 1.5, "allin": 8, "fold": 3, "look": 3}
COMMANDS = (
    *("/join", "/join 200", "/join 250", "/join", "/rebuy", "/rebuy 50", "/leave", "/deal"),
    *("/back", "/sitout", "/table", "/daily", "/balance", "/top", "/stats", "/history"),
    *("/addbot easy", "/addbot", "/kick", "/settings", "/join 0", "hello"),
    *("/score", "/show", "/show", "/nextgame", "/nextgame", "/nextgame off"),
)
RESTLESSNESS = 0.2
"""The share of actions that are anything but the sensible next move."""


class Party:
    """One group. `taps` is everything that its people have tapped, and `typed` what they
    have typed at random, with the time and their id.
    """

    def __init__(self, telegram, rng, number):
        self.telegram, self.rng = telegram, rng
        size = rng.randint(2, len(NAMES))
        self.people = [telegram.person(name, started=rng.random() < 0.8) for name in NAMES[:size]]
        self.admin = self.people[0]
        self.group = telegram.group(
            f"Group {number}", self.people, admins=[self.admin], supergroup=rng.random() < 0.5
        )
        self.taps, self.typed = [], []

    async def play(self):
        while True:
            await asyncio.sleep(self.rng.expovariate(1 / 1.5))
            if self.rng.random() < RESTLESSNESS:
                self._do_anything(self.rng.choice(self.people))
            else:
                self._move_things_along()

    def _move_things_along(self):
        board, person = board_in(self.group), self.rng.choice(self.people)
        prompted = [(p, prompt) for p in self.people if (prompt := prompt_of(p))]
        to_act = [p for p in self.people if p.name == name_to_act(board)]
        if board is None:
            person.say(self.group, f"/newtable {self.rng.choice([1, 10, 10, 200])}")
        elif prompted and self.rng.random() < 0.7:
            self._take_turn(*self.rng.choice(prompted))
        elif to_act:
            self._take_turn(to_act[0], board)
        elif name_to_act(board) is None:
            labels = ("Join", "Deal", "I'm back", "Rebuy", "Show")
            wanted = [button for button in board.buttons if button.text in labels]
            self._tap(person, board, self.rng.choice(wanted).data)

    def _take_turn(self, person, message):
        moves = [b.data for b in message.buttons if b.data.partition(":")[0] in TURN_WEIGHTS]
        weights = [TURN_WEIGHTS[data.partition(":")[0]] for data in moves]
        self._tap(person, message, self.rng.choices(moves, weights)[0])

    def _do_anything(self, person):
        rng, chat = self.rng, self.rng.choice([self.group, self.group, person.private])
        roll = rng.random()
        if roll < 0.55:
            for message in islice(chat.newest_first(), rng.randrange(3), 8):
                buttons = [b.data for b in message.buttons if b.data and "lang" not in b.data]
                if buttons and "practice" not in buttons:
                    self._tap(person, message, rng.choice(buttons))
                    break
        elif roll < 0.9:
            self.typed.append((now(), person.id, rng.choice(COMMANDS)))
            person.say(self.group, self.typed[-1][-1])
        elif roll < 0.93:
            person.say(person.private, rng.choice(["/history", "/stats", "/score", "/start cards"]))
        elif roll < 0.95:
            person.block()
        elif roll < 0.97 and (board := board_in(self.group)):
            self.group.delete(board)
            person.say(self.group, "/table")
        elif roll < 0.98:
            self.admin.say(self.group, "/close")
        elif not self.group.is_supergroup:
            self.group.upgrade(rng.choice([("old", "new"), ("new", "old"), ("new",)]))

    def _tap(self, person, message, data):
        for _ in range(2 if self.rng.random() < 0.1 else 1):
            self.taps.append(person.tap_data(message, data))


def random_fault(rng):
    """For `Telegram.interceptor`: now and then a call is throttled, fails or is lost."""
    faults = (
        Fault.too_many_requests(rng.randint(1, 40)),
        Fault.server_error(),
        Fault.timeout_before(),
        Fault.timeout_after(),
    )
    return lambda method, params: rng.choice(faults) if rng.random() < 0.01 else None


async def make_trouble(evening, rng, settings):
    """Crash the bot, cut the network, and deliver updates again, for ever."""
    telegram, earlier = evening.telegram, []
    while True:
        await asyncio.sleep(rng.expovariate(1 / 8))
        earlier = [*earlier[-5:], telegram.updates.last]
        roll = rng.random()
        if roll < 0.06:
            # Stop in the middle of some update's work, not only between two.
            await telegram.until(lambda: telegram.pending, None)
            await asyncio.sleep(rng.choice([0, 0.05, 0.05, 0.1]))
            for _ in range(rng.randrange(40)):
                await asyncio.sleep(0)
            await asyncio.shield(restart(evening, rng.uniform(0, 10), settings))
        elif roll < 0.08:
            telegram.offline = True
            await asyncio.sleep(rng.uniform(1, 60))
            telegram.offline = False
        elif update := rng.choice(earlier):
            telegram.redeliver(update)


async def restart(evening, seconds_down, settings):
    await evening.crash()
    await asyncio.sleep(seconds_down)
    evening.launch(**settings)
