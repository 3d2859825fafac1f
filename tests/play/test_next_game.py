"""/nextgame: one private message, once."""

import pytest

from bot.sandbox import Fault
from tests.databases import run_sql


def calls_to(person):
    return [message for message in person.private.messages if "new game" in message.text]


async def next_game(evening, seated=1):
    """A table opens, people sit down, and it closes again."""
    await evening.seat(seated)
    await evening.wait(10)
    await evening.say(evening.mei, "/close")
    await evening.wait(10)


async def test_one_message_comes_when_someone_sits_down_at_a_new_table(evening):
    dan = evening.dan
    await evening.seat(1)
    for command in ("/下次叫我", "/nextgame"):
        assert "one private message" in (await evening.ask(dan, command)).text
    await evening.say(evening.bo, "/join")
    await evening.say(evening.mei, "/close")
    await evening.start()
    await evening.say(evening.mei, "/newtable")
    await evening.say(evening.mei, "/addbot")
    assert calls_to(dan) == []
    await evening.say(evening.bo, "/join")
    (call,) = calls_to(dan)
    assert "Friday night" in call.text
    asked = next(m for m in evening.group.messages if m.text == "/nextgame")
    assert call.buttons[0].url == f"https://t.me/c/{str(evening.group.id)[4:]}/{asked.id}"
    await evening.say(evening.mei, "/join")
    await evening.say(evening.mei, "/close")
    await next_game(evening)
    assert calls_to(dan) == [call]


async def test_the_scorecards_button_asks_too_but_whoever_sits_down_first_is_not_called(evening):
    await evening.deal(2)
    await evening.play("Fold")
    await evening.say(evening.mei, "/close")
    card = await evening.shows("🏁")
    for person in (evening.mei, evening.dan):
        assert "one private message" in (await evening.tap(person, "Remind me", card)).text
    await next_game(evening)
    assert (len(calls_to(evening.mei)), len(calls_to(evening.dan))) == (0, 1)
    assert await run_sql(evening.database_url, "SELECT * FROM reminders") == []


async def test_a_game_in_another_group_calls_nobody(evening):
    await evening.say(evening.dan, "/nextgame", evening.new_group("Work"))
    await next_game(evening)
    assert calls_to(evening.dan) == []


@pytest.mark.parametrize("how", ["left", "forgotten", "/nextgame OFF", "/下次叫我 取消"])
async def test_nobody_is_called_who_left_was_forgotten_or_took_it_back(evening, how):
    dan = evening.dan
    for person in (dan, evening.chen):
        await evening.say(person, "/nextgame")
    if how == "left":
        dan.leave(evening.group)
    elif how == "forgotten":
        await evening.tap(dan, "Forget me", await evening.ask(dan, "/forgetme"))
    else:
        assert "not remind you" in (await evening.ask(dan, how)).text
    await evening.wait(1)
    assert len(await run_sql(evening.database_url, "SELECT * FROM reminders")) == 1
    await next_game(evening)
    assert (len(calls_to(dan)), len(calls_to(evening.chen))) == (0, 1)


async def test_someone_who_came_back_unannounced_and_asks_is_called(evening):
    await evening.say(evening.dan, "/daily")
    evening.dan.leave(evening.group)
    await evening.say(evening.dan, "/nextgame")
    await evening.seat(1)
    assert len(calls_to(evening.dan)) == 1


@pytest.mark.parametrize(
    ("fault", "messages"),
    [
        (Fault.too_many_requests(30), 1),
        (Fault.timeout_before(), 1),
        (Fault.timeout_after(), 2),
        (Fault.late_answer(50), 2),
    ],
)
async def test_a_crash_repeats_the_message_only_if_it_had_arrived_unanswered(
    evening, fault, messages
):
    await evening.say(evening.dan, "/nextgame")
    evening.fail(fault, 1, "sendMessage", evening.dan.private)
    await evening.seat(1)
    await evening.crash()
    await evening.start()
    await evening.wait(120)
    assert len(calls_to(evening.dan)) == messages


async def test_a_message_that_comes_too_late_for_its_table_waits_for_the_next(evening):
    await evening.say(evening.dan, "/nextgame")
    evening.fail(Fault.too_many_requests(40), 1, "sendMessage", evening.dan.private)
    await next_game(evening)
    await evening.wait(60)
    assert calls_to(evening.dan) == []
    await next_game(evening)
    assert len(calls_to(evening.dan)) == 1


async def test_someone_who_blocked_the_bot_costs_one_try_and_is_mentioned(evening):
    await evening.say(evening.dan, "/nextgame")
    evening.dan.block()
    for _ in range(2):
        await next_game(evening)
    tries = [c for c in evening.telegram.calls if c.params.get("chat_id") == evening.dan.id]
    assert len(tries) == 1
    (mention,) = [message for message in evening.group.messages if "new game" in message.text]
    assert evening.dan.id in [entity.user_id for entity in mention.content.text.entities]


async def test_a_request_outlives_an_upgrade_that_is_learnt_late(evening):
    evening.group = evening.new_group(supergroup=False)
    await evening.say(evening.dan, "/nextgame")
    evening.group.upgrade(())
    for person in (evening.dan, evening.chen):
        await evening.say(person, "/nextgame")
    evening.group.announce_upgrade("new")
    await next_game(evening)
    assert (len(calls_to(evening.dan)), len(calls_to(evening.chen))) == (1, 1)


async def test_refusals_say_why(evening, monkeypatch):
    monkeypatch.setattr("bot.club.next_game.actions.MAX_IN_GROUP", 1)
    dan = evening.dan
    assert "in a group" in (await evening.ask(dan, "/nextgame", dan.private)).text
    assert "/nextgame off" in (await evening.ask(dan, "/nextgame friday")).text
    await evening.say(dan, "/nextgame")
    assert "is full" in (await evening.ask(evening.bo, "/nextgame")).text


@pytest.mark.parametrize(("refusals", "messages"), [(1, 1), (5, 0)])
async def test_a_message_that_is_refused_is_tried_once_more_in_plain_words(
    evening, refusals, messages
):
    await evening.say(evening.dan, "/nextgame")
    evening.fail(Fault.bad_request(), refusals, "sendMessage", evening.dan.private)
    for _ in range(2):
        await next_game(evening)
    tries = [c for c in evening.telegram.calls if c.params.get("chat_id") == evening.dan.id]
    assert (len(tries), [m.buttons for m in calls_to(evening.dan)]) == (2, [[]] * messages)
