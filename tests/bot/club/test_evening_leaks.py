"""Change the cards that the table did not see, and all that an evening leaves stays the same."""

from dataclasses import replace
from random import Random

import pytest

from bot.club.evenings import scorecard
from bot.club.moments import screens as moments
from bot.club.moments.actions import PICTURE, consider
from bot.core.context import Context
from bot.core.room_index import RoomIndex
from bot.locales import words
from bot.table.actions.showing import celebrate
from bot.table.screens.achievements import announcements
from bot.table.screens.scene import scene_of
from engine import Rules, View
from engine.table.events import Settled
from engine.table.setup import Setup
from engine.table.state import Table
from storage.club import achievements
from storage.core import due, groups, people
from storage.core.people import Profile
from storage.db.database import open_database
from storage.history import evenings, hands, scorecards
from storage.tables import rooms
from tests.bot.table.test_leaks import deal_of, twin_of
from tests.random_play import random_hand

HANDS_AN_EVENING = 12


@pytest.fixture(scope="module")
def evenings_and_twins():
    rng = Random(0)
    finished = (random_hand(rng)[-1] for _ in range(120))
    pairs = [(hand, twin) for hand in finished if (twin := twin_of(hand, None, rng))]
    starts = range(0, len(pairs), HANDS_AN_EVENING)
    return [list(zip(*pairs[at : at + HANDS_AN_EVENING], strict=True)) for at in starts]


def left_behind(tx, chat_id, played):
    """All that the group is told of an evening with these hands, by kind."""
    group, english = groups.add(tx, chat_id), words("en")
    everyone = {n: people.meet(tx, Profile(n, f"Player {n}", None)) for n in range(1, 13)}
    room = replace(rooms.create(tx, group, None, Table(None, Setup(Rules(), 45))), people=everyone)
    context, told = Context(tx, 1e9, RoomIndex(), None, None), {"moments": [], "announced": []}
    for number, hand in enumerate(played, 1):
        deal = replace(deal_of(hand), number=number)
        hands.add(tx, room, deal, context.now)
        table = celebrate(context, room, replace(room.table, last=deal))
        scene = scene_of(replace(room, table=table))
        last, names = scene.table.last, scene.names
        if last.announced:
            told["announced"].append(announcements(english, last.announced, names))
        context.put(replace(room, table=table))
        consider(context, room.id, Settled(number))
        for item in due.ready(tx, [PICTURE.name], context.now):
            due.finish(tx, item)
            caption = moments.moment_screen(english, last, names, item.data["moment"])
            told["moments"].append((caption, moments.picture_of(last)))
    evening = evenings.get(tx, room.id)
    card, course = scorecards.of(tx, evening), evenings.course(tx, evening)
    return told | {
        "scorecard": [
            scorecard.scorecard_caption(english, card),
            scorecard.scorecard_text(english, card),
            scorecard.scorecard_picture(card.evening.scores, course),
        ],
        "held": [achievements.held(tx, group.id, person) for person in everyone],
    }


@pytest.fixture
async def both_told(database_url, evenings_and_twins, monkeypatch):
    """The pictures are pure, so what they are given stands for them."""
    monkeypatch.setattr(moments, "moment_picture", lambda *given: given)
    monkeypatch.setattr(scorecard, "scorecard_chart", lambda *given: given)

    def tell(tx):
        return [
            (left_behind(tx, -2 * n - 1, real), left_behind(tx, -2 * n - 2, twins))
            for n, (real, twins) in enumerate(evenings_and_twins)
        ]

    async with open_database(database_url) as database:
        yield lambda: database.write(tell)


async def test_scorecards_titles_pictures_and_achievements_come_from_public_cards(both_told):
    told = await both_told()
    assert [real for real, _ in told] == [twin for _, twin in told]
    assert sum(len(real["moments"]) for real, _ in told) >= 5
    assert sum(len(real["announced"]) for real, _ in told) >= 20
    assert any("Compare king" in real["scorecard"][0] for real, _ in told)


async def test_an_evening_that_saw_every_card_would_be_caught(both_told, monkeypatch):
    monkeypatch.setattr(
        "engine.evening.finished.view", lambda hand: View(hand.betting, None, hand.cards)
    )
    told = await both_told()
    differing = {kind for real, twin in told for kind in real if real[kind] != twin[kind]}
    assert differing == {"moments", "announced", "scorecard", "held"}
