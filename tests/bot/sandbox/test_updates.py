"""Polling for updates, and confirming them."""

import asyncio

import pytest
from telegram.error import Conflict, InvalidToken, NetworkError


async def long_poll(bot, telegram):
    poll = asyncio.create_task(bot.get_updates(timeout=30))
    await telegram.until(lambda: telegram.updates.polling)
    return poll


async def test_an_update_comes_again_until_a_higher_offset_confirms_it(bot, telegram, group, mei):
    mei.say(group, "1")
    mei.say(group, "2")
    first, second = await bot.get_updates()
    assert await bot.get_updates(limit=1) == (first,)
    assert await bot.get_updates(first.update_id + 1) == (second,)
    assert telegram.pending == 1
    assert await bot.get_updates(second.update_id + 1) == ()


async def test_a_long_poll_returns_when_someone_speaks(bot, telegram, group, mei):
    poll = await long_poll(bot, telegram)
    mei.say(group, "Hi")
    assert [update.message.text for update in await poll] == ["Hi"]


async def test_a_long_poll_ends_empty_when_its_time_is_up(telegram):
    response = await telegram.call(telegram.token, "getUpdates", {"timeout": "0.01"}, {})
    assert response == (200, {"ok": True, "result": []})


async def test_a_second_poller_ends_the_first(bot, telegram):
    poll = await long_poll(bot, telegram)
    await bot.get_updates()
    with pytest.raises(Conflict, match="terminated by other getUpdates request"):
        await poll


async def test_a_revoked_token_ends_a_poll_and_all_later_calls(bot, telegram):
    poll = await long_poll(bot, telegram)
    telegram.revoke_token()
    with pytest.raises(InvalidToken):
        await poll
    with pytest.raises(InvalidToken):
        await bot.get_me()


async def test_going_offline_ends_a_poll_and_fails_calls(bot, telegram):
    poll = await long_poll(bot, telegram)
    telegram.offline = True
    for call in (poll, bot.get_me()):
        with pytest.raises(NetworkError) as failure:
            await call
        assert failure.type is NetworkError
    telegram.offline = False
    await bot.get_me()


async def test_taps_wait_150_seconds_and_messages_a_day(bot, telegram, group, mei, clock):
    mei.tap_data(mei.say(group, "Hi"), "x")
    clock.advance(150)
    assert len(await bot.get_updates()) == 2
    clock.advance(1)
    assert [update.message.text for update in await bot.get_updates()] == ["Hi"]
    clock.advance(24 * 3600)
    assert (await bot.get_updates(), telegram.pending) == ((), 0)


async def test_allowed_updates_is_remembered_and_spares_what_waits(bot, telegram, group, mei):
    said = mei.say(group, "1")
    mei.edit(said, "2")
    await bot.get_updates(allowed_updates=["message"])
    mei.edit(said, "3")
    assert [update.effective_message.text for update in await bot.get_updates()] == ["1", "2"]


async def test_a_confirmed_update_can_arrive_again(bot, telegram, group, mei):
    mei.say(group, "Hi")
    [update] = await bot.get_updates()
    await bot.get_updates(update.update_id + 1)
    telegram.redeliver(telegram.last_update)
    assert await bot.get_updates(update.update_id + 1) == (update,)
    assert await bot.get_updates(update.update_id + 1) == ()


async def test_an_offset_from_before_ids_restarted_confirms_nothing_new(bot, telegram, group, mei):
    mei.say(group, "Old")
    [old] = await bot.get_updates()
    telegram.restart_update_ids(5)
    mei.say(group, "New")
    for _ in range(2):
        assert [update.update_id for update in await bot.get_updates(old.update_id + 1)] == [5]
    assert await bot.get_updates(6) == ()


async def test_an_update_of_any_shape_can_be_pushed(telegram):
    telegram.push({"message": "nonsense"})
    _, body = await telegram.call(telegram.token, "getUpdates", {}, {})
    assert body["result"] == [telegram.last_update]
    assert list(telegram.last_update) == ["message", "update_id"]


async def test_an_offset_confirms_even_what_the_bot_never_saw(bot, telegram, group, mei):
    mei.say(group, "Lost")
    assert await bot.get_updates(telegram.last_update["update_id"] + 1) == ()
    assert telegram.pending == 0
