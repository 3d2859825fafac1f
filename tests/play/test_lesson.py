"""The lesson, from the first tap to the practice table."""

import pytest

from bot.locales import LANGUAGES, words
from bot.pictures import hand_picture
from bot.sandbox import Fault
from engine import parse_cards
from tests.databases import run_sql

MOST_TAPS = 20


def asked_for(page):
    return next((button for button in page.buttons if button.style == "success"), None)


async def tap(evening, person, page, button):
    await evening.wait(2)
    answer = await person.tap_data(page, button.data).answered()
    await evening.settled()
    return answer


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_other_tap_gets_a_kind_answer_and_the_lesson_goes_on(evening, language):
    newcomer = evening.telegram.person("Ada <b>", language=language.lower())
    page, texts = await evening.ask(newcomer, "/教我玩", newcomer.private), []
    assert words(language).html("lesson-heading").striptags() in page.text
    while wanted := asked_for(page):
        texts.append(page.text)
        for other in [button for button in page.buttons if button is not wanted]:
            answer = await tap(evening, newcomer, page, other)
            assert answer.alert
            assert wanted.text in answer.text
            assert page.text == texts[-1]
        await tap(evening, newcomer, page, wanted)
    assert 10 < len(set(texts)) == len(texts) <= MOST_TAPS
    assert "8♠ 8♥ 8♦" in page.text
    for table in ("people", "groups", "transfers", "hands", "rooms"):
        assert await run_sql(evening.database_url, f"SELECT * FROM {table}") == []
    await tap(evening, newcomer, page, page.buttons[0])
    assert (await evening.room()).table.running


async def test_the_engine_plays_it_through_restarts_with_the_real_buttons_and_cards(evening):
    bo, seen = evening.bo, []
    page = await evening.ask(bo, "/start learn", bo.private)
    while wanted := asked_for(page):
        seen.append((wanted.text, page.text, page.photo))
        await evening.crash()
        await evening.start()
        await tap(evening, bo, page, wanted)
    assert [label for label, *_ in seen] == [
        *("Deal", "👀 Look", "Call 10", "⚔ 20 · Panda"),
        *("Deal", "👀 Look", "Fold"),
        *("Deal", "Call 5", "Raise 20", "Next", "Next", "Next"),
    ]
    assert [seen[step][2] for step in (1, 2)] == [
        hand_picture(None),
        hand_picture(parse_cards("Qs Qh 6d")),
    ]
    assert "Bo wins 60, beating 🤖 Panda" in seen[4][1]
    assert "Bo · −10 · 8♣ 6♦ 3♥" in seen[7][1]
    assert "Bo wins 65" in seen[10][1]


async def test_a_double_tap_turns_one_page(evening):
    bo = evening.bo
    page = await evening.ask(bo, "/learn", bo.private)
    await bo.tap(page, "Deal").answered()
    await evening.wait(0.9)
    await bo.tap(page, "Look").answered()
    await evening.settled()
    assert "You are blind" in page.text


async def test_a_group_is_shown_the_way_there(evening):
    pages = [await evening.ask(evening.bo, text) for text in ("/start", "/help", "/learn")]
    await evening.seat(1)
    for page in (*pages, evening.table):
        assert page.button("Learn").url.endswith("?start=learn")


@pytest.mark.parametrize(
    "data", ["lesson:99:asked", "lesson:-1:asked", "lesson:1:x", "lesson:13:look"]
)
async def test_a_step_that_there_is_not_is_out_of_date(evening, data):
    page = await evening.ask(evening.bo, "/learn", evening.bo.private)
    assert "out of date" in (await evening.bo.tap_data(page, data).answered()).text


@pytest.mark.parametrize("is_text", [False, True])
async def test_the_lesson_goes_on_when_its_pictures_are_refused(evening, is_text):
    refused = {"editMessageMedia", "sendPhoto"} if is_text else {"editMessageMedia"}
    evening.telegram.interceptor = lambda method, _: (
        Fault.bad_request() if method in refused else None
    )
    page = await evening.ask(evening.bo, "/learn", evening.bo.private)
    for _ in range(3):
        before = page.text
        await tap(evening, evening.bo, page, asked_for(page) or page.buttons[0])
        await evening.wait(5)
        assert page.text != before
        assert asked_for(page)
