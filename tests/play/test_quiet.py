"""The table moves in silence, and a phone sounds only for the person who is wanted."""

import pytest

from bot.app import MENUS
from tests.benchmarks.quiet import measure
from tests.evening import prompt_of


def loud(evening, chat):
    """The texts of all that has sounded in a chat, even if it is gone."""
    sends = (c for c in evening.telegram.calls if c.method.startswith("send") and c.status == 200)
    return [c.content.text.plain for c in sends if c.chat_id == chat.id and not c.message.silent]


async def choose(evening, person, buzz):
    panel = await evening.ask(person, "/settings", person.private)
    assert panel.button("✓ When late")
    await evening.tap(person, buzz, panel)
    assert panel.button(f"✓ {buzz}")


async def test_an_evening_of_slow_players_leaves_the_group_in_peace(evening):
    noise = await measure(evening, hands=3)
    assert noise.in_group <= 3
    assert 15 <= noise.soonest_seconds < 16


@pytest.mark.parametrize(
    ("buzz", "early", "late"), [("At once", 1, 1), ("When late", 0, 1), ("Never", 0, 0)]
)
async def test_each_chooses_when_to_be_buzzed_and_it_outlasts_a_restart(evening, buzz, early, late):
    await choose(evening, evening.bo, buzz)
    await evening.start()
    before = len(loud(evening, evening.bo.private))
    await evening.deal(2)
    await evening.wait(10)
    assert len(loud(evening, evening.bo.private)) - before == early
    await evening.wait(30)
    assert len(loud(evening, evening.bo.private)) - before == late
    assert len(loud(evening, evening.group)) == 1


async def test_a_choice_holds_at_once_at_a_table_where_one_sits(evening):
    await evening.deal(2)
    await choose(evening, evening.mei, "At once")
    await evening.tap(evening.mei, "Cards")
    await evening.play("Bet")
    assert not prompt_of(evening.mei).silent


async def test_a_late_player_with_no_private_chat_is_mentioned_once_and_briefly(evening):
    evening.bo.started = False
    await evening.deal(2)
    call = await evening.shows("Bo, it is your turn", seconds=16)
    assert (call.mentions, call.silent, evening.table.silent) == ([evening.bo.id], False, True)
    await evening.wait(20)
    await evening.play("Bet")
    assert call.deleted
    assert len(loud(evening, evening.group)) == 2


async def test_everyone_who_gets_a_seat_is_reached_five_at_a_time(evening):
    guests = [evening.telegram.person(f"Guest {n}", started=False) for n in range(6)]
    await evening.seat(6)
    for guest in guests:
        await evening.say(guest, "/join")
    await evening.tap(evening.mei, "More seats")
    await evening.wait(20)
    calls = [m.mentions for m in evening.group.messages if m.mentions and not m.silent]
    assert max(map(len, calls)) <= 5
    assert sorted(user for call in calls for user in call) == [guest.id for guest in guests]


async def test_a_private_chat_that_does_not_exist_is_not_tried_again_until_it_does(evening):
    bo = evening.bo
    bo.started = False
    await evening.deal(2)
    for number in range(2, 6):
        await evening.play("Fold")
        await evening.shows(f"Hand {number} ", seconds=20)
    assert sum(call.chat_id == bo.id for call in evening.telegram.calls) == 1
    await evening.say(bo, "Hi", bo.private)
    await evening.shows("hand 5", bo.private)


async def test_the_practice_tables_panel_is_one_tap_from_the_private_settings(evening):
    bo = evening.bo
    await evening.tap(bo, "Practice table", await evening.ask(bo, "/settings", bo.private))
    assert bo.private.messages[-1].button("Ante 10")


async def test_each_menu_has_at_most_ten_entries(evening):
    await evening.seat(1)
    sizes = {len(menu) for menu in evening.telegram.commands.values()}
    assert sizes == {len(MENUS.group), len(MENUS.private)}
    assert max(sizes) <= 10


async def test_a_kill_that_loses_where_someone_plays_costs_them_only_a_short_wait(evening):
    await evening.deal(2)
    await evening.play("Bet", "Call")
    await evening.crash()
    await evening.start()
    await evening.wait(8)
    assert prompt_of(evening.bo)
    await evening.play("Call", "Call")
    await evening.wait(8)
    assert prompt_of(evening.bo) is None
