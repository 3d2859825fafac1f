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


async def test_a_review_opens_with_the_end_praises_a_good_fold_and_closes_with_a_tip(evening):
    result = await practise(evening, "Look", "Fold")
    await evening.tap(evening.bo, "Review", result)
    review = await evening.shows("Review of hand 1", evening.bo.private)
    ending, folded, tip = review.text.split("\n\n")
    assert re.fullmatch(r"🎓 Review of hand 1\n🏆 .+ wins .+\nYou: −10\n.+ · high card", ending)
    assert CARD.findall(review.text) == ["8♣", "4♥", "2♣"]
    assert folded.startswith("✅ Good · round 1: you folded\n")
    chance, needed = map(int, re.findall(r"about (\d+)%", folded))
    assert chance < needed
    assert tip.startswith("💡 Next time: ")


async def test_a_mistake_is_called_one_and_gives_the_tip(evening):
    await evening.tap(evening.bo, "Review", await practise(evening, "Fold"))
    review = await evening.shows("❌ Mistake · round 1, blind: you folded", evening.bo.private)
    assert "A look was free" in review.text
    assert review.text.endswith("before you fold.")
    assert not CARD.findall(review.text)


async def test_the_next_hand_waits_for_the_reader_each_time(evening):
    chat = evening.bo.private
    await practise(evening, "Fold")
    for _ in range(2):
        await evening.tap(evening.bo, "Review", table_in(chat))
        await evening.wait(300)
        assert "Paused" in table_in(chat).text
        assert "Hand 1" in table_in(chat).text
        await evening.tap(evening.bo, "Resume", chat.messages[-1])
        await evening.wait(2)
    await evening.shows("Hand 2", chat)


async def test_a_review_of_a_table_that_is_waiting_gives_the_whole_time_again(evening):
    chat = evening.bo.private
    await practise(evening, "Fold")
    for _ in range(2):
        await evening.tap(evening.bo, "Review", table_in(chat))
        await evening.wait(500)
    assert "Paused" in table_in(chat).text


@pytest.mark.parametrize("under", ["cards", "farewell"])
async def test_the_last_hand_has_its_review_though_the_table_has_closed(evening, under):
    bo, chat = evening.bo, evening.bo.private
    await evening.say(bo, "/practice", chat)
    await chat.until(lambda: name_to_act(table_in(chat)) == "Bo", 60)
    await evening.say(bo, "/last 1", chat)
    await evening.tap(bo, "Fold", table_in(chat))
    farewell = await evening.shows("closed", chat, seconds=120)
    await evening.start()
    await evening.tap(bo, "Review", evening.cards_of(bo) if under == "cards" else farewell)
    assert not (await evening.shows("Review of hand 1", chat)).buttons


async def test_the_next_hand_does_not_wait_for_ever(evening):
    await evening.tap(evening.bo, "Review", await practise(evening, "Fold"))
    await evening.shows("Hand 2", evening.bo.private, seconds=620)


async def test_the_cards_lead_to_the_review_after_the_next_deal_and_a_restart(evening):
    await practise(evening, "Fold")
    cards, chat = evening.cards_of(evening.bo), evening.bo.private
    await evening.shows("Hand 2", chat)
    await chat.until(lambda: name_to_act(table_in(chat)) == "Bo", 60)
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


async def test_nobody_gets_the_review_of_a_hand_in_another_chat(evening):
    await practise(evening, "Look", "Fold")
    mei = evening.mei
    await evening.say(mei, "/practice", mei.private)
    table = await evening.shows("Hand 1", mei.private)
    assert "out of date" in (await mei.tap_data(table, "review:1:1").answered()).text
