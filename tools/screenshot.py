"""Make the READMEs' pictures from the demo: ``python -m tools.screenshot``.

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
from bot.config.settings import Settings
from bot.locales import language_for, words
from bot.sandbox import serve_demo
from bot.sandbox.chat import Chat
from tests.demo.visitor import CHROMIUM_FLAGS, find_chromium
from tests.evening import DELIBERATE_SECONDS, StackedDeck, name_to_act, table_in

SCALE = 1.25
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
<style>img {{ width: 410px; border-radius: 22px }}</style>
<div>{captions[0]}</div><img src="data:image/png;base64,{phones[0]}">
<div>{captions[1]}</div><img src="data:image/png;base64,{phones[1]}">
<div>{captions[2]}</div><img src="data:image/png;base64,{phones[2]}">
"""


class Edition(NamedTuple):
    file: str
    language: str
    captions: tuple[str, str, str]
    banter: str


EDITIONS = (
    Edition(
        "demo.png",
        "en",
        ("The group sees the table", "Only you see your cards", "The game ends in a scorecard"),
        "Bluff! 😏",
    ),
    Edition(
        "demo.zh.png", "zh-hans", ("牌桌在群里", "手牌只有你看得到", "散桌出战报"), "又在诈我们 😏"
    ),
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


async def begin(group: Chat, deck: StackedDeck, edition: Edition) -> None:
    """The first of five friends wins a hand, and raises in the next."""
    mei, bo, dan, chen, lin, *_ = group.members.values()
    for hands in HANDS:
        deck.arrange(*hands)
    mei.say(group, "/newtable")
    for person in (mei, bo, dan, chen, lin):
        person.say(group, "/join")
    mei.say(group, "/deal")
    await tap(group, "call", "fold", "fold", "fold", "compare")
    await tap(group, "raise", "call", "fold", "call", "look", "raise 1")
    dan.say(group, edition.banter)


async def finish(group: Chat, scorecard: str) -> None:
    """They play a few more hands, and the host closes the table."""
    await tap(group, "call", "fold", "fold", "compare")
    for moves in LATER_MOVES:
        await tap(group, *moves.split(", "))
    next(iter(group.members.values())).say(group, "/close")
    await group.until(lambda: scorecard in group.messages[-1].text, PATIENCE_SECONDS)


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
    """The group as the player to act sees it, the raiser's private chat, and the scorecard."""
    deck = StackedDeck()
    async with serve_demo() as demo:
        settings = Settings.model_construct(
            bot_token=demo.token,
            bot_api_url=demo.api_url,
            database_url=f"sqlite+aiosqlite:///{folder}/{edition.language}.db",
            next_hand_seconds=2,
        )
        bot = asyncio.create_task(serve(settings, shuffle=deck))
        page = await browser.new_page(
            viewport={"width": 1000, "height": 912}, device_scale_factor=SCALE
        )
        try:
            await page.goto(f"{demo.page_url}?lang={edition.language}")
            await page.get_by_role("article").wait_for()
            group = next(chat for chat in demo.telegram.chats.values() if not chat.is_private)
            await begin(group, deck, edition)
            table = await photograph(page, 1, 0, edition.banter)
            cards = await photograph(page, 0, 1, "A♥")
            heading = words(language_for(edition.language)).html("scorecard-heading").striptags()
            await finish(group, heading)
            return [table, cards, await photograph(page, 1, 0, heading)]
        finally:
            await page.close()
            bot.cancel()
            with suppress(asyncio.CancelledError):
                await bot


async def poster(browser: Browser, edition: Edition, pictures: list[str]) -> Image.Image:
    page = await browser.new_page(
        viewport={"width": 1500, "height": 900}, device_scale_factor=SCALE
    )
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
                picture.save(Path(__file__).parents[1] / "docs" / edition.file, optimize=True)
                print(f"Wrote docs/{edition.file}")


if __name__ == "__main__":
    asyncio.run(main())
