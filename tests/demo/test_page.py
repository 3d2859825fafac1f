"""The demo's page in real Chromium, with the real bot behind it."""

import re

import pytest
from playwright.sync_api import expect

from tests.demo.visitor import PHONE, Visitor, running_demo
from tests.evening import CARD

MARKUP = '<img src="x" onerror="alert(1)"><script>alert(2)</script><b>bold</b> &amp;'


@pytest.fixture(scope="module")
def address(browser):
    """The tests share a demo, so each plays as other people."""
    with running_demo() as address:
        yield address


@pytest.fixture
def visitor(browser, address):
    visitor = Visitor(browser, f"{address}?lang=en", **PHONE)
    yield visitor
    visitor.page.close()
    assert visitor.errors == []


def expect_a_picture(message):
    picture = message.get_by_role("img", name="Photo")
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def test_the_hint_offers_the_lesson_first(visitor):
    visitor.hint.get_by_role("button").first.click()
    expect_a_picture(visitor.sees("Learn Zha Jin Hua"))
    visitor.tap("Deal")
    visitor.sees("hand 1 of 3")


def test_the_hint_leads_straight_to_a_practice_hand(visitor):
    visitor.be("Yan")
    visitor.hint.get_by_role("button", name="Practise").click()
    expect_a_picture(visitor.sees("Practice · hand 1"))
    visitor.sees("🤖 Panda")
    expect(visitor.hint).to_be_hidden()


def test_two_people_play_a_hand(visitor):
    visitor.be("Dan")
    visitor.tap("New table")
    for name in ("Mei", "Bo"):
        visitor.be(name)
        visitor.tap("Join")
        visitor.is_told("You are in: 1,000 of your free coins are now chips.")
    visitor.tap("Deal")
    first = re.search(r"▶ (\w+)", visitor.sees("Pot 20").inner_text())[1]
    second = "Bo" if first == "Mei" else "Mei"
    expect(visitor.hint).to_be_hidden()

    visitor.be(second)
    visitor.tap("Bet 5")
    visitor.is_told("It is not your turn.")
    visitor.page.get_by_role("button", name=f"Play as {first}").click()
    visitor.tap("Look")
    cards = " ".join(CARD.findall(visitor.dismiss_pop_up()))
    assert len(cards.split()) == 3
    assert not CARD.search(visitor.page.get_by_role("log").inner_text())

    visitor.open_private_chat()
    expect_a_picture(visitor.sees("of other hands").filter(has_text=cards))
    visitor.tap("Bet 10")
    visitor.be(second)
    visitor.tap(f"⚔ 10 · {first}")
    expect(visitor.sees("wins 40, beating")).to_contain_text(cards)
    visitor.open_group()
    visitor.sees(re.compile("wins 40|won 40"))  # The next hand may have begun.
    visitor.be("Mei")
    visitor.say("/close")


def test_what_people_type_stays_text(visitor):
    visitor.be("Lin")
    visitor.say(MARKUP)
    visitor.be("Chen")
    visitor.sees(MARKUP).get_by_role("button", name="Reply").press("Enter")
    visitor.say("What is that?")
    expect(visitor.sees("What is that?")).to_contain_text(MARKUP)
    assert visitor.page.locator("img[src=x], body script, b").count() == 0


def test_someone_who_never_opened_the_private_chat_plays_by_pop_ups(browser):
    with running_demo() as address:
        visitor = Visitor(browser, f"{address}?lang=en", **PHONE)
        expect(visitor.hint).to_contain_text("Lin has never opened the private chat")
        visitor.be("Lin")
        for command in ("/newtable", "/join", "/addbot easy"):
            visitor.say(command)
        expect(visitor.sees("Seats 2/6")).to_contain_text("Get your cards in private")
        visitor.say("/deal")
        visitor.sees("Hand 1")
        visitor.open_private_chat()
        expect(visitor.messages).to_have_count(0)
        visitor.page.close()


def test_the_hint_seats_twelve(browser):
    with running_demo() as address:
        visitor = Visitor(browser, f"{address}?lang=en", **PHONE)
        visitor.hint.get_by_role("button", name="Seat twelve").click()
        visitor.sees(re.compile("Waiting: .*Kai"))
        visitor.tap("More seats")
        visitor.sees("Seats 12/12")
        visitor.be("Kai")
        visitor.tap("Deal")
        visitor.sees("Pot 120")
        visitor.page.close()
