"""Moves that are typed instead of tapped."""

import pytest

from bot.sandbox import Fault
from tests.evening import CARD

PAIR, HIGH, LOW = "9s 9h 2d", "Ad Jc 7s", "8c 6d 3h"


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        *((word, "Bo bet 5") for word in ("/call", "/bet", "/跟注", "/call。")),
        *((word, "Bo folded") for word in ("/fold", "/弃牌", "/棄牌")),
        *((word, "Bo raised to 50") for word in ("/raise 50", "/加注五十")),
        *((word, "Bo ⚔ beat Dan, paying 10") for word in ("/compare dan", "/比牌Dan")),
    ],
)
async def test_a_typed_move_is_made(evening, typed, shown):
    await evening.deal(3, PAIR, HIGH, LOW)
    await evening.say(evening.bo, typed)
    assert shown in evening.table.text


@pytest.mark.parametrize("typed", ["/look", "/看牌"])
async def test_a_typed_look_puts_no_cards_in_the_group(evening, typed):
    await evening.deal(2, PAIR, HIGH)
    assert "Tap 👀 Look for your cards" in (await evening.ask(evening.bo, typed)).text
    await evening.shows("A♦ J♣ 7♠", evening.bo.private)
    assert "Bo · 990 · seen" in evening.table.text
    assert not any(CARD.search(message.text) for message in evening.group.messages)


async def test_moves_can_be_typed_in_private_for_a_groups_table(evening):
    await evening.deal(2, PAIR, HIGH)
    assert "A♦ J♣ 7♠" in (await evening.ask(evening.bo, "/look", evening.bo.private)).text
    await evening.settled()
    await evening.say(evening.bo, "/call", evening.bo.private)
    assert "Bo bet 10" in evening.table.text


@pytest.mark.parametrize("typed", [[("bo", "/raise 100")], [("bo", "/call"), ("mei", "/look")]])
async def test_a_typed_call_never_pays_a_price_that_the_table_has_not_shown(evening, typed):
    await evening.deal(2)
    await evening.wait(8)
    *shown, (who, unshown) = typed
    for name, text in shown:
        await evening.say(getattr(evening, name), text)
    evening.fail(Fault.too_many_requests(3), 1, chat=evening.group)
    getattr(evening, who).say(evening.group, unshown)
    evening.mei.say(evening.group, "/call")
    await evening.shows("Nothing was paid. Type it again", seconds=20)
    assert "Mei · 990" in evening.table.text
    await evening.say(evening.mei, "/call")
    assert "Mei called" in evening.table.text


async def test_a_typed_move_that_cannot_be_made_says_why(evening):
    await evening.deal(3)
    for person, typed, why in [
        (evening.dan, "/call", "not your turn"),
        (evening.chen, "/fold", "not in this hand"),
        (evening.bo, "/raise", "From 10 to 100"),
        (evening.bo, "/raise 101", "From 10 to 100"),
        (evening.bo, "/compare", "With whom?"),
        (evening.bo, "/allin", "All in is for when you cannot"),
    ]:
        assert why in (await evening.ask(person, typed)).text
    assert "Pot 30" in evening.table.text
