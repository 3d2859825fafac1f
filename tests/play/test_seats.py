"""Buying in, waiting, sitting out, being kicked, and closing."""

import pytest

PAIR, HIGH = "9s 9h 2d", "Ad Jc 7s"


async def lose_everything(evening):
    """Bo brings his whole wallet to a table with an ante of 500, and loses it to Mei."""
    await evening.deal(2, PAIR, HIGH, command="/newtable 500")
    await evening.play("Raise 5,000", "Call", "All in")


async def test_the_table_is_one_message_edited_as_people_come_and_go(evening):
    await evening.say(evening.mei, "/newtable 20 100")
    table = evening.table
    assert not table.silent
    assert "20 chips a hand · 45 s a turn\nHouse rules: no bet over 100" in table.text
    assert "Seats 0/6" in table.text
    assert (
        await evening.tap(evening.mei, "Join")
    ).text == "You are in: 2,000 of your free coins are now chips."
    await evening.say(evening.bo, "/join 500")
    assert "Mei · 2,000\nBo · 500" in table.text
    await evening.tap(evening.mei, "Leave")
    assert "Seats 1/6\nBo · 500" in table.text
    assert [message for message in evening.group.messages if not message.sender] == [table]
    assert (await evening.coins(evening.mei), await evening.coins(evening.bo)) == (10_000, 9_500)


async def test_the_usual_buy_in_is_cut_to_the_wallet(evening):
    await evening.seat(1, "/newtable 200")
    assert "Mei · 10,000" in evening.table.text


async def test_a_newcomer_watches_and_plays_from_the_next_hand(evening):
    await evening.deal(2)
    assert "Tap Join again to bring 1,000" in (await evening.tap(evening.dan, "Join")).text
    assert await evening.coins(evening.dan) == 10_000
    assert "from the next hand" in (await evening.tap(evening.dan, "Join")).text
    assert "not in this hand" in (await evening.tap(evening.dan, "Look")).text
    await evening.play("Fold")
    await evening.shows("Dan · 990 · blind")


async def test_a_seventh_person_waits_and_is_buzzed_on_getting_a_seat(evening):
    seventh = evening.people[6]
    await evening.seat(6)
    assert "number 1 on the waiting list" in (await evening.tap(seventh, "Join")).text
    assert "Waiting: Wu" in evening.table.text
    await evening.tap(evening.bo, "Leave")
    assert evening.table.mentions == []
    assert not (await evening.shows("A seat is free", seventh.private)).silent
    assert "Wu · 1,000" in evening.table.text


async def test_a_seat_that_sits_out_goes_to_someone_who_waits(evening):
    await evening.seat(7)
    assert "has your seat" in (await evening.ask(evening.bo, "/sitout")).text
    await evening.shows("Wu · 1,000")
    assert await evening.coins(evening.bo) == 10_000


async def test_sitting_out_by_choice_starts_with_the_next_hand(evening):
    await evening.deal(3)
    await evening.say(evening.dan, "/sitout")
    await evening.play("Fold", "Bet", "Fold")
    await evening.shows("Hand 2")
    assert "Sitting out: Dan · tap Join" in evening.table.text
    await evening.tap(evening.dan, "Join")
    assert "In next hand: Dan" in evening.table.text


async def test_a_rebuy_during_a_hand_reaches_the_stack_after_it(evening):
    await evening.deal(2)
    assert "after this hand" in (await evening.ask(evening.bo, "/rebuy 300")).text
    assert "Bo · 990" in evening.table.text
    await evening.play("Fold")
    assert "Bo · 1,290" in evening.table.text


async def test_a_short_stack_sits_out_until_it_taps_rebuy(evening):
    await evening.deal(2, PAIR, HIGH, buy_in=200)
    await evening.play("Raise 50", "Call", "⚔")
    assert "Bo · 40 · −160 · needs a rebuy" in evening.table.text
    table, rebuy = evening.table, evening.cards_of(evening.bo).button("Rebuy").data
    first, second = (evening.bo.tap_data(table, rebuy) for _ in range(2))
    assert (await first.answered()).text == "You now have 1,040 chips."
    assert (await second.answered()).text == ""
    await evening.wait(1)
    assert "enough chips" in (await evening.bo.tap_data(table, rebuy).answered()).text
    await evening.shows("Hand 2", seconds=20)


async def test_a_broke_player_who_types_is_offered_a_refill(evening):
    await lose_everything(evening)
    offer = await evening.ask(evening.bo, "/rebuy")
    assert "A refill is for those" in (await evening.tap(evening.mei, "Refill", offer)).text
    assert "refilled to 10,000" in (await evening.tap(evening.bo, "Refill", offer)).text
    assert "A refill is for those" in (await evening.tap(evening.bo, "Refill", offer)).text
    assert "Refills: 1" in (await evening.ask(evening.bo, "/stats")).text


async def test_a_broke_player_who_taps_is_offered_a_refill(evening):
    await lose_everything(evening)
    await evening.tap(evening.bo, "Leave")
    assert "Tap again" in (await evening.tap(evening.bo, "Join")).text
    await evening.tap(evening.bo, "Join")
    assert "Bo · 10,000" in evening.table.text


async def test_no_refill_is_offered_for_a_table_that_it_could_not_pay_for(evening):
    await evening.say(evening.mei, "/newtable 1000")
    reply = await evening.ask(evening.bo, "/join")
    assert reply.text.startswith("You need 20,000 coins, and have 10,000. Ask the host")
    assert not reply.buttons


@pytest.mark.parametrize("whom", ["Dan", "dan", "@dan", "by reply", "by button"])
async def test_a_kicked_player_plays_the_hand_out(evening, whom):
    await evening.deal(3, HIGH, "8c 6d 3h", PAIR)
    if whom == "by reply":
        await evening.ask(evening.mei, "/kick", reply_to=evening.dan.say(evening.group, "hello"))
    elif whom == "by button":
        await evening.tap(evening.mei, "Dan", await evening.ask(evening.mei, "/kick"))
    else:
        await evening.ask(evening.mei, f"/kick {whom}")
    await evening.wait(4)
    await evening.play("Fold", "· Mei")
    assert "Left: Dan +20" in evening.table.text
    assert await evening.coins(evening.dan) == 10_020


async def test_closing_waits_for_the_hand_and_says_who_is_up_and_who_is_down(evening):
    await evening.deal(2, HIGH, PAIR)
    assert "when this hand ends" in (await evening.ask(evening.mei, "/close")).text
    assert "closes when" in (await evening.tap(evening.dan, "Join")).text
    await evening.play("⚔")
    farewell = await evening.shows("The table is closed")
    assert "Bo wins 30, beating Mei" in farewell.text
    scorecard = await evening.shows("1. Bo · +10")
    assert "2. Mei · −10" in scorecard.text
    assert evening.table is None
    assert (await evening.coins(evening.mei), await evening.coins(evening.bo)) == (9_990, 10_010)
    await evening.tap(evening.dan, "New table", scorecard)
    assert "host Dan" in evening.table.text


async def test_an_admin_may_close_anothers_table(evening):
    await evening.say(evening.bo, "/newtable")
    assert "Only the host" in (await evening.ask(evening.dan, "/close")).text
    assert "closed" in (await evening.ask(evening.mei, "/close")).text


async def test_no_refill_is_offered_to_someone_whose_coins_are_at_another_table(evening):
    forum = evening.new_group(forum=True)
    for topic in (None, forum.open_topic("Second")):
        await evening.say(evening.mei, "/newtable", forum, topic=topic)
    await evening.say(evening.bo, "/join 10000", forum)
    reply = await evening.ask(evening.bo, "/join", forum, topic=topic)
    assert "You have 10,000, counting your chips" in reply.text
    assert not reply.buttons


async def test_sitting_out_and_coming_back_promise_no_more_than_is_true(evening):
    await evening.deal(2, PAIR, HIGH, buy_in=200)
    await evening.play("Raise 50", "Call", "⚔")
    await evening.tap(evening.bo, "Sit out", await evening.menu(evening.bo, "More"))
    assert "Tap Rebuy" in (await evening.tap(evening.bo, "I'm back")).text

    evening.group = evening.new_group()
    await evening.deal(7)
    assert "your seat goes to them" in (await evening.ask(evening.bo, "/sitout")).text
