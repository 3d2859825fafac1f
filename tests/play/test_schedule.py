"""/schedule. The fake clock starts at 08:00 UTC on Friday, 15 January 2027."""

import pytest

from tests.databases import run_sql
from tests.evening import is_table, table_in
from tests.virtual_time import now


def games_in(chat):
    return [m for m in chat.messages if any("rsvp" in (b.data or "") for b in m.buttons)]


def told(chat, text):
    return [message for message in chat.messages if not message.sender and text in message.text]


def mentioned(message):
    return [e.user_id for e in message.content.text.entities if e.type == "text_mention"]


async def propose(evening, when="09:00 UTC", *coming, **options):
    """Bo, who is no admin, proposes a game."""
    await evening.say(evening.bo, f"/schedule {when}", **options)
    await evening.wait(4)
    game = games_in(evening.group)[-1]
    for person in coming:
        await evening.tap(person, "I'm in", game)
    return game


async def until(evening, minutes):
    """So many minutes after 08:00."""
    await evening.wait(1_800_000_000 + 60 * minutes - now())


async def test_a_game_is_proposed_by_buttons_alone(evening):
    bo, question = evening.bo, await evening.ask(evening.bo, "/schedule")
    assert "Someone else" in (await evening.tap(evening.dan, "Shanghai 16:00", question)).text
    for label in ("Shanghai", "Later", "Back", "Tomorrow", "20:30"):
        await evening.tap(bo, label, question)
        await evening.wait(2)
    weekly = question.button("Every week").data
    assert "Sat, Jan 16 20:30 UTC+8" in (await evening.tap(bo, "Every week", question)).text
    await evening.wait(5)
    assert "already" in (await bo.tap_data(question, weekly).answered()).text
    (game,) = games_in(evening.group)
    assert game.text == "📅 Weekly game · by Bo\nSat, Jan 16 20:30 UTC+8\n\n✅ In (1): Bo"
    assert question.deleted
    assert "Which day" in (await evening.ask(bo, "/schedule weekly")).text


async def test_a_typed_time_survives_the_question_of_the_zone_which_is_asked_once(evening):
    question = await evening.ask(evening.bo, "/约局明晚八点半")
    await evening.tap(evening.bo, "Taipei", question)
    await evening.shows("Sat, Jan 16 20:30 UTC+8")
    assert "20:00 UTC−5" in (await propose(evening, "20:00 America/New_York")).text
    assert "Fri, Jan 15 21:00 UTC+8" in (await propose(evening, "9pm")).text
    assert "3 games are already" in (await evening.ask(evening.dan, "/schedule 22:00")).text
    for command in ("/schedule Asia/Tokyo", "/schedule zone"):
        assert "only an admin" in (await evening.ask(evening.bo, command)).text
    assert "is Tokyo" in (await evening.ask(evening.mei, "/schedule Asia/Tokyo")).text
    assert "08:00 or 20:00" in (await evening.ask(evening.dan, "/schedule move 8")).text


async def test_those_who_come_are_reminded_once_and_called_to_a_table_that_waits(evening):
    _, bo, dan, chen, lin, *_ = evening.people
    await evening.say(dan, "/nextgame")
    game = await propose(evening, "09:00 UTC", dan, dan)
    await evening.tap(chen, "Maybe", game)
    await evening.tap(lin, "Can't", game)
    assert game.text.endswith("✅ In (2): Bo · Dan\n🤔 Maybe (1): Chen\n❌ Can't (1): Lin")
    rsvp = game.button("I'm in").data
    await until(evening, 44.9)
    assert told(bo.private, "starts soon") == []
    await until(evening, 59.9)
    assert game.deleted
    (game,) = games_in(evening.group)  # It has moved down, to where the table will be.
    assert game.silent
    assert evening.table is None
    await until(evening, 60.2)
    room = await evening.room()
    assert (room.people[room.table.host].name, room.table.seats) == ("Bo", ())
    assert "has begun" in (await lin.tap_data(game, rsvp).answered()).text
    await until(evening, 74.5)
    assert "already" in (await evening.ask(lin, "/newtable")).text
    await evening.tap(bo, "Join")
    for text, times in (("starts soon", [1, 1, 1, 0]), ("take a seat", [1, 1, 0, 0])):
        assert [len(told(p.private, text)) for p in (bo, dan, chen, lin)] == times
    assert told(dan.private, "take a seat")[0].buttons[0].url.endswith(f"/{game.id}")
    assert (game.buttons, games_in(evening.group)) == ([], [])


async def test_thirteen_with_no_private_chat_are_mentioned_five_at_a_time_and_get_twelve_seats(
    evening,
):
    crowd = [evening.telegram.person(f"P{n}", started=False) for n in range(13)]
    for person in crowd:
        person.join(evening.group, notify=False)
    await propose(evening, "08:10 UTC", *crowd)
    await until(evening, 11)
    calls = [mentioned(message) for message in told(evening.group, "take a seat")]
    assert sorted(user for call in calls for user in call) == [person.id for person in crowd]
    assert list(map(len, calls)) == [5, 5, 3]
    room = await evening.room()
    assert (room.table.setup.rules.seats, room.group.choices) == (12, {})


async def test_an_open_table_is_the_one_and_nobody_seated_or_kicked_is_called_to_it(evening):
    await propose(evening, "08:05 UTC", evening.dan, evening.chen)
    await evening.seat(2)
    await evening.say(evening.chen, "/join")
    await evening.say(evening.mei, "/kick Chen")
    await until(evening, 6)
    assert (await evening.room()).id == 1
    assert [len(told(p.private, "take a seat")) for p in evening.people[1:4]] == [0, 1, 0]


async def test_only_the_organiser_or_an_admin_moves_or_cancels_and_the_others_are_told(evening):
    mei, bo, dan, *_ = evening.people
    game = await propose(evening, "09:00 UTC", dan)
    await evening.say(dan, "/newtable")
    assert "organiser or an admin" in (await evening.ask(dan, "/schedule off")).text
    for label in ("Move", "Cancel"):
        assert "organiser or an admin" in (await evening.tap(dan, label, game)).text
    await evening.say(dan, "/close")
    await evening.tap(bo, "Move", game)
    question = await evening.shows("Which day")
    for label in ("Today", "18:00"):
        await evening.wait(2)
        await evening.tap(bo, label, question)
    await evening.shows("moved to Fri, Jan 15 18:00 UTC", dan.private)
    await until(evening, 61)
    (game,) = games_in(evening.group)
    assert (evening.table, "18:00 UTC\n\n✅ In (2)" in game.text) == (None, True)
    assert "Tap again" in (await evening.tap(mei, "Cancel", game)).text
    assert "is cancelled" in (await evening.tap(mei, "Cancel", game)).text
    await evening.shows("is cancelled", bo.private)
    await evening.stop()
    await evening.wait(3 * 24 * 3600)
    await evening.start()
    await evening.wait(5)
    assert [len(person.private.messages) for person in (bo, dan)] == [1, 2]
    for table in ("games", "answers", "due"):
        assert await run_sql(evening.database_url, f"SELECT * FROM {table}") == []


async def test_of_several_games_each_is_shown_again_and_off_asks_which(evening):
    old = [await propose(evening, when) for when in ("20:00 UTC", "sat 20:00 weekly")]
    await evening.say(evening.dan, "/schedule")
    await evening.wait(10)
    first, second = games_in(evening.group)
    assert all(message.deleted for message in old)
    assert len((await evening.ask(evening.bo, "/schedule off")).buttons) == 2
    await evening.say(evening.bo, "/schedule move 21:00 Europe/Berlin")
    await evening.tap(evening.bo, "Jan 15 20:00", await evening.shows("should move"))
    await evening.say(evening.bo, "/约局 取消", reply_to=first)
    for _ in range(2):
        await evening.tap(evening.bo, "Skip week", second)
    await evening.say(evening.dan, "/schedule")
    await evening.wait(10)
    assert [game.text.split("\n")[1] for game in games_in(evening.group)] == [
        "Sat, Jan 23 20:00 UTC"
    ]


@pytest.mark.parametrize(("minutes", "is_opened"), [(119, True), (121, False)])
async def test_a_bot_that_was_down_opens_the_table_up_to_an_hour_late(evening, minutes, is_opened):
    await propose(evening)
    await evening.crash()
    await until(evening, minutes)
    await evening.start()
    await evening.wait(10)
    assert (evening.table is not None) == is_opened
    assert len(told(evening.group, "I missed this game")) == (not is_opened)
    assert len(evening.bo.private.messages) == is_opened


async def test_whoever_left_or_was_forgotten_is_neither_listed_nor_called_nor_host(evening):
    _, bo, dan, chen, *_ = evening.people
    game = await propose(evening, "08:20 UTC", dan, chen)
    dan.leave(evening.group)
    await evening.tap(bo, "Forget me", await evening.ask(bo, "/forgetme"))
    await until(evening, 4)
    assert game.text == "📅 Next game\nFri, Jan 15 08:20 UTC\n\n✅ In (1): Chen"
    await until(evening, 21)
    assert [len(person.private.messages) for person in (bo, dan, chen)] == [0, 0, 2]
    await evening.tap(chen, "Join")
    room = await evening.room()
    assert room.people[room.table.host].name == "Chen"


@pytest.mark.parametrize("is_learnt_late", [False, True])
async def test_a_game_follows_its_group_into_a_supergroup(evening, is_learnt_late):
    evening.group = group = evening.new_group(supergroup=False)
    await propose(evening, "08:10 UTC", evening.dan)
    group.upgrade(())
    if is_learnt_late:
        await propose(evening, "20:00 Asia/Tokyo")
    group.announce_upgrade("new")
    await evening.wait(10)
    assert len([m for m in games_in(group) if m.chat_id == group.id]) == 1 + is_learnt_late
    await until(evening, 11)
    assert evening.table.chat_id == group.id
    assert len(told(evening.dan.private, "take a seat")) == 1


async def test_in_a_forum_the_table_and_the_link_are_in_the_games_topic(evening):
    evening.group = forum = evening.new_group(forum=True)
    topic = forum.open_topic("Cards")
    await propose(evening, "in 30 s UTC", topic=topic)
    await evening.wait(40)
    assert table_in(forum, topic)
    assert told(evening.bo.private, "take a seat")[0].buttons[0].url.endswith(f"/{topic}")


@pytest.mark.parametrize("is_deleted", [True, False])
async def test_a_weekly_game_ends_with_its_topic_but_outlasts_a_closed_one(evening, is_deleted):
    evening.group = forum = evening.new_group(forum=True)
    topic = forum.open_topic("Cards")
    await propose(evening, "08:16 UTC weekly", evening.dan, topic=topic)
    (forum.delete_topic if is_deleted else forum.close_topic)(topic)
    await until(evening, 2)
    assert len(told(evening.dan.private, "is cancelled")) == is_deleted
    stages = await run_sql(evening.database_url, "SELECT stage FROM games")
    assert stages == [("cancelled" if is_deleted else "reminded",)]


async def test_a_group_that_is_no_longer_allowed_gets_no_table_until_it_is_again(evening):
    await propose(evening, "08:20 UTC")
    await evening.start(allowed_chats=frozenset({-5}))
    await until(evening, 21)
    assert (evening.table, evening.bo.private.messages) == (None, [])
    await evening.start()
    await evening.wait(10)
    assert evening.table


async def test_off_in_reply_to_a_game_that_is_over_cancels_no_other(evening):
    weekly = await propose(evening, "sat 20:00 UTC weekly")
    once = await propose(evening, "21:00")
    for answer in ("is cancelled", "no longer on"):
        await evening.say(evening.bo, "/schedule off", reply_to=once)
        await evening.shows(answer)
    assert games_in(evening.group) == [weekly]


async def test_a_game_that_is_moved_to_a_time_alone_keeps_its_day(evening):
    await propose(evening, "wed 20:00 UTC weekly")
    await evening.say(evening.bo, "/schedule move 21:00")
    moved = await run_sql(evening.database_url, "SELECT local_time FROM games")
    assert moved == [("2027-01-20T21:00:00",)]


async def test_after_midnight_tonight_is_the_night_that_has_begun(evening):
    await propose(evening, "tonight 1am America/Los_Angeles")  # It is midnight there.
    stored = await run_sql(evening.database_url, "SELECT local_time FROM games")
    assert stored == [("2027-01-15T01:00:00",)]


async def test_a_question_that_nobody_answers_goes_away(evening):
    question = await evening.ask(evening.bo, "/schedule")
    await evening.tap(evening.bo, "Shanghai", question)
    await evening.wait(600)
    assert question.deleted


async def test_forged_buttons_change_nothing(evening):
    game, bo = await propose(evening), evening.bo
    other = await evening.ask(bo, "/top", evening.new_group("Work"))
    forged = [
        *((other, data) for data in ("rsvp:1:out", "cancel_game:1", "top:season:99:0")),
        *((game, f"plan:0:0:0:{wish}") for wish in ("1", "x::::::", "::9::::", "1::::29999999::0")),
        *((game, data) for data in ("rsvp:1:yes", "zone:99:0:0:::::::", "top:month:-7:0")),
    ]
    for message, data in forged:
        await evening.wait(2)
        answer = (await bo.tap_data(message, data).answered()).text
        assert any(told in answer for told in ("out of date", "no longer", "no such")), data
    assert await run_sql(evening.database_url, "SELECT answer FROM answers") == [("in",)]


async def test_answers_and_moves_have_limits(evening, monkeypatch):
    monkeypatch.setattr("bot.club.schedule.actions.MAX_ANSWERS", 1)
    monkeypatch.setattr("bot.club.schedule.actions.MAX_MOVES", 1)
    game = await propose(evening)
    assert "no more" in (await evening.tap(evening.dan, "I'm in", game)).text
    await propose(evening, "move 10:00")
    assert "can be moved 1" in (await evening.ask(evening.bo, "/schedule move 11:00")).text


@pytest.mark.parametrize("is_back", [False, True])
async def test_a_group_that_has_removed_the_bot_has_no_games_left(evening, is_back):
    game = await propose(evening, "08:20 UTC weekly", evening.dan)
    evening.group.remove_bot()
    await evening.settled()
    if is_back:
        evening.mei.add_bot(evening.group)
        await evening.shows("I deal Zha Jin Hua")
        assert "Which day" in (await evening.ask(evening.bo, "/schedule")).text
        await evening.wait(10)
        assert "cancelled" in game.text
        assert not game.buttons
    await until(evening, 21)
    assert (evening.bo.private.messages, evening.dan.private.messages) == ([], [])
    assert await run_sql(evening.database_url, "SELECT stage FROM games") == [("cancelled",)]


async def test_a_game_outlives_its_topic_when_topics_are_switched_off(evening):
    evening.group = forum = evening.new_group(forum=True)
    await propose(evening, "08:10 UTC", evening.dan, topic=forum.open_topic("Cards"))
    forum.switch_topics_off()
    assert "08:10" in (await evening.ask(evening.bo, "/schedule")).text
    await evening.seat(2)
    await until(evening, 11)
    assert told(evening.dan.private, "take a seat")
    assert sum(map(is_table, forum.messages)) == 1


async def test_a_table_to_which_people_are_called_does_not_close_as_idle_just_then(evening):
    await propose(evening, "08:30 UTC", evening.dan)
    await evening.seat(1)
    await until(evening, 40)
    assert told(evening.dan.private, "take a seat")
    await evening.tap(evening.dan, "Join")
    assert "Seats 2/6" in evening.table.text


@pytest.mark.parametrize("word", ["改", "改到", "改成", "改为", "改期", "改時間"])
async def test_a_game_is_moved_in_the_usual_words(evening, word):
    await propose(evening)
    assert "21:00" in (await propose(evening, f"{word}今晚9点")).text


async def test_the_question_of_which_game_stays_while_it_leads_on_to_a_time(evening):
    for when in ("20:00 UTC", "sat 20:00"):
        await propose(evening, when)
    question = await evening.ask(evening.bo, "/schedule move")
    for label in ("Jan 15", "Tomorrow", "21:00"):
        await evening.wait(20)
        assert not question.deleted
        await evening.tap(evening.bo, label, question)
    await evening.shows("Sat, Jan 16 21:00 UTC")
