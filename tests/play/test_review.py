"""The coach, after a practice hand."""

import re

import pytest

from tests.evening import CARD, name_to_act, table_in

JUNK, PAIR, FLUSH = "8c 4h 2c", "9s 9h 4d", "Ks Js 3s"


async def practise(evening, *labels):
    """Bo holds junk and taps on his turns, and the hand ends. Give its result."""
    bo, chat = evening.bo, evening.bo.private
    evening.deck.arrange(JUNK, PAIR, FLUSH)
    await evening.say(bo, "/practice", chat)
    for label in labels:
        await chat.until(lambda: name_to_act(table_in(chat)) == "Bo", 60)
        await evening.tap(bo, label, table_in(chat))
    return await chat.until(lambda: "🏆" in table_in(chat).text and table_in(chat), 120)


async def test_a_review_gives_each_decision_its_price_its_chance_and_the_strong_move(evening):
    result = await practise(evening, "Look", "Fold")
    await evening.tap(evening.bo, "Review", result)
    review = await evening.shows("Review of hand 1", evening.bo.private)
    _, looked, folded, caution = review.text.split("\n\n")
    assert CARD.findall(review.text) == ["8♣", "4♥", "2♣"]
    assert looked.startswith("Round 1, blind: you looked\nStaying in cost ")
    assert re.fullmatch(
        r"Round 1, seen: you folded\nStaying in cost \d+, for a pot of \d+\n"
        r"Chance of the best hand: under 5%\n🤖 strong would fold.*",
        folded,
    )
    assert "estimates" in caution


async def test_the_next_hand_waits_for_the_reader(evening):
    chat = evening.bo.private
    await evening.tap(evening.bo, "Review", await practise(evening, "Fold"))
    await evening.wait(300)
    review = chat.messages[-1]
    assert "You decided without seeing your cards" in review.text
    assert "Paused" in table_in(chat).text
    await evening.tap(evening.bo, "Resume", review)
    await evening.shows("Hand 2", chat)


async def test_the_next_hand_does_not_wait_for_ever(evening):
    await evening.tap(evening.bo, "Review", await practise(evening, "Fold"))
    await evening.shows("Hand 2", evening.bo.private, seconds=620)


async def test_the_cards_lead_to_the_review_after_the_next_deal_and_a_restart(evening):
    await practise(evening, "Fold")
    cards, chat = evening.cards_of(evening.bo), evening.bo.private
    await evening.shows("Hand 2", chat)
    await evening.start()
    await evening.tap(evening.bo, "Review", cards)
    assert not (await evening.shows("Review of hand 1", chat)).buttons
    assert "Paused" not in table_in(chat).text


@pytest.mark.parametrize("hand", [0, 2, 3])
async def test_only_a_finished_hand_is_reviewed(evening, hand):
    await practise(evening, "Fold")
    table = await evening.shows("Hand 2", evening.bo.private)
    assert "out of date" in (await evening.bo.tap_data(table, f"review:1:{hand}").answered()).text


async def test_a_hand_among_friends_has_no_review(evening):
    await evening.deal(2)
    await evening.play("Fold")
    for message in (evening.table, evening.cards_of(evening.bo)):
        assert not any("Review" in button.text for button in message.buttons)
        await evening.wait(1)
        assert "out of date" in (await evening.bo.tap_data(message, "review:1:1").answered()).text
