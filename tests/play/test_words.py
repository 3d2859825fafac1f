"""What is said is true, and says why."""

import re

import pytest

from bot.app import LISTED

PAIR, HIGH, LOW = "9s 9h 2d", "Ad Jc 7s", "8c 6d 3h"


async def test_a_time_out_is_called_one_with_the_way_back(evening):
    await evening.deal(3)
    table = await evening.shows("⌛ Out of time: Bo · tap Join", seconds=60)
    assert table.text.count("Bo") == 1
    await evening.shows("You ran out of time", evening.bo.private)
    await evening.play("Fold")
    await evening.start()
    page = await evening.ask(evening.mei, "/history")
    await evening.mei.tap_data(page, "hand:1").answered()
    await evening.shows("Bo ran out of time\nDan folded\n\n🏆")


async def test_a_raise_has_one_number(evening):
    await evening.deal(2)
    await evening.play("Look")
    assert (await evening.tap(evening.bo, "Raise 200")).text == "You paid 200."
    assert "Bo raised to 200" in evening.table.text
    assert "No more raises: the price has reached its limit." in evening.table.text


async def test_the_last_round_and_the_showdown_are_explained(evening):
    await evening.deal(5, LOW, PAIR, "Kd Tc 4s", HIGH, "Qd 8h 4c")
    await evening.play(*["Bet"] + ["Call"] * 48, "Fold")
    assert "This is the last round: compare (⚔) or fold." in evening.table.text
    assert "compare or fold" in (await evening.tap(evening.bo, "Last round")).text
    await evening.play("⚔ 10 · Dan", "⚔ 10 · Lin")
    assert "Bo wins 315 in the showdown, beating Chen" in evening.table.text


async def test_an_all_in_that_fails_is_explained(evening):
    await evening.seat(1)
    await evening.say(evening.bo, "/join 200")
    await evening.say(evening.dan, "/join")
    evening.deck.arrange(PAIR, HIGH, LOW)
    await evening.tap(evening.mei, "Deal")
    await evening.play("Raise 100", "Call", "Call")
    assert "Bo cannot afford to stay in. All in bets the rest" in evening.table.text
    answer = await evening.tap(evening.bo, "All in 90")
    assert answer.text == "⚔ You went all in with 90, and did not beat everyone. You are out."
    assert "Out of this hand: Bo" in evening.table.text
    assert "Bo went all in with 90, did not beat everyone, and is out" in evening.table.text
    assert "Your all-in did not beat everyone" in evening.cards_of(evening.bo).text


async def test_the_last_hands_bonus_is_not_left_out(evening):
    await evening.deal(2, "Ks Kh Kd", HIGH)
    await evening.play("Fold")
    await evening.shows("Last hand: Mei won 20, and a bonus of 50", seconds=20)


async def test_coming_back_promises_no_hand_at_a_table_that_closes(evening):
    await evening.deal(3)
    await evening.say(evening.dan, "/sitout")
    await evening.say(evening.mei, "/close")
    assert "closes when the hand ends" in (await evening.ask(evening.dan, "/back")).text


async def test_the_amount_of_a_join_while_sitting_out_is_answered_for(evening):
    await evening.seat(2)
    await evening.say(evening.bo, "/sitout")
    reply = await evening.ask(evening.bo, "/join 3000")
    assert reply.text.endswith("1,000 chips, so I took no coins. For more, type /rebuy 3000")
    assert (await evening.ask(evening.bo, "/back")).text == "You are not sitting out."


async def test_someone_who_has_left_a_hand_is_not_told_to_leave(evening):
    await evening.deal(3)
    await evening.say(evening.dan, "/leave")
    assert "still being played" in (await evening.ask(evening.dan, "/forgetme")).text


async def test_balance_and_rebuy_agree_about_chips_in_the_pot(evening):
    await evening.deal(2, command="/newtable 500")
    await evening.play("Raise 5,000")
    balance = await evening.ask(evening.bo, "/balance")
    assert balance.text == "Wallet: 0 coins · at the table: 4,500 chips · in the pot: 5,500"
    assert "You have 10,000, counting" in (await evening.ask(evening.bo, "/rebuy")).text


@pytest.mark.parametrize(
    ("language", "table", "listed"),
    [
        ("zh-hans", ["底池", "剩 45 秒", "看了下注翻倍"], "/join /入座 · "),
        ("zh-hant", ["底池", "剩 45 秒", "👀 看牌只有"], "/newtable /開桌 · "),
    ],
)
async def test_the_table_and_the_help_in_chinese(evening, language, table, listed):
    evening.mei.language = language
    await evening.seat(2)
    await evening.say(evening.mei, "/deal")
    assert all(words in evening.table.text for words in table)
    assert evening.table.button("⚔").text == "⚔比牌 10·Mei"
    assert listed in (await evening.ask(evening.bo, "/help")).text


@pytest.mark.parametrize("language", ["en", "zh-hans", "zh-hant"])
async def test_help_leads_with_a_few_commands_and_folds_the_rest_away(evening, language):
    evening.bo.language = language
    for chat, menu, first in (
        (evening.group, LISTED.group, ["newtable", "rules", "practice", "addbot"]),
        (evening.bo.private, LISTED.private, ["newtable", "rules", "practice"]),
    ):
        text = (await evening.ask(evening.bo, "/help", chat)).content.text
        [folded] = [entity for entity in text.entities if entity.type == "expandable_blockquote"]
        in_sight = text.plain.encode("utf-16-le")[: 2 * folded.offset].decode("utf-16-le")
        assert re.findall(r"/([a-z]+)", in_sight) == first
        assert {*re.findall(r"^/([a-z]+)", text.plain, re.MULTILINE), "help"} == set(menu)
