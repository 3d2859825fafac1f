"""What is said of a seat stays true when time-outs, kicks, rotation and the last hand meet."""

import pytest

from tests.play.test_losing_seats import three_seats_and_chen_waiting


@pytest.mark.parametrize("command", ["/back", "/rebuy", "/addbot", "/deal"])
async def test_the_last_hand_promises_no_next_one(evening, command):
    await evening.deal(2)
    await evening.say(evening.mei, "/last 1")
    assert "closes when the hand ends" in (await evening.ask(evening.bo, command)).text


async def test_nobody_buys_in_during_the_last_hand_unless_the_host_plays_on(evening):
    await evening.deal(2)
    await evening.say(evening.mei, "/last 1")
    assert "closes when the hand ends" in (await evening.tap(evening.dan, "Join")).text
    await evening.say(evening.mei, "/last off")
    assert "Tap Join again" in (await evening.tap(evening.dan, "Join")).text
    assert "You are in" in (await evening.tap(evening.dan, "Join")).text


@pytest.mark.parametrize("command", ["/kick Bo", "/close", "/last 1"])
async def test_no_way_back_is_offered_to_someone_who_has_none(evening, command):
    await evening.deal(3)
    await evening.say(evening.mei, command)
    await evening.shows("▶ Dan", seconds=60)
    await evening.settled()
    for message in (evening.table, evening.cards_of(evening.bo)):
        assert "I'm back" not in message.text
        assert "tap Join" not in message.text
        assert not any((button.data or "").startswith("back:") for button in message.buttons)


async def test_join_brings_back_someone_who_is_both_short_and_away(evening):
    await evening.seat(2, buy_in=200)
    evening.deck.arrange("9s 9h 2d", "Ad Jc 7s")
    await evening.tap(evening.mei, "Deal")
    await evening.play("Raise 50", "Call", "⚔")
    await evening.tap(evening.bo, "Sit out", await evening.menu(evening.bo, "More"))
    assert "You are in" in (await evening.tap(evening.bo, "Join")).text
    await evening.shows("Hand 2", seconds=20)


async def test_coming_back_with_too_few_chips_promises_no_next_hand(evening):
    await evening.seat(3, buy_in=200)
    await evening.tap(evening.mei, "Deal")
    await evening.play("Raise 50", "Call", "Call", "Call", "Call", "Call")
    await evening.shows("Out of time: Bo", seconds=60)
    toast = (await evening.tap(evening.bo, "Join")).text
    assert "too few chips for the next hand: type /rebuy" in toast
    assert not any("Rebuy" in button.text for button in evening.table.buttons)


async def test_of_two_held_seats_only_one_goes_to_the_one_who_waits(evening):
    await three_seats_and_chen_waiting(evening)
    await evening.tap(evening.mei, "Deal")
    await evening.shows("Held for one minute", seconds=100)
    await evening.shows("Chen · 990", seconds=80)
    assert "ten minutes" not in evening.table.text
    assert len((await evening.room()).table.seats) == 3
