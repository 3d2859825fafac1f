"""Tables in every state that random play reaches, with the longest names, for tests of screens."""

from contextlib import suppress
from dataclasses import replace
from itertools import cycle

from engine import Action, Rules
from engine.computer import Level
from engine.refusal import Refusal
from engine.table import dealing, pacing, seating
from engine.table.earned import Achievement, Earned
from engine.table.setup import CHOICES, Setup
from engine.table.state import Table
from storage.core.groups import Group
from storage.core.people import Person
from storage.tables.rooms import Room

LONG_NAMES = (
    "W" * 40,
    "Alexandra Konstantinova",
    "Alexandra Kowalczyk",
    "欧阳司马诸葛上官东方西门",
    "𝓐𝓑𝓒𝓓𝓔𝓕𝓖𝓗𝓘𝓙𝓚𝓛𝓜𝓝𝓞𝓟",
    "🐼" * 20,
    "Жизнерадостный Шмель",
)
SHORT_NAMES = ("Mei", "Bo", "Dan", "Chen", "Lin", "Yan", "Wu", "Qi", "Ada", "Kai", "Noor", "Tao")
PEOPLE = 24


def room_of(table, language, names=LONG_NAMES):
    people = {
        n: Person(n, 100 + n, name, None) for n, name in zip(range(1, PEOPLE + 1), cycle(names))
    }
    return Room(1, Group(1, -1, None, "Friday night", language, {}, False), None, table, people)


def random_states(rng, seats, steps):
    """People come, go, pause, time out and show their cards, and the rules change."""
    table = Table(rng.randint(1, 3), Setup(Rules(seats=seats, ante=rng.choice([10, 500])), 45))
    yield table
    for player in range(1, seats + 1 + rng.choice([0, 0, 9])):
        table = seating.join(
            table, player, 10**7, rng.choice([20, 100]) * table.setup.rules.ante, hints=player % 3
        )
    for _ in range(steps):
        yield table
        with suppress(Refusal):
            table = _step(rng, replace(table, events=(), journal=()))
        if table.running and table.running.hand.outcome:
            table = dealing.pay_out(table, {})
            earned = [Earned(rng.choice(table.last.players), name) for name in Achievement]
            table = table.announce(rng.sample(earned, rng.choice([0, 0, 1, 3])))
        if table.closed:
            return


def _step(rng, table):
    roll, deal, player = rng.random(), table.running, rng.randint(1, PEOPLE)
    if table.pause and roll < 0.5:
        return pacing.resume(table)
    if roll < 0.3:
        return rng.choice(_asides(rng, table, player))()
    if deal is None:
        return dealing.deal(table, dealing.Shuffle.by(rng))
    if roll < 0.36:
        return dealing.time_out(table, deal.turn)
    legal = list(deal.hand.betting.legal_moves(deal.hand.betting.turn))
    action = rng.choice([*Action, Action.CALL, Action.COMPARE])
    move = rng.choice([move for move in legal if move.action is action] or legal)
    return dealing.play(table, deal.to_act, move.action, move.operand)


def _asides(rng, table, player):
    seated = rng.choice(table.seats).player if table.seats else player
    choice = rng.choice([name for name in CHOICES if name not in ("seats", "ante")])
    chosen = {choice: rng.choice(CHOICES[choice].steps), "rotate_every": rng.choice([0, 2])}
    show = (
        [lambda: dealing.show(table, rng.randrange(len(table.last.players)))] if table.last else []
    )
    return [
        *show * 4,
        *[lambda: dealing.toggle_auto_call(table, seated)] * 3,
        *[lambda: seating.join(table, player, 10**7)] * 2,
        *[lambda: seating.set_up(table, table.setup.choose(chosen))] * 2,
        *[lambda: seating.set_away(table, seated, False)] * 3,
        lambda: seating.set_away(table, seated, True) if seated > 0 else table,
        lambda: dealing.leave(table, seated),
        lambda: seating.kick(table, seated),
        lambda: seating.add_computer(table, Level.EASY),
        lambda: pacing.pause(table, seated, 0),
        lambda: pacing.end_after(table, rng.choice([4, 100])),
    ]
