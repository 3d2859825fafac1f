"""Play goes on when Telegram answers late, loses answers, or refuses what it should take."""

import re

import pytest

from bot.sandbox import Fault
from tests.evening import is_table, prompt_of


def tables_in(chat):
    return [message for message in chat.messages if is_table(message)]


def meet(evening, fault, when):
    """Every call for which `when(method, params)` holds meets the fault."""
    evening.telegram.interceptor = lambda method, params: fault if when(method, params) else None


def refusals(evening):
    return [call for call in evening.telegram.calls if call.status == 400]


@pytest.mark.parametrize(
    "fault", [Fault.late_answer(5.5), Fault.flood_wait(8)], ids=["late", "held"]
)
async def test_slow_sends_leave_one_table_and_one_answer(evening, fault):
    await evening.seat(3)
    meet(evening, fault, lambda method, _: method.startswith("send"))
    evening.mei.tap(evening.table, "Deal")
    evening.chen.say(evening.group, "/help")
    for _ in range(60):
        await evening.wait(10)
        assert len(tables_in(evening.group)) <= 2
    assert len(tables_in(evening.group)) == 1
    assert sum("/newtable" in m.text for m in evening.group.messages if not m.sender) == 1


async def test_a_table_whose_answer_was_lost_is_taken_up_at_the_first_tap(evening):
    await evening.seat(3)
    evening.fail(Fault.timeout_after(), 1, "sendMessage", evening.group)
    evening.mei.tap(evening.table, "Deal")
    await evening.shows("▶ Bo")
    evening.bo.tap(evening.table, "Bet")
    await evening.shows("Bo bet 5", seconds=8)
    assert tables_in(evening.group) == [evening.table]


@pytest.mark.parametrize("closed", [False, True], ids=["open", "closed"])
async def test_a_stray_copy_goes_at_the_first_tap_on_it(evening, closed):
    evening.fail(Fault.timeout_after(), 1, "sendMessage", evening.group)
    evening.mei.say(evening.group, "/newtable")
    await evening.wait(80)
    stray, table = tables_in(evening.group)
    if closed:
        await evening.say(evening.mei, "/close")
    await evening.tap(evening.bo, "Join", stray)
    assert tables_in(evening.group) == ([] if closed else [table])
    assert closed or "Seats 1/6" in table.text


async def test_a_stray_copy_goes_at_a_tap_that_is_the_second_half_of_a_double_tap(evening):
    evening.fail(Fault.timeout_after(), 1, "sendMessage", evening.group)
    evening.mei.say(evening.group, "/newtable")
    await evening.wait(80)
    stray, table = tables_in(evening.group)
    for message in (table, stray):
        evening.bo.tap(message, "Leave")
    await evening.wait(8)
    assert tables_in(evening.group) == [table]


async def test_forged_data_does_not_make_another_message_a_table(evening):
    await evening.seat(1)
    table, rules = evening.table, await evening.ask(evening.bo, "/rules")
    await evening.bo.tap_data(rules, table.button("Join").data).answered()
    await evening.wait(8)
    assert (rules.deleted, tables_in(evening.group)) == (False, [table])


async def test_private_messages_whose_answers_are_lost_are_not_repeated(evening):
    await evening.seat(3)
    bo = evening.bo
    meet(evening, Fault.timeout_after(), lambda _, params: params.get("chat_id") == bo.id)
    evening.mei.tap(evening.table, "Deal")
    await evening.wait(600)
    texts = [message.text for message in bo.private.messages]
    assert 1 <= len(texts) == len(set(texts))
    assert sum(text.startswith("▶") for text in texts) <= 1


@pytest.mark.parametrize("seconds", [1.8, 6])
async def test_an_admin_can_close_on_a_slow_line_and_holds_nobody_up(evening, seconds):
    await evening.say(evening.bo, "/newtable")
    other = evening.new_group("Other")
    meet(evening, Fault.late_answer(seconds), lambda method, _: method == "getChatAdministrators")
    evening.mei.say(evening.group, "/close")
    await evening.wait(0.2)
    evening.dan.say(other, "/newtable")
    await evening.shows("Seats 0/6", other, seconds=1.5)
    await evening.shows("The table is closed")


async def test_in_slow_mode_the_table_is_edited_in_place(evening):
    evening.group.slow_mode_seconds = 300
    await evening.seat(2)
    table = evening.table
    evening.mei.tap(table, "Deal")
    await evening.shows("▶ Bo", seconds=4)
    evening.chen.say(evening.group, "/rules")
    await evening.wait(20)
    evening.bo.tap(table, "Fold")
    await evening.shows("Hand 2", seconds=20)
    assert tables_in(evening.group) == [table]
    await evening.shows("Hands, from high to low", seconds=300)
    assert [call.method for call in evening.telegram.calls if call.status == 429] == ["sendMessage"]
    evening.mei.say(evening.group, "/close")
    assert await evening.shows("The table is closed", seconds=60) is table
    evening.telegram.calls.clear()


async def test_in_slow_mode_a_deleted_table_gets_the_next_send_and_its_clock_waits(evening):
    await evening.deal(3)
    evening.group.slow_mode_seconds = 300
    evening.chen.say(evening.group, "/rules")
    await evening.wait(10)
    evening.group.delete(evening.table)
    await evening.shows("▶ Bo", seconds=300)
    await evening.wait(30)
    assert evening.to_act is evening.bo
    evening.telegram.calls.clear()


async def test_when_edits_are_refused_the_table_is_posted_anew(evening):
    await evening.deal(3)
    meet(evening, Fault.bad_request(), lambda method, _: method == "editMessageText")
    for name in ("Dan", "Mei", "Bo"):
        evening.to_act.tap(evening.table, "Bet" if name == "Dan" else "Call")
        await evening.shows(f"▶ {name}")
    await evening.wait(1)
    assert len(tables_in(evening.group)) == 1
    assert len(refusals(evening)) <= 2


async def test_when_a_mention_is_refused_play_goes_on(evening):
    evening.bo.started = False
    await evening.deal(3)
    meet(evening, Fault.bad_request(), lambda _, params: "tg://user" in params.get("text", ""))
    await evening.shows("▶ Dan", seconds=55)
    assert len(refusals(evening)) == 1


async def test_when_a_countdown_is_refused_the_prompt_goes_without(evening):
    await evening.deal(3)
    meet(evening, Fault.bad_request(), lambda _, params: "<tg-time" in params.get("text", ""))
    await evening.play("Bet")
    prompt = await evening.dan.private.until(lambda: prompt_of(evening.dan), 10)
    assert (await evening.tap(evening.dan, "Call", prompt)).text == "You paid 5."
    assert sum(call.chat_id == evening.dan.id for call in refusals(evening)) == 1


async def test_a_picture_whose_id_is_refused_is_sent_anew(evening):
    await evening.deal(2)
    evening.telegram.photos.expire_ids()
    await evening.play("Fold")
    await evening.shows("hand 2", evening.bo.private, seconds=20)
    assert evening.cards_of(evening.bo).photo


async def test_pictures_are_tried_again_in_the_next_hand(evening):
    evening.fail(Fault.bad_request(), 2, "sendPhoto", evening.bo.private)
    await evening.deal(2)
    assert not evening.cards_of(evening.bo).photo
    await evening.play("Fold")
    await evening.shows("hand 2", evening.bo.private, seconds=20)
    assert evening.cards_of(evening.bo).photo


async def test_a_hand_outlasts_an_outage_of_more_than_half_an_hour(evening):
    await evening.deal(2)
    evening.telegram.offline = True
    await evening.wait(31 * 60)
    evening.telegram.offline = False
    await evening.wait(20)
    assert (await evening.tap(evening.bo, "Bet")).text.startswith("You paid 5")


async def test_a_clock_that_is_fast_makes_no_command_stale(evening):
    evening.telegram.clock_offset_seconds = -11 * 60
    evening.mei.say(evening.group, "/newtable")
    await evening.shows("Seats 0/6")


async def test_a_countdown_goes_by_telegrams_clock(evening):
    evening.telegram.clock_offset_seconds = -11 * 60
    await evening.deal(2)
    ends_at = int(re.search(r'unix="([0-9]+)"', evening.table.html)[1])
    assert ends_at - evening.table.sent_at == pytest.approx(45, abs=2)


async def test_in_a_short_slow_mode_a_deal_after_a_reply_does_not_wait(evening):
    evening.group.slow_mode_seconds = 10
    await evening.seat(2)
    await evening.wait(10)
    await evening.ask(evening.chen, "/balance")
    await evening.wait(2)
    evening.mei.tap(evening.table, "Deal")
    await evening.shows("▶ Bo", seconds=0.5)


async def test_an_edit_that_races_a_deletion_brings_the_table_back_whole(evening):
    await evening.deal(3)
    evening.fail(Fault.flood_wait(1), 1, "editMessageText", evening.group)
    evening.bo.tap(evening.table, "Bet")
    await evening.wait(0.5)
    evening.group.delete(evening.table)
    assert "<b>" in (await evening.shows("▶ Dan")).content.html
    assert "Bad Request: message not found" in {c.description for c in evening.telegram.calls}


async def test_someone_with_no_private_chat_is_not_tried_hand_after_hand(evening):
    evening.bo.started = False
    await evening.deal(2)
    for number in (2, 3, 4):
        await evening.play("Fold")
        await evening.shows(f"Hand {number}")
    assert sum(call.chat_id == evening.bo.id for call in evening.telegram.calls) == 1
