"""Make the manual's pictures from the demo: ``python -m tools.screenshot``.

It needs Chromium on PATH, and fonts for Chinese and emoji. The deck is stacked; the rest is real.
"""

import asyncio
import base64
import io
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.async_api import Browser, FloatRect, Locator, Page, async_playwright

from bot.app import serve
from bot.config.settings import Settings
from bot.locales import language_for, words
from bot.sandbox import serve_demo
from bot.sandbox.chat import Chat
from tests.demo.visitor import CHROMIUM_FLAGS, find_chromium
from tests.evening import DELIBERATE_SECONDS, StackedDeck, name_to_act, table_in

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
PHONE_WIDTH = 390
SCALE = 2
POSTER_SCALE = 1.25
PATIENCE_SECONDS = 60
HANDS = (
    ("Qs Qd 7c", "9c 6d 2s", "Jd 8s 4c", "Td 7h 3s", "Kc 5d 2h"),
    ("Ah Kh Qh", "9s 9d 4c", "Jc 8d 3s", "Ts 7d 2c", "Ks 6c 5h"),
)
LATER_MOVES = (
    "raise 1, call, fold, fold, fold, compare",
    "raise 2, fold, fold, fold, compare",
    "fold, raise 1, fold, call, fold, compare",
    "fold, fold, raise 2, fold, compare",
    "raise 1, fold, call, fold, fold, compare",
)
POSTER = """
<body lang="{language}" style="margin: 0; padding: 22px 44px 36px; width: max-content;
  display: grid; grid: auto auto / auto-flow auto; gap: 14px 40px; text-align: center;
  background: #0f3d2e; color: #f6edd5; font: 600 20px Arial, 'Noto Sans CJK SC', sans-serif">
<style>img {{ width: 390px; border-radius: 22px }}</style>
<div>{captions[0]}</div><img src="data:image/png;base64,{phones[0]}">
<div>{captions[1]}</div><img src="data:image/png;base64,{phones[1]}">
<div>{captions[2]}</div><img src="data:image/png;base64,{phones[2]}">
"""


class Edition(NamedTuple):
    language: str
    captions: tuple[str, str, str]
    banter: str


EDITIONS = (
    Edition(
        "en",
        ("The group sees the table", "Only you see your cards", "The game ends in a scorecard"),
        "Bluff! 😏",
    ),
    Edition("zh-hans", ("牌桌在群里", "手牌只有你看得到", "散桌出战报"), "又在诈我们 😏"),
)


async def tap(group: Chat, *moves: str) -> None:
    """Whoever is to act makes each move: a verb, and perhaps which button, as in raise 1."""
    for move in moves:
        verb, _, choice = move.partition(" ")
        await asyncio.sleep(DELIBERATE_SECONDS)
        name = await group.until(lambda: name_to_act(table_in(group)), PATIENCE_SECONDS)
        table, person = table_in(group), next(p for p in group.members.values() if p.name == name)
        before = table.text
        buttons = [button for button in table.buttons if button.data.startswith(f"{verb}:")]
        await person.tap_data(table, buttons[int(choice or 0)].data).answered()
        await group.until(lambda was=before: table_in(group).text != was, PATIENCE_SECONDS)


async def gather(group: Chat) -> None:
    """Five friends sit down at a new table."""
    friends = list(group.members.values())[:5]
    friends[0].say(group, "/newtable")
    for person in friends:
        person.say(group, "/join")


async def begin(group: Chat, banter: str) -> None:
    """The host wins a hand, and raises in the next."""
    mei, _, dan, *_ = group.members.values()
    mei.say(group, "/deal")
    await tap(group, "call", "fold", "fold", "fold", "compare")
    await tap(group, "raise", "call", "fold", "call", "look", "raise 1")
    dan.say(group, banter)


async def finish(group: Chat, scorecard: str) -> None:
    """They play a few more hands, and the host closes the table."""
    await tap(group, "call", "fold", "fold", "compare")
    for moves in LATER_MOVES:
        await tap(group, *moves.split(", "))
    next(iter(group.members.values())).say(group, "/close")
    await group.until(lambda: scorecard in group.messages[-1].text, PATIENCE_SECONDS)


async def turn_to(page: Page, person: int, tab: int, awaited: str) -> Locator:
    """Open one person's group or private chat, and give its newest message with this text."""
    await page.get_by_role("radio").nth(person).check()
    await page.get_by_role("tab").nth(tab).click()
    message = page.get_by_role("article").filter(has_text=awaited).last
    await message.wait_for()
    await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    await page.mouse.move(0, 0)
    return message


async def whole_phone(page: Page) -> str:
    return base64.b64encode(await page.locator(".phone").screenshot()).decode()


async def save_message(page: Page, message: Locator, name: str) -> None:
    """One message with its buttons, across the whole width of the phone."""
    await message.scroll_into_view_if_needed()
    box = await message.bounding_box()
    assert box
    clip = FloatRect(x=0, y=box["y"] - 4, width=PHONE_WIDTH, height=box["height"] + 8)
    save(await page.screenshot(clip=clip), name)


def save(png: bytes, name: str) -> None:
    whole = Image.open(io.BytesIO(png)).convert("RGB")
    # 256 colours keep the file small.
    palette = whole.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3)
    palette.save(PICTURES / f"{name}.png", optimize=True)
    print(f"Wrote docs/pictures/{name}.png")


async def photograph_game(browser: Browser, edition: Edition, folder: str) -> list[str]:
    """Save the messages of the player's page, and give the three phones of the poster."""
    deck, language = StackedDeck(), edition.language
    for hands in HANDS:
        deck.arrange(*hands)
    async with serve_demo() as demo:
        settings = Settings.model_construct(
            bot_token=demo.token,
            bot_api_url=demo.api_url,
            database_url=f"sqlite+aiosqlite:///{folder}/{language}.db",
            next_hand_seconds=2,
        )
        bot = asyncio.create_task(serve(settings, shuffle=deck))
        page = await browser.new_page(
            viewport={"width": PHONE_WIDTH, "height": 900}, device_scale_factor=SCALE
        )
        try:
            await page.goto(f"{demo.page_url}?lang={language}")
            await page.get_by_role("article").wait_for()
            # These two bars are the demo's own, and no part of the game.
            await page.evaluate(
                "for (const id of ['hint', 'turn']) "
                "document.getElementById(id).style.display = 'none'"
            )
            group = next(chat for chat in demo.telegram.chats.values() if not chat.is_private)
            await gather(group)
            await save_message(page, await turn_to(page, 1, 0, "5/6"), f"lobby.{language}")
            await begin(group, edition.banter)
            await turn_to(page, 1, 0, edition.banter)
            table = await whole_phone(page)
            await save_message(page, await turn_to(page, 1, 0, "▶"), f"table.{language}")
            await save_message(page, await turn_to(page, 0, 1, "A♥"), f"cards.{language}")
            cards = await whole_phone(page)
            heading = words(language_for(language)).html("scorecard-heading").striptags()
            await finish(group, heading)
            await turn_to(page, 1, 0, heading)
            return [table, cards, await whole_phone(page)]
        finally:
            await page.close()
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot


async def save_poster(browser: Browser, edition: Edition, phones: list[str]) -> None:
    page = await browser.new_page(
        viewport={"width": 1500, "height": 900}, device_scale_factor=POSTER_SCALE
    )
    await page.set_content("<!doctype html>" + POSTER.format(**edition._asdict(), phones=phones))
    save(await page.locator("body").screenshot(), f"poster.{edition.language}")
    await page.close()


async def main() -> None:
    chromium = find_chromium() or sys.exit("Chromium is not on PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        with tempfile.TemporaryDirectory() as folder:
            for edition in EDITIONS:
                await save_poster(browser, edition, await photograph_game(browser, edition, folder))


if __name__ == "__main__":
    asyncio.run(main())
