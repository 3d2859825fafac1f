"""`doctor --chat`, beside a running bot. The fixture holds that no call draws a 429."""

import asyncio
from itertools import cycle

import pytest

from bot.cli.group_check import check_group
from bot.cli.report import Report
from bot.config.settings import Settings
from bot.sandbox import DirectRequest, Fault
from bot.sandbox.methods import METHODS

STEPS = [
    "table",
    "table's edit",
    "edit that changes nothing",
    "reply with a mention",
    "picture",
    "picture's change",
    "caption's edit",
    "picture by its id",
    "deletion",
    "edit of a deleted message",
]


class Line(DirectRequest):
    """The doctor's own connection, which notes what it is used for."""

    def __init__(self, telegram):
        super().__init__(telegram, latency_seconds=0.25)
        self.methods = set()

    async def do_request(self, url, *arguments, **options):
        self.methods.add(url.rpartition("/")[2])
        return await super().do_request(url, *arguments, **options)


@pytest.fixture
def rehearse(evening, capsys):
    """Gives the lines by subject."""

    async def run(chat_id=None, topic=None, **more):
        settings = {"bot_token": evening.telegram.token, "database_url": evening.database_url}
        chat_id, line = evening.group.id if chat_id is None else chat_id, Line(evening.telegram)
        await check_group(
            Report(), Settings.model_construct(**settings, **more), chat_id, topic, line
        )
        assert not line.methods & {"getUpdates", "setWebhook", "deleteWebhook", "setMyCommands"}
        return {line[6:].partition(":")[0]: line for line in capsys.readouterr().out.splitlines()}

    return run


def troubles(report):
    return {subject: line[:4] for subject, line in report.items() if not line.startswith("ok")}


def posts(chat):
    return [message for message in chat.messages if not message.sender]


async def test_each_kind_of_message_is_timed_in_silence_and_taken_back(evening, rehearse):
    report = await rehearse()
    assert list(report) == ["chat", "list of admins", "slow mode", "rights", *STEPS]
    assert troubles(report) == {}
    assert report["picture"] == "ok    picture: 0.25 s"
    assert posts(evening.group) == []
    assert all(call.message.silent for call in evening.telegram.calls if call.message)


@pytest.mark.parametrize(
    ("pauses", "expected"),
    [
        ([2], {"rehearsal": "FAIL"}),
        ([0.5, 0.5, 0.5, 9], {"rehearsal": "FAIL"}),
        ([1] * 20 + [24], {}),
        ([0.5] * 5 + [18], {}),
    ],
)
async def test_a_table_in_play_is_not_pushed_over_the_groups_limit(
    evening, rehearse, pauses, expected
):
    await evening.say(evening.mei, "/newtable")

    async def come_and_go():
        for label, seconds in zip(cycle(["Join", "Leave"]), cycle(pauses)):
            evening.bo.tap(evening.table, label)
            await evening.wait(seconds)

    playing = asyncio.create_task(come_and_go())
    assert troubles(await rehearse()) == expected
    assert not playing.done()
    playing.cancel()
    assert not any("test of the connection" in message.text for message in posts(evening.group))


async def test_slow_mode_is_named_and_edits_are_still_tried(evening, rehearse):
    evening.group.slow_mode_seconds = 300
    report = await rehearse()
    assert troubles(report) == dict.fromkeys(
        ["slow mode", "reply with a mention", "picture"], "WARN"
    )
    assert "once in 300 s" in report["slow mode"]
    assert report["table's edit"].startswith("ok")
    assert posts(evening.group) == []


async def test_a_short_slow_mode_is_waited_out_and_an_admin_has_none(evening, rehearse):
    evening.group.slow_mode_seconds = 30
    assert troubles(await rehearse()) == {"slow mode": "WARN"}
    evening.group.promote_bot()
    assert troubles(await rehearse()) == {}


async def test_missing_rights(evening, rehearse):
    evening.group.forbid_photos()
    report = await rehearse()
    assert (troubles(report), "picture" in report) == ({"rights": "WARN"}, False)
    evening.group.mute_bot()
    assert troubles(await rehearse()) == {"rights": "FAIL"}


async def test_a_wrong_id_is_answered_with_the_right_ones(evening, rehearse):
    assert "send /newtable there" in (await rehearse(0))["known groups"]
    await evening.say(evening.mei, "/newtable")
    for wrong_id, subject in ((0, "known groups"), (-evening.group.id, "chat")):
        assert (await rehearse(wrong_id))[subject].endswith(f": {evening.group.id} Friday night")


async def test_a_group_that_is_not_allowed(rehearse):
    assert troubles(await rehearse(allowed_chats={-1})) == {"allowed chats": "FAIL"}


async def test_an_id_from_before_an_upgrade_is_followed(evening, rehearse):
    group = evening.new_group(supergroup=False)
    old_id = group.id
    group.upgrade()
    await evening.wait(1)
    assert troubles(await rehearse(old_id, allowed_chats={old_id})) == {"upgrade": "WARN"}


async def test_a_forums_topic(evening, rehearse):
    forum = evening.new_group(forum=True)
    topic = forum.open_topic("Cards")
    assert troubles(await rehearse(forum.id, topic)) == {}
    assert {call.message.topic for call in evening.telegram.calls if call.message} == {topic}
    forum.close_topic(topic)
    assert "name an open topic" in (await rehearse(forum.id, topic))["table"]


@pytest.mark.parametrize(
    ("fault", "method", "subject", "said", "left"),
    [
        (Fault.flood_wait(55), "sendMessage", "table", "WARN  table: 55.25 s; that is slow", 0),
        (Fault.too_many_requests(9), "editMessageText", "table's edit", "had us wait 9 s", 0),
        (Fault.too_many_requests(99), "editMessageText", "table's edit", "We assume 20 calls", 0),
        (Fault.bad_request(), "editMessageMedia", "picture's change", "FAIL", 0),
        (Fault.server_error(), "deleteMessage", "deletion", "ok", 0),
        (Fault.timeout_after(), "deleteMessage", "deletion", "ok", 0),
        (Fault.timeout_after(), "sendPhoto", "picture", "delete it by hand", 1),
    ],
)
async def test_trouble_is_reported_and_all_that_is_known_is_deleted(
    evening, rehearse, fault, method, subject, said, left
):
    evening.fail(fault, 1, method)
    assert said in (await rehearse())[subject]
    assert len(posts(evening.group)) == left


async def test_what_cannot_be_deleted_is_owned_up_to(evening, rehearse):
    evening.fail(Fault.bad_request("message can't be deleted"), 100, "deleteMessage")
    assert "Messages left: 4" in (await rehearse())["clearing up"]


async def test_a_telegram_that_differs_from_ours_is_found_out(evening, rehearse, monkeypatch):
    send = METHODS["sendmessage"]
    monkeypatch.setitem(METHODS, "sendmessage", lambda call: send(call) | {"entities": []})
    faults = [Fault.bad_request("MESSAGE_VANISHED"), Fault.bad_request("SAME_AS_BEFORE"), None]
    evening.telegram.interceptor = lambda m, _: faults.pop() if m == "editMessageText" else None
    report = await rehearse()
    assert "dropped the countdown" in report["table"]
    assert "dropped the mention" in report["reply with a mention"]
    for subject in ("edit that changes nothing", "edit of a deleted message"):
        assert "words that the bot does not know" in report[subject]


@pytest.mark.parametrize("seconds", [6, 20, 30])
async def test_an_interruption_leaves_nothing_even_in_mid_send(evening, rehearse, seconds):
    evening.fail(Fault.flood_wait(8), 1, "sendMessage")
    rehearsing = asyncio.create_task(rehearse())
    await evening.wait(seconds)
    rehearsing.cancel()
    with pytest.raises(asyncio.CancelledError):
        await rehearsing
    await evening.wait(10)
    assert any(call.message for call in evening.telegram.calls)
    assert posts(evening.group) == []
