"""Make the READMEs' pictures from the demo: ``python -m docs.screenshot``.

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
from playwright.async_api import Browser, Page, async_playwright

from bot.app import serve
from bot.locales import language_for, words
from bot.sandbox import serve_demo
from bot.sandbox.chat import Chat
from bot.sandbox.person import Person
from bot.settings import Settings
from tests.demo.visitor import CHROMIUM_FLAGS, find_chromium
from tests.evening import StackedDeck, board_in

SCALE = 1.5
PATIENCE_SECONDS = 60
HANDS = (
    ("Qs Qd 7c", "9c 6d 2s", "Jd 8s 4c", "Td 7h 3s", "Kc 5d 2h"),
    ("Ah Kh Qh", "9s 9d 4c", "Jc 8d 3s", "Ts 7d 2c", "Ks 6c 5h"),
)
POSTER = """
<body lang="{language}" style="margin: 0; padding: 22px 44px 36px; width: max-content;
  display: grid; grid: auto auto / auto-flow auto; gap: 14px 40px; text-align: center;
  background: #0f3d2e; color: #f6edd5; font: 600 20px Arial, 'Noto Sans CJK SC', sans-serif">
<style>img {{ width: 410px; border-radius: 22px }}</style>
<div>{captions[0]}</div><img src="data:image/png;base64,{phones[0]}">
<div>{captions[1]}</div><img src="data:image/png;base64,{phones[1]}">
"""


class Edition(NamedTuple):
    file: str
    language: str
    captions: tuple[str, str]
    banter: str


EDITIONS = (
    Edition("demo.png", "en", ("The group sees the table", "Only you see your cards"), "Bluff! 😏"),
    Edition("demo.zh.png", "zh-hans", ("牌桌在群里", "手牌只有你看得到"), "又在诈我们 😏"),
)


async def play(group: Chat, deck: StackedDeck, edition: Edition) -> None:
    """The first of five friends wins a hand, and raises in the next."""
    mei, bo, dan, chen, lin, *_ = group.members.values()
    text = words(language_for(edition.language)).text

    async def tap(person: Person, verb: str, choice: int = 0) -> None:
        """Tap the table's button once it shows this person's turn."""
        await group.until(
            lambda: (board := board_in(group)) and f"▶ {person.name}" in board.text,
            PATIENCE_SECONDS,
        )
        board = board_in(group)
        buttons = [button for button in board.buttons if button.data.startswith(f"{verb}:")]
        await person.tap_data(board, buttons[choice].data).answered()

    for hands in HANDS:
        deck.arrange(*hands)
    mei.say(group, "/newtable")
    for person in (mei, bo, dan, chen, lin):
        person.say(group, "/join")
    mei.say(group, "/deal")
    for person, verb in ((bo, "call"), (dan, "fold"), (chen, "fold"), (lin, "fold")):
        await tap(person, verb)
    await tap(mei, "compare")
    for person, verb in ((bo, "raise"), (dan, "call"), (chen, "fold"), (lin, "call")):
        await tap(person, verb)
    await tap(mei, "look")
    await tap(mei, "raise", 1)
    await group.until(lambda: f"▶ {bo.name}" in board_in(group).text, PATIENCE_SECONDS)
    await mei.private.until(
        lambda: text("kind.straight_flush") in mei.private.messages[-1].text, PATIENCE_SECONDS
    )
    dan.say(group, edition.banter)


async def photograph(page: Page, person: int, tab: int, awaited: str) -> str:
    await page.get_by_role("radio").nth(person).check()
    await page.get_by_role("tab").nth(tab).click()
    await page.get_by_role("log").get_by_text(awaited).last.wait_for()
    await page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
    await page.mouse.move(0, 0)
    # The bar that offers to change person is the demo's own, and no part of the game.
    await page.locator("#turn").evaluate("bar => bar.hidden = true")
    return base64.b64encode(await page.locator(".phone").screenshot()).decode()


async def phones(browser: Browser, edition: Edition, folder: str) -> list[str]:
    """The group as the player to act sees it, and the raiser's private chat."""
    deck = StackedDeck()
    async with serve_demo() as demo:
        settings = Settings.model_construct(
            bot_token=demo.token,
            bot_api_url=demo.api_url,
            database_url=f"sqlite+aiosqlite:///{folder}/{edition.language}.db",
            next_hand_seconds=1,
        )
        bot = asyncio.create_task(serve(settings, shuffle=deck))
        page = await browser.new_page(
            viewport={"width": 1000, "height": 794}, device_scale_factor=SCALE
        )
        try:
            await page.goto(f"{demo.page_url}?lang={edition.language}")
            await page.get_by_role("article").wait_for()
            group = next(chat for chat in demo.telegram.chats.values() if not chat.is_private)
            await play(group, deck, edition)
            return [
                await photograph(page, 1, 0, edition.banter),
                await photograph(page, 0, 1, "A♥"),
            ]
        finally:
            await page.close()
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot


async def poster(browser: Browser, edition: Edition, pictures: list[str]) -> Image.Image:
    page = await browser.new_page(device_scale_factor=SCALE)
    await page.set_content("<!doctype html>" + POSTER.format(**edition._asdict(), phones=pictures))
    whole = Image.open(io.BytesIO(await page.locator("body").screenshot())).convert("RGB")
    await page.close()
    # 256 colours keep the file small. Pillow dithers only when it is given the palette.
    return whole.quantize(palette=whole.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=3))


async def main() -> None:
    chromium = find_chromium() or sys.exit("Chromium is not on PATH.")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        with tempfile.TemporaryDirectory() as folder:
            for edition in EDITIONS:
                picture = await poster(browser, edition, await phones(browser, edition, folder))
                picture.save(Path(__file__).with_name(edition.file), optimize=True)
                print(f"Wrote docs/{edition.file}")


if __name__ == "__main__":
    asyncio.run(main())
