"""What only the HTTP server does: other encodings, and webhooks."""

import aiohttp
import pytest
from aiohttp import web
from telegram.error import Conflict

from bot.sandbox import serve
from bot.sandbox.server import listen


@pytest.fixture
async def client(telegram):
    async with (
        serve(telegram) as url,
        aiohttp.ClientSession(f"{url}/bot{telegram.token}/") as session,
    ):
        yield session


async def test_a_body_may_be_json(client, mei):
    markup = {"inline_keyboard": [[{"text": "Look", "callback_data": "l"}]]}
    await client.post("sendmessage", json={"chat_id": mei.id, "text": 1, "reply_markup": markup})
    [message] = mei.private.messages
    assert (message.text, message.buttons[0].text) == ("1", "Look")


async def test_nonsense_is_refused(client, mei):
    assert (await client.post("sendMessage", json=[1])).status == 400
    assert (await client.post("sendMessage", data={"chat_id": "x", "text": "Hi"})).status == 400
    assert (await client.post("sendDice")).status == 404
    assert (await client.post("../bot1:wrong/getMe")).status == 401


async def test_a_web_page_cannot_speak_as_the_bot(client):
    assert (await client.post("getMe", headers={"Origin": "null"})).status == 403
    assert (await client.get("getMe", headers={"Sec-Fetch-Site": "cross-site"})).status == 403


async def test_a_webhook_off_loopback_is_refused(telegram):
    # With no server running, nothing could be delivered even if this check were broken.
    params = {"url": "https://bot.invalid/hook"}
    status, _ = await telegram.call(telegram.token, "setWebhook", params, {})
    assert (status, telegram.updates.webhook) == (400, None)


@pytest.mark.parametrize("bot", ["http"], indirect=True)
async def test_a_webhook_is_tried_until_it_answers_2xx(bot, telegram, group, mei):
    statuses, received = [500, 302, 204], []

    async def hook(request):
        received.append((request.headers["X-Telegram-Bot-Api-Secret-Token"], await request.json()))
        return web.Response(status=statuses.pop(0), headers={"Location": "/elsewhere"})

    app = web.Application()
    app.router.add_post("/hook", hook)
    async with listen(app, 0) as url:
        await bot.set_webhook(f"{url}/hook", secret_token="s3cret")
        with pytest.raises(Conflict, match="webhook is active"):
            await bot.get_updates()
        mei.say(group, "/join")
        await telegram.until(lambda: telegram.pending == 0)
    assert received == [("s3cret", telegram.last_update)] * 3
    assert "302" in (await bot.get_webhook_info()).last_error_message
    await bot.delete_webhook()
    assert await bot.get_updates() == ()
