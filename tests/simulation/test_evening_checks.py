"""Proof that the checks of scorecards, pictures, achievements, Show and /nextgame can fail."""

from dataclasses import replace

import pytest

from bot.club.evenings import scorecard
from bot.club.moments import actions as moments
from bot.table.actions import seats, showing
from engine.evening.moments import Moment
from engine.table.earned import Achievement, Earned
from storage.club import achievements, games, reminders
from storage.core import people
from storage.history import evenings, hands
from tests.simulation.trouble import Conditions
from tests.simulation.world import simulate


@pytest.mark.tooling
def test_each_planted_fault_is_caught(monkeypatch):
    signed, add_hand, sit = scorecard.signed, hands.add, seats.join

    def show_unasked(tx, room, deal, now):
        shown = deal.hand.show(deal.settlement.winner)
        add_hand(tx, room, replace(deal, hand=shown), now)

    def everyone_is_in(tx):
        return dict.fromkeys(people.by_id(tx, range(1, 30)), games.Answer.IN)

    def call_everyone(context, room_id, *order):
        for person in people.by_id(context.tx, range(1, 30)):
            reminders.add(context.tx, context.rooms.open(room_id).group.id, person)
        return sit(context, room_id, *order)

    monkeypatch.setattr(scorecard, "signed", lambda net: signed(net + 1))
    monkeypatch.setattr(moments, "moment_of", lambda hand, _: hand.cards and Moment.RARE_HAND)
    monkeypatch.setattr(evenings, "mark_pictured", lambda *_: None)
    monkeypatch.setattr(
        showing, "earned_in", lambda hand, _: [Earned(min(hand.players), Achievement.BLUFF)]
    )
    monkeypatch.setattr(achievements, "grant", lambda tx, group_id, earned: list(earned))
    monkeypatch.setattr(games, "answers_to", lambda tx, game_id: everyone_is_in(tx))
    monkeypatch.setattr(hands, "add", show_unasked)
    monkeypatch.setattr(seats, "join", call_everyone)
    findings = "\n".join(simulate(0, 3, Conditions()).findings)
    for finding in (
        "and no table had",
        "had no scorecard",
        "had pictures of hands",
        "was announced in hands",
        "never asked for that",
        "without having asked",
        "never said that they would come",
    ):
        assert finding in findings
