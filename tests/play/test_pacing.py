"""A night has a shape: pauses, more time, a match and the last hands."""

import pytest

from tests.evening import prompt_of


@pytest.mark.parametrize("typed", ["/pause", "/暂停", "/pause dinner"])
async def test_a_pause_stops_every_clock_in_mid_hand_and_outlasts_a_restart(evening, typed):
    await evening.deal(3)
    await evening.say(evening.chen, "/join")
    await evening.say(evening.chen, "/sitout")
    await evening.say(evening.dan, typed)
    assert "Dan has paused the game. It goes on in 120 min" in evening.table.text
    assert "paused" in (await evening.tap(evening.bo, "Bet")).text
    await evening.wait(3600)
    await evening.start()
    await evening.wait(3500)
    assert "Dan has paused" in evening.table.text
    assert "Sitting out: Chen" in evening.table.text
    assert prompt_of(evening.bo) is None

    table = await evening.shows("Bo to play · ⏳", seconds=120)
    assert "45 s left" in table.text
    await evening.wait(40)
    assert (await evening.tap(evening.bo, "Bet")).text == "You paid 5."


async def test_anyone_seated_or_an_admin_resumes_and_each_pauses_once_a_hand(evening):
    await evening.say(evening.bo, "/newtable")
    for person in (evening.bo, evening.dan):
        await evening.say(person, "/join")
    await evening.tap(evening.bo, "Deal")
    assert "no seat" in (await evening.tap(evening.chen, "⏸")).text
    await evening.tap(evening.dan, "⏸")
    assert "Only those who are seated" in (await evening.tap(evening.chen, "Resume")).text
    await evening.tap(evening.bo, "Resume")
    assert "once a hand" in (await evening.tap(evening.dan, "⏸")).text
    await evening.tap(evening.bo, "⏸")
    await evening.say(evening.mei, "/继续")
    await evening.play("Fold")
    await evening.shows("Hand 2", seconds=20)
    assert "Paused" in (await evening.tap(evening.dan, "⏸")).text


async def test_a_pause_between_hands_holds_the_deal_for_the_minutes_asked(evening):
    await evening.deal(2)
    await evening.play("Fold")
    await evening.say(evening.bo, "/pause 10")
    assert "paused" in (await evening.ask(evening.mei, "/deal")).text
    await evening.wait(580)
    assert "Hand 1" in evening.table.text
    await evening.shows("Hand 2", seconds=40)


async def test_a_pause_stops_computer_players_and_ends_when_nobody_is_left(evening):
    await evening.seat(1)
    for text in ("/addbot", "/addbot"):
        await evening.say(evening.mei, text)
    evening.mei.say(evening.group, "/deal")
    await evening.say(evening.mei, "/pause")
    await evening.wait(60)
    assert (await evening.room()).table.running.hand.betting.history == ()
    await evening.say(evening.mei, "/leave")
    await evening.wait(120)
    assert len(await evening.hands()) == 1


@pytest.mark.parametrize("how", ["table", "prompt", "/time", "/加时"])
async def test_each_player_may_add_time_to_one_turn_a_hand(evening, how):
    await evening.deal(2)
    await evening.wait(15)
    if how.startswith("/"):
        await evening.say(evening.bo, how)
    else:
        message = evening.table if how == "table" else prompt_of(evening.bo)
        assert "45 s more" in (await evening.tap(evening.bo, "⏱", message)).text
    await evening.wait(68)
    await evening.play("Bet", "Call")
    assert "once a hand" in (await evening.ask(evening.bo, "/time")).text
    await evening.shows("Out of time: Bo", seconds=46)


async def test_an_added_time_runs_out_too(evening):
    await evening.deal(2)
    await evening.say(evening.bo, "/time")
    await evening.wait(85)
    assert evening.to_act is evening.bo
    await evening.shows("Out of time: Bo", seconds=6)


@pytest.mark.parametrize(
    ("typed", "last"), [("/last", 3), ("/最后三把", 3), ("/last 1", 1), ("/最后两把", 2)]
)
async def test_the_table_closes_after_the_last_hands_and_counts_them_down(evening, typed, last):
    await evening.deal(2)
    assert "Only the host" in (await evening.ask(evening.bo, typed)).text
    assert f"closes after hand {last}" in (await evening.ask(evening.mei, typed)).text
    for number in range(1, last + 1):
        table = await evening.shows(f"Hand {number} of {last} · round", seconds=20)
        left = last - number + 1
        assert (f"{left} hands left" if left > 1 else "This is the last hand") in table.text
        await evening.play("Fold")
    await evening.shows("That was the last hand")
    await evening.shows("Scorecard")
    assert len(await evening.hands()) == last


async def test_the_last_hands_can_be_taken_back_and_have_a_limit(evening):
    await evening.deal(2)
    assert "from 1 to 100" in (await evening.ask(evening.mei, "/last 101")).text
    await evening.say(evening.mei, "/last 1")
    assert "stays open" in (await evening.ask(evening.mei, "/last off")).text
    await evening.play("Fold")
    await evening.shows("Hand 2 · round", seconds=20)


async def test_a_match_has_a_set_number_of_hands_at_this_table_and_the_next(evening):
    await evening.seat(2)
    await evening.mei.tap_data(evening.table, "more:match_hands").answered()
    await evening.shows("5 hands to play", seconds=20)
    await evening.tap(evening.mei, "Deal")
    for number in range(1, 6):
        await evening.shows(f"Hand {number} of 5 · round", seconds=20)
        await evening.play("Fold")
    await evening.shows("That was the last hand")
    await evening.say(evening.bo, "/newtable")
    assert "5 hands to play" in evening.table.text


async def test_a_pause_takes_hours_and_says_what_is_wrong_with_a_time(evening):
    await evening.deal(2)
    for typed in ("/pause 0", "/pause 3h"):
        assert "from 1 to 120 minutes" in (await evening.ask(evening.bo, typed)).text
    assert "paused" not in evening.table.text
    await evening.say(evening.bo, "/pause 1h")
    assert "It goes on in 60 min" in evening.table.text


async def test_someone_seated_who_misses_the_last_hand_is_watching(evening):
    await evening.deal(2)
    await evening.say(evening.dan, "/join")
    assert "In next hand: Dan" in evening.table.text
    await evening.say(evening.mei, "/last 1")
    await evening.shows("Watching: Dan")
