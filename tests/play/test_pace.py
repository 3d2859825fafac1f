"""The pace of play within Telegram's limits. The clock is fake, so the figures never vary."""

import pytest

from tests.evening import name_to_act
from tests.pace import measure


@pytest.mark.parametrize("flood", [False, True], ids=["quiet", "flooded"])
async def test_fast_players_in_the_group(evening, flood):
    pace = await measure(evening, flood=flood)
    assert pace.moves_a_minute >= 16
    assert pace.longest_lag_seconds <= (7 if flood else 4)
    assert pace.group_calls_a_move <= 1
    assert pace.too_many_requests == 0
    assert pace.replies <= 6


async def test_players_who_think_see_their_moves_at_once(evening):
    assert (await measure(evening, think_seconds=4)).shown_at_once >= 0.9


async def test_fast_players_in_their_private_chats(evening):
    pace = await measure(evening, from_prompts=True)
    assert pace.moves_a_minute >= 40
    assert pace.longest_lag_seconds <= 4


async def test_a_flood_of_commands_gets_a_few_replies_and_leaves_others_theirs(evening):
    for number in range(100):
        evening.bo.say(evening.group, ("/help", "/rules", f"/newtable {number}.5")[number % 3])
        await evening.wait(0.6)
    assert "Wallet" in (await evening.ask(evening.dan, "/balance")).text
    await evening.wait(120)
    assert sum(call.method == "sendMessage" for call in evening.telegram.calls) <= 8


async def test_the_table_goes_before_replies(evening):
    await evening.deal(2)
    for person in evening.people:
        person.say(evening.group, "/help")
        person.say(evening.group, "/rules")
    await evening.wait(9)
    evening.bo.tap(evening.table, "Bet")
    await evening.shows("Bo bet 5", seconds=0.5)


async def test_a_reply_that_a_fast_hand_leaves_no_room_for_comes_after_it(evening):
    await evening.deal(2)
    for number, label in enumerate(["Bet", *["Call"] * 19, "Fold"]):
        person = evening.to_act
        person.tap(evening.table, label)
        if number == 2:
            evening.dan.say(evening.group, "/rules")
        await evening.group.until(lambda p=person: name_to_act(evening.table) != p.name)
    await evening.shows("Hands, from high to low")
