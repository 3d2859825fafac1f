"""What a commit publishes, with no Telegram around the croupier."""

import time
from functools import partial
from random import Random

import pytest

from bot.core.actor import Actor
from bot.core.answers import Declined
from bot.core.chats import Chat
from bot.core.croupier import Croupier
from bot.table.actions import moves, seats, tables, timed
from bot.tasks import monotonic
from engine.table.dealing import Shuffle
from engine.table.events import Departure, Unseated
from storage.core.people import Profile
from storage.db.database import open_database
from tests.engine.table.evening import SETUP

CHAT = Chat(-1, None, "Group", "en", SETUP)
MEI, BO = (Actor(Profile(user, name, None)) for user, name in ((11, "Mei"), (12, "Bo")))


@pytest.fixture
async def croupier(database_url):
    """Mei hosts table 1, and has dealt to herself and Bo. It is his turn."""
    async with open_database(database_url) as database:
        shuffle = partial(Shuffle.by(Random(0))._replace, cut=0)
        croupier = Croupier(database, time.time, shuffle, Random(0))
        croupier.heard = []
        croupier.subscribers.add(lambda commit: croupier.heard.extend(commit.events))
        await croupier.run(tables.open_table, CHAT, MEI)
        for actor in (MEI, BO):
            await croupier.run(seats.join, 1, actor, seats.BuyIn(), None)
        await croupier.run(tables.deal, 1, MEI, 0)
        yield croupier


async def test_commits_say_what_happened_in_order(croupier):
    await croupier.run(seats.kick, 1, MEI, 2)
    await croupier.run(tables.close, 1, MEI, tables.CONFIRM_CLOSE)
    await croupier.run(timed.time_out, 1, croupier.rooms.open(1).table.progress, 45, monotonic())
    assert [type(event).__name__ for event in croupier.heard] == [
        *("Opened", "Seated", "Seated", "Dealt", "Moved", "Settled"),
        *("Unseated", "Unseated", "Closed"),
    ]
    assert croupier.heard[-3:-1] == [
        Unseated(1, Departure.TABLE_CLOSED),
        Unseated(2, Departure.KICKED),
    ]


async def test_an_action_that_fails_halfway_changes_and_publishes_nothing(croupier):
    def fold_and_fail(context):
        moves.fold(context, 1, BO, 1, None)
        raise ZeroDivisionError

    before = croupier.rooms.open(1), len(croupier.heard)
    with pytest.raises(ZeroDivisionError):
        await croupier.run(fold_and_fail)
    assert (croupier.rooms.open(1), len(croupier.heard)) == before


async def test_a_subscriber_that_fails_harms_neither_the_action_nor_the_next_one(croupier, caplog):
    later = []
    croupier.subscribers.add(lambda commit: 1 / 0, later.append)
    room = await croupier.run(moves.fold, 1, BO, 1, None)
    assert [commit.room for commit in later] == [room]
    assert "ZeroDivisionError" in caplog.text


async def test_an_action_makes_its_own_check_of_permission(croupier):
    for action, *arguments in ((tables.close, None), (seats.kick, 1)):
        with pytest.raises(Declined, match="host-or-admin"):
            await croupier.run(action, 1, BO, *arguments)


async def test_an_action_that_needs_a_second_tap_says_so_by_its_result(croupier):
    question = await croupier.run(moves.fold, 1, MEI, 1, None)
    assert croupier.rooms.open(1).table.running
    assert (await croupier.run(moves.fold, 1, MEI, 1, question)).table.running is None
