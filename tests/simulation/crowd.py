"""People who play at random, from what Telegram shows them."""

import asyncio
from itertools import cycle, islice
from random import Random

from bot.layout.names import name_of
from bot.practice.lesson.screens import ASKED
from engine.rules import MAX_SEATS, MIN_PLAYERS
from engine.table.setup import STANDARD, Setup
from storage.core import groups
from tests.evening import NAMES, name_to_act, prompt_of, table_in
from tests.random_play import random_rules
from tests.telegram_parser import HOSTILE_NAMES, HOSTILE_TITLE
from tests.virtual_time import now

TURN_WEIGHTS = {"call": 3, "raise": 0.7, "compare": 1.5, "allin": 8, "fold": 3, "look": 3}
BETWEEN_HANDS = ("join", "deal", "back", "rebuy", "show", "more_seats")
COMMANDS = (
    *("/join", "/join 200", "/join 250", "/join", "/rebuy", "/rebuy 50", "/leave", "/deal"),
    *("/back", "/sitout", "/table", "/daily", "/balance", "/top", "/stats", "/history"),
    *("/addbot easy", "/addbot", "/kick", "/settings", "/join 0", "/rules", "hello"),
    *("/score", "/show", "/show", "/nextgame", "/nextgame", "/nextgame off"),
    *("/pause 1", "/resume", "/resume", "/resume", "/time", "/last 9", "/last off"),
    *("/unkick", "/unkick"),
    *("/schedule", "/schedule", "/schedule in 40 s UTC", "/schedule in 16 min UTC weekly"),
    *("/schedule move in 1 min", "/schedule off", "/schedule fri 8", "/schedule Asia/Taipei"),
    *("/top records", "/top seasons", "/top end", "/stats Mei"),
)
PRIVATE_COMMANDS = ("/history", "/stats", "/score", "/start cards", "/learn")
ADMINS_COMMANDS = ("/top end", "/schedule move in 1 min", "/schedule off")
FIRST_COMMAND = "/schedule in 45 s UTC"
PRACTISING = 0.2
"""The share of strangers who play. As many take the lesson."""
STRANGER_SECONDS = 240
"""How long a stranger stays, on average."""


def gather(telegram, seed, count, *, in_one_forum, languages):
    """Parties of friends with awkward names, each with a group of its own or with a topic."""
    parties, forum = [], None
    for number in range(count):
        rng = Random(f"{seed} {number}")
        names = rng.sample(["Mei", *HOSTILE_NAMES], rng.randint(MIN_PLAYERS, MAX_SEATS + 1))
        people = [
            telegram.person(name, language=language.lower(), started=rng.random() < 0.8)
            for name, language in zip(names, cycle(languages))
        ]
        if in_one_forum:
            forum = forum or telegram.group(HOSTILE_TITLE, people, forum=True)
            forum.admins[people[0].id] = people[0]
            parties.append(Party(rng, people, forum, forum.open_topic(f"Table {number}")))
        else:
            options = {"admins": people[:1], "supergroup": rng.random() < 0.5}
            parties.append(Party(rng, people, telegram.group(HOSTILE_TITLE, people, **options)))
    return parties


def choose_house_rules(tx, parties, language):
    """Give each group any mix of rules, and about as many seats as it has people."""
    for party in parties:
        rng, chat_id = party.rng, party.group.id
        seats = min(max(len(party.people) + rng.randint(-2, 1), MIN_PLAYERS), MAX_SEATS)
        drawn = Setup(random_rules(rng, seats), turn_seconds=1).choices
        choices = {name: drawn[name] for name in (*STANDARD, "seats")}
        choices |= rng.choice([{}, {"bet_limit": 10, "cap": 20}])
        group = groups.find(tx, chat_id) or groups.add(tx, chat_id)
        groups.save(tx, group._replace(choices=choices, language=language))


def _own_buttons(message):
    """All but the links."""
    return [button for button in message.buttons if button.data]


class Party:
    """The people around one table. `taps` is everything that they have tapped, and `typed` what
    they have typed at random, with the time and their id.
    """

    def __init__(self, rng, people, group, topic=None):
        self.rng, self.people, self.group, self.topic = rng, people, group, topic
        self.admin = people[0]
        self.taps, self.typed = [], []

    def say(self, person, text):
        person.say(self.group, text, topic=self.topic)

    async def play(self, restlessness):
        self.typed.append((now(), self.admin.id, FIRST_COMMAND))
        self.say(self.admin, FIRST_COMMAND)
        while True:
            await asyncio.sleep(self.rng.expovariate(1 / 1.5))
            if self.rng.random() < restlessness:
                self._do_anything(self.rng.choice(self.people))
            else:
                self._move_things_along()

    def _move_things_along(self):
        table, person = table_in(self.group, self.topic), self.rng.choice(self.people)
        prompted = [(p, prompt) for p in self.people if (prompt := prompt_of(p))]
        to_act = [p for p in self.people if name_of(p.name) == name_to_act(table)]
        if table is None:
            self.say(person, f"/newtable {self.rng.choice([1, 10, 10, 200])}")
        elif resume := [b.data for b in _own_buttons(table) if b.data.startswith("resume:")]:
            self._tap(person, table, resume[0])
        elif prompted and self.rng.random() < 0.7:
            self._take_turn(*self.rng.choice(prompted))
        elif to_act:
            self._take_turn(to_act[0], table)
        elif name_to_act(table) is None:
            wanted = [b for b in _own_buttons(table) if b.data.partition(":")[0] in BETWEEN_HANDS]
            self._tap(person, table, self.rng.choice(wanted).data)

    def _take_turn(self, person, message):
        moves = [b.data for b in _own_buttons(message) if b.data.partition(":")[0] in TURN_WEIGHTS]
        weights = [TURN_WEIGHTS[data.partition(":")[0]] for data in moves]
        self._tap(person, message, self.rng.choices(moves, weights)[0])

    def _do_anything(self, person):
        rng, chat = self.rng, self.rng.choice([self.group, self.group, person.private])
        roll = rng.random()
        if roll < 0.55:
            in_view = (m for m in chat.newest_first() if chat.is_private or m.topic == self.topic)
            for message in islice(in_view, rng.randrange(3), 8):
                buttons = [b.data for b in message.buttons if b.data and "lang" not in b.data]
                if buttons and "practice" not in buttons:
                    self._tap(person, message, rng.choice(buttons))
                    break
        elif roll < 0.62 and (game := self._newest_game()):
            self._tap(person, game, rng.choice(game.buttons[:3]).data)
        elif roll < 0.66:
            self.say(self.admin, rng.choice(ADMINS_COMMANDS))
        elif roll < 0.9:
            self.typed.append((now(), person.id, rng.choice(COMMANDS)))
            self.say(person, self.typed[-1][-1])
        elif roll < 0.93:
            person.say(person.private, rng.choice(PRIVATE_COMMANDS))
        elif roll < 0.95:
            person.block()
        elif roll < 0.97 and (table := table_in(self.group, self.topic)):
            self.group.delete(table)
            self.say(person, "/table")
        elif roll < 0.98:
            self.say(self.admin, "/close")
        elif not self.group.is_supergroup:
            self.group.upgrade(rng.choice([("old", "new"), ("new", "old"), ("new",)]))

    def _newest_game(self):
        here = (m for m in self.group.newest_first() if m.topic == self.topic and m.buttons)
        return next((m for m in here if (m.buttons[0].data or "").startswith("rsvp:")), None)

    def _tap(self, person, message, data):
        for _ in range(2 if self.rng.random() < 0.1 else 1):
            self.taps.append(person.tap_data(message, data))


class Stranger(Party):
    """Someone who belongs to no group, and practises, takes the lesson or asks for help."""

    def __init__(self, telegram, rng, language):
        person = telegram.person(NAMES[0], language=language.lower())
        super().__init__(rng, [person], person.private)

    async def play(self, restlessness):
        roll = self.rng.random()
        practises, learns = roll < PRACTISING, roll > 1 - PRACTISING
        leaves_at = now() + self.rng.expovariate(1 / STRANGER_SECONDS)
        while now() < leaves_at:
            await asyncio.sleep(self.rng.expovariate(1 / 10))
            table = table_in(self.group)
            if learns:
                self._learn()
            elif not practises or table is None:
                self.admin.say(self.group, "/practice" if practises else "/help")
            elif any(button.data.startswith("fold:") for button in table.buttons if button.data):
                self._take_turn(self.admin, table)

    def _learn(self):
        """Mostly tap what the lesson asks for, and begin again at its end."""
        lesson = next((m for m in self.group.newest_first() if m.buttons), None)
        steps = [b.data for b in lesson.buttons if b.data.startswith("lesson:")] if lesson else []
        if steps:
            weights = [20 if data.endswith(ASKED) else 1 for data in steps]
            self._tap(self.admin, lesson, self.rng.choices(steps, weights)[0])
        else:
            self.admin.say(self.group, "/learn")
