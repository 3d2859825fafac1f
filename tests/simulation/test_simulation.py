"""A few simulations, and proof that the checker can fail. `make soak` runs many more."""

import pytest

from engine import views
from engine.table import dealing
from engine.table.money import HOUSE, Cause, Transfer, stack_of
from tests.simulation.world import simulate


@pytest.mark.parametrize("seed", range(3))
def test_nothing_is_lost_leaked_or_stuck(seed):
    report = simulate(seed, minutes=4)
    assert report.findings == [], f"seed {seed}"
    assert report.hands >= 10


def test_a_seed_replays_exactly():
    assert simulate(7, minutes=1) == simulate(7, minutes=1)


def test_a_double_payout_is_caught(monkeypatch):
    pay_out = dealing.pay_out

    def pay_twice(table, wallets):
        table = pay_out(table, wallets)
        if table.find(table.dealer) is None:
            return table
        pot = table.last.settlement.pot
        return table.pay(Transfer(HOUSE, stack_of(table.dealer), pot, Cause.BUY_IN))

    monkeypatch.setattr(dealing, "pay_out", pay_twice)
    assert any("but is due" in finding for finding in simulate(0, minutes=2).findings)


def test_a_leak_is_caught(monkeypatch):
    visible_seats = views.visible_seats

    def show_blind_folders_their_cards(hand, seat):
        is_over = hand.outcome and seat is not None
        return visible_seats(hand, seat) | ({seat} if is_over else set())

    monkeypatch.setattr(views, "visible_seats", show_blind_folders_their_cards)
    assert any("cards leaked" in finding for finding in simulate(0, minutes=2).findings)


def test_a_move_that_is_acknowledged_but_not_stored_is_caught(monkeypatch):
    play = dealing.play

    def raise_by_too_little(table, player, action, operand=0):
        least = table.running.hand.betting.rules.min_bet if table.running else 0
        return play(table, player, action, least if action == "raise" else operand)

    monkeypatch.setattr(dealing, "play", raise_by_too_little)
    assert any("and stored 0" in finding for finding in simulate(0, minutes=2).findings)
