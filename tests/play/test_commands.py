"""Commands as people type them, and in the wrong place or by the wrong person."""

import pytest

from bot.app import FEATURES, MENUS
from storage.tables import rooms


def from_bot(chat):
    return [message for message in chat.messages if not message.sender]


@pytest.mark.parametrize(
    "typed", ["/Join  1,500", "/join@Zhajinhua_Bot 1.5k", "／ｊｏｉｎ　１５００", "/加入 0.15万"]
)
async def test_a_command_means_what_it_says(evening, typed):
    await evening.say(evening.mei, "/newtable")
    await evening.say(evening.bo, typed)
    assert "Bo · 1,500" in evening.table.text


async def test_a_wrong_command_gets_one_line_and_changes_nothing(evening):
    await evening.seat(1)
    before = await evening.read(rooms.every)
    for person, typed, advice in [
        (evening.bo, "/join 0", "more than zero"),
        (evening.bo, "/join 199", "at least 200"),
        (evening.bo, "/join 10001", "holds 10,000 coins"),
        (evening.bo, "/join lots", "could not read that amount"),
        (evening.mei, "/join", "already have a seat"),
        (evening.bo, "/leave", "Tap Join"),
        (evening.bo, "/rebuy", "Tap Join"),
        (evening.bo, "/deal", "Tap Join"),
        (evening.mei, "/deal", "It takes two"),
        (evening.bo, "/newtable", "already open"),
        (evening.bo, "/kick Mei", "Only the host"),
        (evening.mei, "/kick Nobody", "cannot find that player"),
        (evening.bo, "/settings", "Only the host"),
        (evening.mei, "/addbot clever", "easy or /addbot strong"),
        (evening.bo, "/practice", "private chat"),
    ]:
        reply = await evening.ask(person, typed)
        assert advice in reply.text
        assert "\n" not in reply.text
        assert reply.silent
    assert await evening.read(rooms.every) == before
    await evening.wait(31)
    assert from_bot(evening.group) == [evening.table]


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("/join", "Open one with /newtable"),
        ("/newtable 2000000", "ante must be from 1 to 1,000,000"),
        ("/newtable 10 19", "bet limit must be from 20 to 10,000"),
        ("/newtable 1 2 3", "just the ante and the bet limit"),
        ("/newtable 10，200", "Write 10 200 for an ante and a bet limit, or 10200"),
    ],
)
async def test_without_a_table(evening, typed, advice):
    assert advice in (await evening.ask(evening.mei, typed)).text
    assert await evening.read(rooms.every) == []


async def test_every_command_is_answered_in_a_group_and_in_private(evening):
    for name in FEATURES.commands:
        for chat in (evening.new_group(), evening.bo.private):
            await evening.say(evening.bo, f"/{name}", chat)
            assert not chat.messages[-1].sender, name
        await evening.wait(3)  # Any faster would be a flood.
    assert "See /help" in (await evening.ask(evening.bo, "/dance", evening.bo.private)).text


async def test_what_is_not_a_command_for_us_is_ignored(evening):
    typo = evening.mei.say(evening.group, "/newtabel")
    evening.mei.edit(typo, "/newtable")
    for text in ("/newtable@other_bot", "/开桌@other_bot", "newtable", "see /newtable", "/"):
        await evening.say(evening.mei, text)
    assert from_bot(evening.group) == []


async def test_a_newtable_or_deal_that_waited_for_hours_is_ignored(evening):
    other = evening.new_group()
    await evening.seat(2)
    await evening.stop()
    evening.mei.say(other, "/newtable")
    evening.mei.say(evening.group, "/deal")
    evening.dan.say(evening.group, "/join")
    await evening.wait(3 * 3600)
    await evening.start()
    await evening.shows("Seats 3/6")
    assert from_bot(other) == []


async def test_the_table_moves_to_the_bottom_when_asked_or_buried(evening):
    await evening.deal(2)
    first = evening.table
    await evening.say(evening.dan, "/table")
    assert first.deleted
    assert evening.group.messages[-1] is evening.table
    for _ in range(8):
        evening.dan.say(evening.group, "chatter")
    await evening.play("Bet")
    assert evening.group.messages[-1] is evening.table
    assert from_bot(evening.group) == [evening.table]


async def test_the_bot_greets_a_group_once_and_one_tap_opens_a_table(evening):
    evening.bo.add_bot(evening.group)
    await evening.say(evening.bo, "/start@zhajinhua_bot play")  # As the add-to-group link sends.
    (greeting,) = from_bot(evening.group)
    await evening.tap(evening.bo, "New table", greeting)
    assert "host Bo" in evening.table.text


async def test_the_menus_are_set_for_groups_and_private_chats_in_each_language(evening):
    menus = evening.telegram.commands
    for scope, names in (("all_group_chats", MENUS.group), ("all_private_chats", MENUS.private)):
        for code in ("", "zh"):
            assert tuple(entry["command"] for entry in menus[scope, code]) == names
    assert menus["all_group_chats", "zh"][0]["description"] == "开一桌"


async def test_under_privacy_mode_buttons_are_enough(evening, caplog):
    evening.telegram.privacy_mode = True
    await evening.start()
    assert "Privacy mode is on" in caplog.text
    await evening.say(evening.mei, "/newtable@zhajinhua_bot")
    evening.group.another_bot_posts()
    for person, label in ((evening.mei, "Join"), (evening.bo, "Join"), (evening.bo, "Deal")):
        await evening.tap(person, label)
    await evening.play("Fold")
    assert len(await evening.hands()) == 1


@pytest.mark.parametrize(
    "typed",
    [
        "/daily 500",
        "/balance Bo",
        "/余额 @bo",
        "/score bo",
        "/history Bo",
        "/table 50",
        "/forgetme Bo",
    ],
)
async def test_an_amount_or_a_members_name_is_not_dropped_away_from_a_table(evening, typed):
    await evening.say(evening.bo, "/daily")
    assert "takes no amount or name" in (await evening.ask(evening.dan, typed)).text
    assert "coins" in (await evening.ask(evening.dan, "/balance please")).text


async def test_nor_are_they_dropped_in_private(evening):
    for person in (evening.bo, evening.dan):
        await evening.say(person, "/daily")
    for typed in ("/balance Bo", "/practice 500"):
        assert (
            "takes no amount" in (await evening.ask(evening.dan, typed, evening.dan.private)).text
        )


async def test_the_more_menu_stays_while_it_is_in_use(evening):
    await evening.seat(2)
    menu = await evening.menu(evening.bo, "More")
    for label in ("200", "500", "200"):
        await evening.wait(25)
        assert not menu.deleted
        await evening.tap(evening.bo, label, menu)
    await evening.wait(125)
    assert menu.deleted
