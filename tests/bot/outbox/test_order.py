"""Whose call goes next, and how soon."""

from asyncio import sleep
from itertools import pairwise

import pytest

from bot.outbox import Priority
from bot.outbox.chat_queue import MAX_DROPPABLE
from bot.sandbox import Fault


def texts(chat):
    return [message.text for message in chat.messages]


async def play(rig, chats, seconds, gap_seconds):
    """Each chat's table changes at every gap."""
    for _ in range(round(seconds / gap_seconds)):
        for chat, table in chats:
            rig.post(chat, table, Priority.TABLE)
        await sleep(gap_seconds)


async def test_a_group_gets_a_burst_and_then_as_much_as_telegram_allows(rig):
    await play(rig, [(rig.group, "table")], 180, 0.5)
    assert rig.arrivals()[:5] == pytest.approx([0.05, 0.55, 1.05, 3.55, 6.95], abs=0.01)
    assert (len(rig.arrivals()), rig.refusals) == (55, 0)


async def test_only_the_newest_state_of_a_message_is_sent(rig):
    for state in "123":
        rig.post(rig.group, state, Priority.TABLE, key="table")
    assert not rig.outbox.is_idle
    await sleep(10)
    assert texts(rig.group) == ["3"]
    assert rig.outbox.is_idle


async def test_a_group_is_served_by_priority_and_a_private_chat_in_order(rig):
    chat, names = rig.new_private_chat(), [priority.name for priority in Priority]
    for priority in reversed(Priority):
        rig.post(rig.group, priority.name, priority)
        rig.post(chat, priority.name, priority)
    await sleep(60)
    assert (texts(rig.group), texts(chat)) == (names, names[::-1])


async def test_jobs_that_can_expire_do_so_and_are_limited(rig):
    rig.outbox.spend_burst(rig.group.id)
    rig.post(rig.group, "hurried", Priority.TABLE, seconds=1)
    await sleep(5)
    for number in range(MAX_DROPPABLE + 1):
        rig.post(rig.group, str(number), Priority.TABLE, seconds=100)
    await sleep(60)
    assert texts(rig.group) == [str(number + 1) for number in range(MAX_DROPPABLE)]


async def test_tables_in_one_group_take_turns_and_let_a_seat_change_through(rig):
    tables = [(rig.group, "first"), (rig.group, "second")]
    await play(rig, tables, 30, 1)
    rig.post(rig.group, "seats", Priority.SEATS)
    await play(rig, tables, 60, 1)
    assert abs(len(rig.arrivals("first")) - len(rig.arrivals("second"))) <= 1
    assert rig.arrivals("seats")[0] < 30 + 14


async def test_beside_a_fast_table_replies_get_one_call_in_five(rig):
    await play(rig, [(rig.group, "table")], 20, 1)
    for number in range(20):
        rig.post(rig.group, f"reply {number}", Priority.REPLY)
    await play(rig, [(rig.group, "table")], 60, 1)
    shown = "".join(text[0] for text in texts(rig.group))
    assert shown[shown.index("r") :].startswith("rttttrttttrttttr")


async def test_all_chats_together_stay_within_thirty_a_second(rig):
    for _ in range(270):
        rig.post(rig.new_group(), "table", Priority.TABLE)
    await sleep(10)
    assert (len(rig.arrivals()), rig.refusals) == (270, 0)


async def test_when_the_token_runs_short_the_extras_are_given_up_in_order(rig):
    order = [Priority.TABLE, Priority.CARDS, Priority.PROMPT, Priority.RESULT, Priority.FACE_DOWN]
    for priority in reversed(order):
        for _ in range(40):
            rig.post(rig.new_private_chat(), priority.name, priority)
    await sleep(10)
    for before, after in pairwise(order):
        assert max(rig.arrivals(before.name)) <= min(rig.arrivals(after.name))


async def test_a_crowd_of_strangers_does_not_delay_a_group(rig):
    for _ in range(600):
        rig.post(rig.new_private_chat(), "help", Priority.REPLY)
    await sleep(20)
    rig.post(rig.group, "table", Priority.SEATS)
    rig.post(rig.new_private_chat(), "cards", Priority.FACE_DOWN)
    await sleep(0.1)
    assert rig.arrivals("table")
    assert rig.arrivals("cards")
    assert len(rig.arrivals("help")) < 600


async def test_busy_groups_leave_strangers_a_share(rig):
    tables = [(rig.new_group(), "table") for _ in range(150)]
    await play(rig, tables, 2, 2)
    for _ in range(9):
        rig.post(rig.new_private_chat(), "practice", Priority.PRACTICE)
    await play(rig, tables, 6, 2)
    assert len(rig.arrivals("practice")) == 9


async def test_a_chat_with_a_backlog_takes_turns_with_the_others(rig):
    for chat in [rig.new_private_chat() for _ in range(60)]:
        for number in range(6):
            rig.post(chat, f"page {number}", Priority.REPLY)
    await sleep(2)
    rig.post(rig.new_private_chat(), "latecomer", Priority.REPLY)
    await sleep(5)
    assert rig.arrivals("latecomer")


async def test_hung_sends_hold_up_neither_other_chats_nor_other_messages(rig):
    rig.fail(*[Fault.timeout_before()] * 60)
    for chat in [rig.group, *(rig.new_group() for _ in range(59))]:
        rig.post(chat, "hung", Priority.TABLE)
    await sleep(7)
    rig.post(rig.new_group(), "elsewhere", Priority.TABLE)
    rig.post(rig.group, "beside it", Priority.TABLE)
    rig.post(rig.group, "hung", Priority.TABLE)
    await sleep(0.1)
    assert [len(rig.arrivals(text)) for text in ("elsewhere", "beside it", "hung")] == [1, 1, 0]


async def edit_without_rest(rig, seconds):
    """Two tables of a forum want more edits than the group allows."""

    async def edit():
        return True

    for _ in range(2 * seconds):
        for table in "AB":
            rig.outbox.post(rig.group.id, table, Priority.TABLE, edit)
        await sleep(0.5)


async def test_a_lobby_is_redrawn_after_a_restart_though_its_forum_has_no_call_to_spare(rig):
    await edit_without_rest(rig, 10)
    rig.post(rig.group, "lobby", Priority.RECOVERY)
    await edit_without_rest(rig, 70)
    assert texts(rig.group) == ["lobby"]


async def test_in_slow_mode_a_table_keeps_its_place_ahead_of_a_later_reply(rig):
    rig.group.slow_mode_seconds = 60
    rig.post(rig.group, "first", Priority.TABLE)
    rig.post(rig.group, "table", Priority.TABLE)
    await edit_without_rest(rig, 55)
    rig.post(rig.group, "reply", Priority.REPLY)
    await edit_without_rest(rig, 25)
    assert texts(rig.group) == ["first", "table"]


async def test_bulk_reaches_a_group_that_has_no_call_to_spare_but_only_after_a_minute(rig):
    await edit_without_rest(rig, 10)
    rig.post(rig.group, "call", Priority.BULK)
    await edit_without_rest(rig, 59)
    assert texts(rig.group) == []
    await edit_without_rest(rig, 15)
    assert texts(rig.group) == ["call"]


async def test_a_move_does_not_wait_behind_bulk(rig):
    chats = [rig.new_private_chat() for _ in range(100)]
    for chat in chats:
        rig.post(chat, "call", Priority.BULK)
    await sleep(0.01)
    rig.post(rig.group, "move", Priority.TABLE)
    await sleep(0.5)
    assert texts(rig.group) == ["move"]
    assert 0 < sum(bool(texts(chat)) for chat in chats) < 30
