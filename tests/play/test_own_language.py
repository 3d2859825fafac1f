"""What one person reads is in that person's language, and the table is in the group's."""

import re

import pytest

from tests.evening import prompt_of

SHOWN = ("sendMessage", "sendPhoto", "editMessageText", "editMessageMedia", "editMessageCaption")


async def choose(evening, person, language):
    await evening.tap(person, language, await evening.ask(person, "/settings", person.private))


async def play_a_hand(evening):
    """Bo, Dan and Mei each look and call, and two fold. Gives their pop-ups and toasts."""
    await evening.deal(3, "Ks Kh 4d", "Qs Qh 4c", "Js Jh 4h")
    told = {}
    for move in ("Bet", "Call", "Call"):
        person = evening.to_act
        told[person] = [(await evening.tap(person, label)).text for label in ("Look", move, "❓")]
    await evening.play("Fold", "Fold")
    return told


async def test_three_readers_play_one_hand_with_no_more_calls(evening):
    mei, bo, dan, *_ = evening.people

    async def calls_of_a_hand():
        before = len(evening.telegram.calls)
        told = await play_a_hand(evening)
        table, cards = evening.table.text, [p.private.messages[-1].text for p in (mei, bo, dan)]
        calls = sum(call.method in SHOWN for call in list(evening.telegram.calls)[before:])
        await evening.say(mei, "/close")
        await evening.wait(100)
        return calls, told, table, cards

    await calls_of_a_hand()  # A first hand has prompts that later ones lack.
    in_english, *_ = await calls_of_a_hand()
    await choose(evening, bo, "简体中文")
    dan.language = "zh-hant"
    await evening.wait(10)
    calls, told, table, cards = await calls_of_a_hand()
    assert calls <= in_english
    assert "Mei wins" in table
    for person, own, pair in zip((mei, bo, dan), cards, ("pair", "对子", "對子"), strict=True):
        looked, paid, helped = told[person]
        assert all(pair in text for text in (looked, helped, own))
        assert paid.isascii() == (person is mei)


@pytest.mark.parametrize(
    ("app", "chosen", "expected"),
    [("zh-hans", "English", "Your turn"), ("en", "繁體中文", "輪到你了")],
)
async def test_a_choice_outweighs_the_app_and_outlasts_a_restart(evening, app, chosen, expected):
    bo = evening.bo
    bo.language = app
    await choose(evening, bo, chosen)
    await evening.start()
    await evening.deal(2)
    await evening.wait(20)
    assert expected in prompt_of(bo).text
    assert "Bo to play" in evening.table.text


async def test_an_onlooker_is_refused_in_their_language_and_the_group_is_answered_in_its_own(
    evening,
):
    await evening.deal(2)
    evening.dan.language = "zh-CN"
    assert "入座" in (await evening.tap(evening.dan, "❓")).text
    assert "牌" in (await evening.tap(evening.dan, "Cards")).text
    assert not (await evening.tap(evening.dan, "Fold")).text.isascii()
    assert "Wallet" in (await evening.ask(evening.dan, "/balance")).text


async def test_someone_with_an_english_app_reads_the_groups_chinese(evening):
    await evening.seat(2)
    await evening.tap(evening.mei, "简体中文")
    await evening.tap(evening.mei, "发牌")
    assert "的牌大" in (await evening.tap(evening.bo, "看牌")).text
    assert "第 1 局" in evening.bo.private.messages[0].text


async def test_no_button_answers_its_reader_in_the_groups_language(evening):
    mei, answers = evening.mei, []
    mei.language = "zh-hans"

    async def tap_each(message, *labels):
        for label in labels:
            answers.append((label, (await evening.tap(mei, label, message)).text))

    await evening.say(evening.bo, "/newtable")
    await tap_each(None, "Leave", "Join", "Join", "Deal", "❓")
    await evening.tap(mei, "More")
    await tap_each(await evening.shows("Choose how many"), "Buy in 500", "easy", "− 🤖")
    await tap_each(await evening.ask(mei, "/settings"), "Ante", "+", "Standard")
    await evening.say(evening.bo, "/join")
    await tap_each(await evening.ask(mei, "/kick Bo"), "Undo")
    await evening.say(evening.bo, "/join")
    await evening.tap(mei, "Deal")
    await tap_each(None, "Cards", "Bet", "⏱", "Auto-call", "Look", "⏸")
    await evening.tap(mei, "Resume")
    await evening.play("Fold")
    await evening.tap(mei, "⏸")
    await tap_each(None, "Show", "Score", "Cards")
    await evening.say(mei, "/close")
    await tap_each(await evening.shows("Scorecard"), "Remind me")
    assert [told for told in answers if not re.search("[一-鿿]", told[1])] == []
    assert [told for told in answers if re.search(r"\b(You|Ante|hand|the)\b", told[1])] == []
