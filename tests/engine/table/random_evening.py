"""Random actions at a table, by people who mostly play and sometimes do anything at all."""

from engine.computer import Level
from engine.table import dealing, pacing, seating
from engine.table.setup import Setup
from tests.random_play import random_move, random_rules

PEOPLE = range(1, 16)


def random_setup(rng):
    rules = random_rules(rng, seats=rng.randint(2, 12))
    return Setup(rules, turn_seconds=45, rotate_every=rng.choice([0, 1, 3]))


def advance(table, rng):
    """Take the turn in the running hand, or deal."""
    running = table.running
    if running is None:
        return dealing.deal(table, dealing.Shuffle.by(rng))
    if dealing.plays_itself(running):
        return dealing.play_itself(table, running.turn, rng)
    move = random_move(rng, running.hand.betting)
    return dealing.play(table, running.players[move.seat], move.action, move.operand)


def random_action(table, wallets, rng):
    """The table after one action, which may raise a `Refusal`. A hand that ends is not yet paid."""
    person = rng.choice(PEOPLE)
    anyone = rng.choice([person, *(seat.player for seat in table.everyone)])
    amount = rng.choice([None, table.setup.min_buy_in, rng.randint(0, 300)])
    weights = {
        lambda: advance(table, rng): 40,
        lambda: seating.join(table, person, wallets[person], amount): 12,
        lambda: seating.rebuy(table, person, wallets[person], amount): 2,
        lambda: seating.add_computer(table, Level.EASY): 2,
        lambda: seating.set_away(table, person, rng.random() < 0.3): 3,
        lambda: seating.give_up_seat(table, anyone): 1,
        lambda: seating.dismiss(table, anyone): 1,
        lambda: seating.kick(table, anyone): 0.3,
        lambda: seating.readmit(table, person): 3,
        lambda: pacing.pause(table, person, now=1e9): 0.5,
        lambda: pacing.resume(table): 10,
        lambda: pacing.add_time(table, anyone, table.progress): 2,
        lambda: dealing.leave(table, person): 1,
        lambda: dealing.toggle_auto_call(table, person): 3,
        lambda: dealing.time_out(table, table.progress): 1,
        lambda: seating.set_up(table, random_setup(rng)): 1,
    }
    return rng.choices(list(weights), list(weights.values()))[0]()
