"""Replies: fresh, together, and never many times over."""

from asyncio import sleep

import pytest
from markupsafe import Markup

from bot.layout.screen import Button, Screen
from bot.outbox import Priority
from bot.outbox.replies import BRIEF_SECONDS, Place, Reply
from bot.sandbox import Fault


def reply(rig, text, *rows, **options):
    rig.replies.send(Place(rig.group.id), Screen(Markup(text), rows), **options)


def texts(rig):
    return [message.text for message in rig.group.messages]


async def test_a_reply_is_composed_when_it_is_sent(rig):
    wallet = [100]

    async def compose():
        return Reply(Screen(Markup(wallet[0])))

    rig.outbox.spend_burst(rig.group.id)
    for _ in range(3):
        rig.replies.send_fresh(Place(rig.group.id), "balance", compose)
    await sleep(2)
    wallet[0] = 200
    await sleep(20)
    assert texts(rig) == ["200"]


async def test_replies_that_wait_together_go_as_one_unless_they_have_buttons(rig):
    reply(rig, "100 coins", asker=1, name="Mei <3", brief=True)
    reply(rig, "Sure?", [Button("Yes", "y")], asker=2, name="Bo")
    reply(rig, "200 coins", asker=3, name="Dan", brief=True)
    await sleep(5)
    assert texts(rig) == ["Mei <3 › 100 coins\n\nDan › 200 coins", "Sure?"]
    await sleep(BRIEF_SECONDS)
    assert texts(rig) == ["Sure?"]


async def test_replies_too_long_for_one_message_take_two(rig):
    for letter in "abc":
        reply(rig, letter * 2000)
    await sleep(5)
    assert [len(text) for text in texts(rig)] == [4002, 2000]


@pytest.mark.parametrize(
    ("fault", "calls"), [(Fault.timeout_after(), 1), (Fault.server_error(), 3)]
)
async def test_a_reply_that_may_have_arrived_is_not_repeated_without_limit(rig, fault, calls):
    rig.telegram.interceptor = lambda method, params: fault
    reply(rig, "Help")
    await sleep(600)
    assert len(rig.telegram.calls) == calls


async def test_a_reply_that_surely_did_not_arrive_waits_out_an_outage(rig):
    rig.telegram.offline = True
    reply(rig, "Help")
    await sleep(120)
    rig.telegram.offline = False
    await sleep(20)
    assert texts(rig) == ["Help"]


async def test_a_refused_reply_is_tried_once_more_in_plain_words(rig):
    rig.fail(Fault.bad_request())
    reply(
        rig, "<b>Help</b> &amp; more", [Button("Go", "go", "primary"), Button("Link", url="t.me/x")]
    )
    await sleep(5)
    [message] = rig.group.messages
    assert (message.html, message.buttons) == ("Help &amp; more", [("Go", "go", None, None)])
    rig.fail(*[Fault.bad_request()] * 3)
    reply(rig, "Never")
    await sleep(60)
    assert sum(call.status == 400 for call in rig.telegram.calls) == 1 + 2


async def test_a_flood_is_admitted_once_a_minute_after_its_first_burst(rig):
    admitted = []
    for tick in range(400):
        if rig.replies.is_within_rate(rig.group.id, 1):
            admitted.append(tick / 2)
        await sleep(0.5)
    assert admitted[-3:] == [63, 123, 183]


async def test_one_person_delays_a_fast_table_once_a_minute_and_others_still_can(rig):
    for second in range(300):
        rig.post(rig.group, "table", Priority.TABLE)
        if second >= 10:
            reply(rig, "for the pest", [Button("More", "more")], asker=1)
        if second == 200:
            reply(rig, "for Mei", asker=2)
        await sleep(1)
    assert len(rig.arrivals("for the pest")) <= 2 + 4
    assert rig.arrivals("for Mei")[0] <= 200 + 20


async def test_asking_again_is_answered_though_the_first_answer_is_still_in_doubt(rig):
    rig.fail(Fault.timeout_before())
    reply(rig, "100 coins", asker=1)
    await sleep(20)
    reply(rig, "100 coins", asker=1)
    await sleep(120)
    assert texts(rig) == ["100 coins"]


async def test_a_reply_behind_a_slow_one_outlasts_slow_mode(rig):
    rig.group.slow_mode_seconds = 30
    rig.fail(Fault.late_answer(5.5))
    for text in ("First", "Second"):
        reply(rig, text, [Button("Go", "go")])
    await sleep(1)
    rig.post(rig.group, "table", Priority.TABLE)
    await sleep(300)
    assert "Second" in texts(rig)


async def test_a_page_that_is_refused_is_turned_without_its_formatting(rig):
    posted = await rig.client.send(rig.group.id, Screen(Markup("Page 1")))
    rig.replies.edit(posted, Screen(Markup("<b>Page 2</i>")))
    await sleep(10)
    assert texts(rig) == ["Page 2"]
