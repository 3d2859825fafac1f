"""Telegram when it is slow, and the settings of a chat or a bot that change what it does."""

import pytest
from aiohttp import web
from telegram.error import BadRequest, RetryAfter, TimedOut

from bot.sandbox import Fault
from bot.sandbox.server import listen


async def test_a_late_answer_comes_after_the_send_took_effect(bot, telegram, mei):
    telegram.interceptor = lambda method, params: Fault.late_answer(0.1)
    with pytest.raises(TimedOut):
        await bot.send_message(mei.id, "Hurried", read_timeout=0.05)
    await bot.send_message(mei.id, "Patient")
    assert [message.text for message in mei.private.messages] == ["Hurried", "Patient"]


async def test_hanging_up_on_a_flood_wait_cancels_nothing(bot, telegram, mei):
    telegram.interceptor = lambda method, params: Fault.flood_wait(0.3)
    with pytest.raises(TimedOut):
        await bot.send_message(mei.id, "Hi", read_timeout=0.1)
    await mei.private.until(lambda: mei.private.messages)


async def test_slow_mode_holds_back_the_sends_of_a_bot_that_is_no_admin(bot, group, clock):
    assert (await bot.get_chat(group.id)).slow_mode_delay is None
    group.slow_mode_seconds = 300
    assert (await bot.get_chat(group.id)).slow_mode_delay.total_seconds() == 300
    sent = await bot.send_message(group.id, "Hi")
    clock.advance(100)
    with pytest.raises(RetryAfter) as refusal:
        await bot.send_message(group.id, "Hi")
    assert refusal.value.retry_after.total_seconds() == 200
    await sent.edit_text("Ho")
    group.promote_bot()
    await bot.send_message(group.id, "Hi")


async def test_the_bot_can_read_its_rights(bot, group):
    assert (await bot.get_chat(group.id)).permissions.can_send_photos
    group.forbid_photos()
    assert not (await bot.get_chat(group.id)).permissions.can_send_photos
    group.mute_bot()
    assert not (await bot.get_chat_member(group.id, bot.id)).can_send_messages


async def test_a_file_id_can_expire(bot, telegram, mei, picture):
    file_id = (await bot.send_photo(mei.id, picture)).photo[-1].file_id
    telegram.photos.expire_ids()
    with pytest.raises(BadRequest, match="Wrong file identifier"):
        await bot.send_photo(mei.id, file_id)
    await bot.send_photo(mei.id, (await bot.send_photo(mei.id, picture)).photo[-1].file_id)


async def test_thread_ids_are_ignored_once_topics_are_switched_off(bot, forum):
    topic = forum.open_topic("Cards")
    forum.switch_topics_off()
    sent = await bot.send_message(forum.id, "Hi", message_thread_id=topic)
    assert (sent.message_thread_id, sent.chat.is_forum) == (None, None)


async def test_an_upgrade_can_look_as_if_the_bot_had_just_been_added(bot, telegram, mei):
    group = telegram.group("Small", [mei], supergroup=False)
    group.upgrade(["joined", "old"])
    change = (await bot.get_updates())[0].my_chat_member
    statuses = change.old_chat_member.status, change.new_chat_member.status
    assert (change.chat.id, statuses) == (group.id, ("left", "member"))


async def test_threaded_mode_gives_private_chats_topics(bot, telegram, mei):
    assert not (await bot.get_me()).has_topics_enabled
    telegram.threaded_mode = True
    assert (await bot.get_me()).has_topics_enabled
    topic = mei.private.open_topic("Cards")
    assert (await bot.send_message(mei.id, "Hi", message_thread_id=topic)).is_topic_message


async def test_telegrams_clock_can_differ_from_ours(bot, telegram, mei, clock):
    telegram.clock_offset_seconds = -660
    assert (await bot.send_message(mei.id, "Hi")).date.timestamp() == clock() - 660


async def test_anonymous_admins_are_not_listed(bot, group, mei):
    group.anonymous_admins.add(mei.id)
    assert await bot.get_chat_administrators(group.id) == ()


async def test_a_channels_direct_messages_take_no_ordinary_send(bot, group):
    group.direct_messages = True
    assert (await bot.get_chat(group.id)).is_direct_messages
    with pytest.raises(BadRequest, match="topic must be specified"):
        await bot.send_message(group.id, "Hi")


@pytest.mark.parametrize("bot", ["http"], indirect=True)
async def test_a_persons_taps_wait_behind_one_that_the_webhook_failed(bot, telegram, mei):
    received = []

    async def hook(request):
        received.append((await request.json())["callback_query"]["data"])
        return web.Response(status=500 if len(received) == 1 else 200)

    app = web.Application()
    app.router.add_post("/", hook)
    await bot.send_message(mei.id, "Table")
    async with listen(app, 0) as url:
        await bot.set_webhook(url)
        mei.tap_data(mei.private.messages[0], "first")
        mei.tap_data(mei.private.messages[0], "second")
        await telegram.until(lambda: telegram.pending == 0)
    assert received == ["first", "first", "second"]
