"""The demo's server, as its page uses it."""

import asyncio

import aiohttp
import pytest
from telegram import Bot, BotCommandScopeAllGroupChats

from bot.sandbox import DirectRequest, serve_demo
from bot.sandbox.demo.routes import ACTION_BYTES


@pytest.fixture
async def demo():
    async with serve_demo() as demo:
        yield demo


@pytest.fixture
async def bot(demo):
    direct = DirectRequest(demo.telegram)
    async with Bot(demo.token, request=direct, get_updates_request=direct) as bot:
        yield bot


@pytest.fixture
async def page(demo):
    origin = {"Origin": demo.page_url.rstrip("/")}
    async with aiohttp.ClientSession(demo.page_url, headers=origin) as session:
        yield session


@pytest.fixture
async def live(page):
    async with page.ws_connect("live?language=zh-hans") as socket:
        yield socket


@pytest.fixture
async def place(live):
    """Mei, in the group."""
    setting = (await live.receive_json())["setting"]
    return {"person": setting["people"][0]["id"], "chat": setting["group"]["id"]}


async def test_the_first_visitor_adds_the_bot_in_their_language(bot, page, place):
    async with page.ws_connect("live?language=en") as second:
        await second.receive_json()
    added, _ = await bot.get_updates()
    assert added.my_chat_member.from_user.language_code == "zh-hans"


async def test_the_page_is_sent_only_the_chats_that_change(bot, live, place, picture, page):
    await bot.send_photo(place["person"], picture, "<b>&lt;i&gt;</b>", parse_mode="HTML")
    [(chat, [message])] = (await live.receive_json())["histories"].items()
    assert (int(chat), message["text"]) == (place["person"], "<i>")
    assert await (await page.get(message["photo"]["url"])).read() == picture


async def test_the_menu_is_the_narrowest_in_the_peoples_language(bot, live, place):
    await bot.set_my_commands([("help", "Help")])
    await live.receive_json()
    await bot.set_my_commands([("join", "入座")], BotCommandScopeAllGroupChats(), "zh")
    menus = (await live.receive_json())["setting"]["menus"]
    first = {name: menu[0]["command"] for name, menu in menus.items()}
    assert first == {"private": "help", "member": "join", "admin": "join"}


async def test_a_tap_on_a_message_just_deleted_still_gets_its_answer(bot, demo, page, place):
    offset = demo.telegram.last_update["update_id"] + 1
    press = asyncio.create_task(
        page.post("actions/press", json=place | {"message": 9, "data": "x"})
    )
    [update] = await bot.get_updates(offset, timeout=10)
    await update.callback_query.answer(url=f"t.me/{bot.username}?start=cards")
    assert (await (await press).json())["started"]
    assert demo.telegram.last_update["message"]["text"] == "/start cards"


@pytest.mark.parametrize(
    ("change", "status"),
    [
        ({}, 200),
        ({"text": " "}, 400),
        ({"text": "x" * 4097}, 400),
        ({"text": "x" * ACTION_BYTES}, 413),
        ({"text": None}, 400),
        ({"person": 1}, 400),
    ],
)
async def test_what_is_said_is_checked(page, place, change, status):
    assert (await page.post("actions/say", json=place | {"text": "Hi"} | change)).status == status


async def test_other_sites_cannot_drive_or_read_the_demo(page, place):
    say = place | {"text": "Hi"}
    foreign = {"Origin": "http://other.invalid"}
    assert (await page.post("actions/say", json=say, headers=foreign)).status == 403
    assert (await page.get("live", headers=foreign)).status == 403
    rebound = foreign | {"Host": "other.invalid"}
    assert (await page.post("actions/say", json=say, headers=rebound)).status == 403
    assert "default-src 'none'" in (await page.get("")).headers["Content-Security-Policy"]
