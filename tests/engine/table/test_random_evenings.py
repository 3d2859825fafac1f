from collections import Counter
from contextlib import suppress
from dataclasses import replace
from random import Random

from engine import Refusal
from engine.table import dealing, pacing, seating
from engine.table.money import HOUSE, POT, Cause, Holder, is_computer, stack_of, wallet_of
from engine.table.state import Table
from tests.engine.table.random_evening import PEOPLE, advance, random_action, random_setup


class Evening:
    """A table beside books of its own, which only the journal changes."""

    def __init__(self, seed):
        self.seed, self.rng = seed, Random(seed)
        self.table = Table(1, random_setup(self.rng))
        self.start = {person: self.rng.choice([150, 400, 5000]) for person in PEOPLE}
        self.books = Counter({wallet_of(person): coins for person, coins in self.start.items()})
        self.causes = set()

    @property
    def wallets(self):
        return {person: self.books[wallet_of(person)] for person in PEOPLE}

    def accept(self, table):
        if table.running and table.running.hand.outcome:
            table = dealing.pay_out(table, self.wallets)
        for source, target, amount, cause, _ in table.journal:
            self.books[source] -= amount
            self.books[target] += amount
            self.causes.add(cause)
            assert amount > 0, self.seed
            assert source == HOUSE or self.books[source] >= 0, self.seed
        self.table = replace(table, journal=())
        self.check_chips()
        self.check_seats()

    def check_chips(self):
        table, running = self.table, self.table.running
        shown = Counter({stack_of(seat.player): seat.stack for seat in table.everyone})
        if running:
            shown[POT] = running.hand.betting.pot
            in_hand = [part.stack for part in running.hand.betting.players]
            assert in_hand == [table.seat(player).stack for player in running.players], self.seed
        booked = {a: n for a, n in self.books.items() if a.holder in (Holder.STACK, Holder.POT)}
        assert shown == Counter(booked), self.seed

    def check_seats(self):
        table = self.table
        assert len({seat.player for seat in table.everyone}) == len(table.everyone), self.seed
        free = table.setup.rules.seats - len(table.seats)
        assert free == 0 if table.waiting else free >= 0, self.seed
        assert sum(is_computer(seat.player) for seat in table.seats) <= 5, self.seed
        assert not any(is_computer(seat.player) or seat.away for seat in table.waiting), self.seed
        assert not set(table.barred) & set(table.staying), self.seed
        assert not (table.staying and table.host_wanted), self.seed
        assert table.staying or not table.pause, self.seed
        for seat in table.everyone:
            if not table.is_dealt_in(seat.player):
                assert (seat.leaving, seat.rebuy) == (False, 0), self.seed
                is_spare = is_computer(seat.player) or (seat.away and not table.is_held(seat))
                assert not (table.waiting and is_spare), self.seed

    def finish_hand(self):
        if self.table.pause:
            self.accept(pacing.resume(self.table))
        for _ in range(100):
            if self.table.running:
                self.accept(advance(self.table, self.rng))
        assert self.table.running is None, self.seed


def test_random_actions_conserve_chips_make_no_debt_and_never_stall():
    causes, hands = set(), 0
    for seed in range(40):
        evening = Evening(seed)
        for _ in range(250):
            with suppress(Refusal):
                evening.accept(random_action(evening.table, evening.wallets, evening.rng))
        evening.accept((seating.close if seed % 2 else dealing.abandon)(evening.table))
        evening.finish_hand()

        table = evening.table
        assert (table.closed, table.everyone) == (True, ()), seed
        gains = {person: evening.wallets[person] - evening.start[person] for person in PEOPLE}
        assert gains == {person: table.gains.get(person, 0) for person in PEOPLE}, seed
        assert sum(gains.values()) == -evening.books[HOUSE], seed
        causes |= evening.causes
        hands += table.hands_dealt
    assert causes == {
        Cause.BUY_IN,
        Cause.BET,
        Cause.POT,
        Cause.BONUS,
        Cause.REFUND,
        Cause.CASH_OUT,
        Cause.UNPLAYED,
    }
    assert hands > 300
