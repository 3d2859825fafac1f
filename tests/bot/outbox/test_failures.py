"""Calls that Telegram refuses, loses or answers late."""

from asyncio import sleep

import pytest
from markupsafe import Markup
from telegram.error import BadRequest

from bot.layout.screen import Screen
from bot.outbox import Priority
from bot.outbox.client import TOASTS
from bot.outbox.faults import Fault as Meaning
from bot.outbox.faults import fault_of
from bot.pictures import hand_picture
from bot.sandbox import Fault

HELLO = Screen(Markup("Hello"))


def post_edit(rig, message, text):
    async def edit():
        await rig.client.edit(message, Screen(Markup(text)))
        return True

    rig.outbox.post(message.chat_id, message, Priority.TABLE, edit)


@pytest.mark.parametrize(
    "fault", [Fault.late_answer(5.5), Fault.late_answer(60), Fault.flood_wait(8)]
)
async def test_a_slow_send_is_waited_for(rig, fault):
    rig.telegram.interceptor = lambda method, params: fault
    rig.post(rig.group, "table", Priority.TABLE)
    await sleep(600)
    assert len(rig.group.messages) == 1


async def test_edits_that_are_always_slow_are_waited_for_in_the_end(rig):
    message = await rig.client.send(rig.group.id, HELLO)
    rig.telegram.interceptor = lambda method, params: Fault.late_answer(30)
    post_edit(rig, message, "Edited")
    await sleep(90)
    assert rig.outbox.is_idle


async def test_a_429_on_an_edit_pauses_that_chat_alone(rig):
    message = await rig.client.send(rig.group.id, HELLO)
    rig.fail(Fault.too_many_requests(30))
    post_edit(rig, message, "Edited")
    await sleep(1)
    rig.post(rig.group, "same chat", Priority.TABLE)
    rig.post(rig.new_group(), "other chat", Priority.TABLE)
    await sleep(40)
    assert rig.arrivals("other chat")[0] < 2
    assert 30 < rig.arrivals("Edited")[0] < rig.arrivals("same chat")[0]


async def test_slow_mode_holds_back_sends_and_not_edits(rig):
    rig.group.slow_mode_seconds = 300
    message = await rig.client.send(rig.group.id, HELLO)
    rig.post(rig.group, "held", Priority.TABLE)
    await sleep(1)
    assert not rig.client.slow_mode.may_send(rig.group.id)
    post_edit(rig, message, "Edited")
    await sleep(310)
    assert rig.arrivals("Edited")[0] < 2
    assert 300 < rig.arrivals("held")[0] < 302
    assert rig.refusals == 1


async def test_a_refused_file_id_is_replaced(rig):
    chat, back = rig.new_private_chat(), hand_picture(None)
    for _ in range(2):
        await rig.client.send(chat.id, HELLO, photo=back, reusable=True)
        await sleep(2)
        await rig.client.send(chat.id, HELLO, photo=back, reusable=True)
        rig.telegram.photos.expire_ids()
    ids = [message.content.photo.file_id for message in chat.messages]
    assert ids == ["photo-1", "photo-1", "photo-2", "photo-2"]


async def test_an_upgrade_is_reported(rig):
    group = rig.new_group(supergroup=False)
    message = await rig.client.send(group.id, HELLO)
    group.upgrade(())
    post_edit(rig, message, "Edited")
    await sleep(1)
    assert rig.upgrades == [(group.old_id, group.id)]


async def test_a_job_that_breaks_is_logged_and_the_chat_goes_on(rig, caplog):
    async def broken():
        raise ZeroDivisionError

    rig.outbox.post(rig.group.id, "broken", Priority.TABLE, broken)
    rig.post(rig.group, "next", Priority.TABLE)
    await sleep(1)
    assert rig.arrivals("next")
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize(
    "reason", ["CHAT_RESTRICTED", "CHAT_SEND_PLAIN_FORBIDDEN", "have no write access to the chat"]
)
def test_every_way_of_being_muted_is_known(reason):
    assert fault_of(BadRequest(f"Bad Request: {reason}")) is Meaning.MUTED


def tap(rig, person, **options):
    made = person.tap_data(person.say(person.private, "Hi"), "x")
    rig.client.toast(made.id, "Done", user_id=person.id, **options)
    return made


async def test_one_persons_taps_cost_nobody_else_a_toast(rig):
    rig.request.latency_seconds = 2
    pest, player = rig.telegram.person("Pest"), rig.telegram.person("Player")
    for _ in range(10):
        for _ in range(100):
            tap(rig, pest)
        own = tap(rig, player)
        await sleep(1.1)
        assert own.answer


async def test_a_toast_that_cannot_be_delivered_expires(rig):
    rig.telegram.offline, ended = True, []
    tap(rig, rig.telegram.person("Mei"), on_answered=ended.append)
    await sleep(TOASTS.seconds + 0.1)
    assert (ended, len(rig.tasks)) == ([False], 0)


async def test_a_deletion_outlasts_an_outage(rig):
    message = await rig.client.send(rig.group.id, HELLO)
    rig.telegram.offline = True
    rig.client.delete(message)
    await sleep(120)
    rig.telegram.offline = False
    await sleep(20)
    assert rig.group.messages == []
