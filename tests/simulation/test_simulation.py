"""A few simulations, and proof that the checker can fail. `make soak` runs many more."""

from math import inf

import pytest

from bot.layout import names
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES
from bot.outbox import Priority, jobs
from bot.table.display.table_message import TableMessage
from bot.table.screens import move_buttons
from engine import Action, views
from engine.table import dealing
from engine.table.money import HOUSE, Cause, Transfer, stack_of
from tests.simulation.trouble import Conditions
from tests.simulation.world import simulate


@pytest.mark.parametrize(
    ("seed", "minutes"),
    [(1, 6), (7, 3), (12, 1.5)],
    ids=["slow mode, 3 s a call", "forum", "strangers"],
)
def test_nothing_is_lost_leaked_or_stuck(seed, minutes):
    report = simulate(seed, minutes)
    assert report.findings == [], f"seed {seed}"
    assert report.hands >= 10
    assert len(report.waits) >= 5


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {DEFAULT_LANGUAGE}))
def test_telegrams_parser_finds_no_fault_in_another_language(language):
    report = simulate(3, 2, Conditions(fault_rate=0, crashes=False), language)
    assert report.misread == []
    assert report.hands >= 3


@pytest.mark.tooling
def test_a_seed_replays_exactly():
    assert simulate(2, minutes=1) == simulate(2, minutes=1)


@pytest.mark.tooling
def test_each_fault_of_chips_cards_names_and_labels_is_caught(monkeypatch):
    pay_out, visible_seats, drawn = dealing.pay_out, views.visible_seats, move_buttons._move

    def pay_twice(table, wallets):
        table = pay_out(table, wallets)
        if table.find(table.dealer) is None:
            return table
        pot = table.last.settlement.pot
        return table.pay(Transfer(HOUSE, stack_of(table.dealer), pot, Cause.BUY_IN))

    def show_blind_folders_their_cards(hand, seat):
        is_over = hand.outcome and seat is not None
        return visible_seats(hand, seat) | ({seat} if is_over else set())

    monkeypatch.setattr(dealing, "pay_out", pay_twice)
    monkeypatch.setattr(views, "visible_seats", show_blind_folders_their_cards)
    monkeypatch.setattr(names, "_short", lambda name, columns, suffix="": name + suffix)
    monkeypatch.setattr(move_buttons, "_move", lambda *move: drawn(*move)._replace(label="Pay 1"))
    findings = "\n".join(simulate(0, 1.5, Conditions()).findings)
    for finding in ("but is due", "cards leaked", "becomes a link", "was shown 1 for"):
        assert finding in findings


@pytest.mark.tooling
def test_a_move_that_is_acknowledged_but_not_stored_is_caught(monkeypatch):
    play = dealing.play

    def compare_with_another(table, player, action, operand=0):
        """The price is the same, so the bot's own check of it does not refuse the move."""
        if action is Action.COMPARE and (deal := table.running) and player in deal.players:
            rivals = deal.hand.betting.opponents(deal.players.index(player))
            operand = next((seat for seat in rivals if seat != operand), operand)
        return play(table, player, action, operand)

    monkeypatch.setattr(dealing, "play", compare_with_another)
    findings = simulate(1, 1.5, Conditions().calmed()).findings
    assert any("and stored 0" in finding for finding in findings)


@pytest.mark.tooling
def test_a_starved_reply_is_caught(monkeypatch):
    monkeypatch.setitem(jobs.PATIENCE_SECONDS, Priority.REPLY, inf)
    busy_forum = Conditions(fault_rate=0, crashes=False, forum=True)
    assert any("reply was starved" in finding for finding in simulate(0, 3.5, busy_forum).findings)


@pytest.mark.tooling
def test_a_seat_that_the_table_never_shows_is_caught(monkeypatch):
    monkeypatch.setattr(names, "_short", lambda name, columns, suffix="": "Someone" + suffix)
    calm = Conditions(fault_rate=0, crashes=False).calmed()
    assert any("seats was starved" in finding for finding in simulate(0, 1.5, calm).findings)


@pytest.mark.tooling
def test_a_second_live_table_is_caught(monkeypatch):
    monkeypatch.setattr(TableMessage, "sight", lambda self, message: None)
    lossy = Conditions(fault_rate=0, crashes=False, lost_sends=0.2)
    assert any("two live tables" in finding for finding in simulate(0, 2.5, lossy).findings)
