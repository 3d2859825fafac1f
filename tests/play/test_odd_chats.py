"""Chats that change under a table, and deliveries by webhook that fail."""

import pytest

from bot.sandbox.webhook import deliver_webhooks
from tests.evening import table_in
from tests.process import free_port


def said_by_bot(chat):
    return [message.text for message in chat.messages if not message.sender]


@pytest.mark.parametrize("allowed", [False, True], ids=["open bot", "private bot"])
@pytest.mark.parametrize(
    "order", [("joined", "old", "new"), ("new", "joined", "old")], ids="-".join
)
async def test_an_upgrade_brings_no_greeting(evening, order, allowed):
    evening.group = group = evening.new_group(supergroup=False)
    await evening.start(allowed_chats={group.id} if allowed else set())
    await evening.deal(2)
    group.upgrade(())
    for side in order:
        group.announce_upgrade(side)
        await evening.wait(1)
    await evening.wait(30)
    assert all(text.startswith("🃏 Hand 1") for text in said_by_bot(group))


@pytest.mark.parametrize("with_message", [False, True])
async def test_a_supergroup_that_adds_the_bot_is_greeted_once(evening, with_message):
    group = evening.group
    group.set_bot_status("left", None, notify=False)
    if with_message:
        evening.mei.add_bot(group)
    else:
        group.set_bot_status("member", evening.mei)
    await evening.wait(1)
    assert len(said_by_bot(group)) == with_message
    await evening.wait(30)
    assert len(said_by_bot(group)) == 1


async def test_tables_can_be_played_and_closed_after_topics_are_switched_off(evening):
    forum = evening.new_group(forum=True)
    for name in ("First", "Second"):
        await evening.say(evening.mei, "/newtable", forum, topic=forum.open_topic(name))
    forum.switch_topics_off()
    evening.bo.say(forum, "/join")
    await evening.shows("Seats 1/6", forum)
    for _ in range(2):
        assert table_in(forum)
        await evening.say(evening.mei, "/close", forum)
    await evening.wait(8)
    assert table_in(forum) is None


async def test_in_threaded_mode_practice_stays_in_its_topic(evening):
    evening.telegram.threaded_mode, chat = True, evening.bo.private
    topic = chat.open_topic("Cards")
    await evening.say(evening.bo, "/practice", chat, topic=topic)
    assert [m.topic for m in chat.messages if not m.sender] == [topic, topic]


async def test_a_channels_direct_messages_are_left_alone(evening):
    evening.group.direct_messages = True
    await evening.say(evening.bo, "/newtable")
    await evening.wait(60)
    assert not any(call.chat_id == evening.group.id for call in evening.telegram.calls)


async def test_the_clock_waits_for_a_tap_in_the_webhooks_retries(evening):
    port, telegram = free_port(), evening.telegram
    async with deliver_webhooks(telegram):
        await evening.start(webhook_url=f"http://127.0.0.1:{port}", webhook_port=port)
        await evening.deal(3)
        await evening.wait(10)
        webhook = telegram.updates.webhook
        secret, webhook.secret = webhook.secret, "stripped-by-a-proxy"
        evening.bo.tap(evening.table, "Bet")
        await evening.wait(53)  # The next try comes at 102 s.
        webhook.secret = secret
        for _ in range(30):
            evening.chen.say(evening.chen.private, "/balance")
            await evening.wait(2)
        await evening.shows("Bo bet 5")
        await evening.group.until(lambda: "▶ Mei" in evening.table.text, 60)
        await evening.stop()


async def test_a_webhook_that_another_copy_deletes_is_set_again(evening, caplog):
    port, telegram = free_port(), evening.telegram
    async with deliver_webhooks(telegram):
        await evening.start(webhook_url=f"http://127.0.0.1:{port}", webhook_port=port)
        await evening.deal(3)
        await evening.wait(40)
        await telegram.call(telegram.token, "deleteWebhook", {})
        evening.bo.tap(evening.table, "Bet")  # With 5 s left.
        await evening.shows("Bo bet 5", seconds=25)
        assert "The webhook was deleted" in caplog.text
        await evening.group.until(lambda: "▶ Mei" in evening.table.text, 60)
        await evening.stop()
