"""Who beat whom is for all, and why is for those who may see both hands."""

import pytest

from tests.evening import CARD
from tests.play.test_moments import HIGH, KINGS, LOW, SPECIAL, bluff, picture

PAIR, SAME_PAIR = "9s 9h 4d", "9c 9d 4s"
TIE = "Bo tied with Mei, and whoever asks to compare loses a tie."


async def deal(evening, *hands, choices=()):
    await evening.seat(len(hands))
    await evening.set_up(*choices)
    evening.deck.arrange(*hands)
    await evening.tap(evening.mei, "Deal")


async def test_a_tie_is_told_to_those_who_met_and_to_the_group_once_it_is_shown(evening):
    await deal(evening, PAIR, SAME_PAIR, LOW)
    for _ in range(2):
        await evening.tap(evening.dan, "Fold")
    await evening.play("⚔")
    assert "Mei wins 40, beating Bo" in evening.table.text
    readers = [evening.cards_of(person) for person in evening.people[:3]]
    assert [TIE in m.text for m in (*readers, evening.table)] == [True, True, False, False]
    await evening.tap(evening.bo, "Show")
    assert evening.table.text.endswith(TIE)


async def test_suits_that_decide_a_showdown_are_told_to_those_who_saw_both_hands(evening):
    await deal(evening, LOW, PAIR, HIGH, SAME_PAIR)
    await evening.play("Bet", *["Call"] * 39, "· Dan", "· Mei")
    assert "Bo wins 260 in the showdown, beating Chen" in evening.table.text
    told = "Chen tied with Bo, who had the better suit."
    readers = [evening.cards_of(person) for person in evening.people[:4]]
    assert [told in m.text for m in (*readers, evening.table)] == [True, True, False, True, False]


async def test_a_235_that_knocks_out_aces_and_loses_to_a_pair_is_told_to_who_saw_both(evening):
    await deal(evening, PAIR, SPECIAL, "As Ah Ad")
    await evening.play("· Dan", "· Bo")
    assert "Bo ⚔ beat Dan" in evening.table.text
    assert "Mei wins 50, beating Bo" in evening.table.text
    told = "Bo's 2-3-5 beat Dan's three of a kind."
    readers = [evening.cards_of(person) for person in evening.people[:3]]
    assert [told in m.text for m in (*readers, evening.table)] == [False, True, True, False]


@pytest.mark.parametrize("is_open", [False, True])
async def test_the_picture_of_a_235_names_the_loser_and_has_both_hands_if_open(evening, is_open):
    await deal(evening, SPECIAL, KINGS, choices=[f"choose:open_showdown:{is_open:d}"])
    await evening.play("⚔")
    moment = await evening.shows("A rare hand")
    assert "Mei wins 30, beating Bo" in moment.text
    assert moment.photo == picture(30, *[SPECIAL, KINGS][: 1 + is_open])
    for message in (moment, evening.table):
        assert ("Mei's 2-3-5 beat Bo's three of a kind." in message.text) == is_open
        assert len(CARD.findall(message.text)) == 3 + 3 * is_open
    (record,) = await evening.hands()
    assert record["rules"].get("open_showdown", False) == is_open


async def test_an_open_showdown_leaves_an_earlier_loser_covered(evening):
    await deal(evening, PAIR, HIGH, LOW, choices=["choose:open_showdown:1"])
    await evening.play("· Dan", "· Bo")
    assert evening.table.text.endswith("Mei · 9♠ 9♥ 4♦ · pair\nBo · A♦ J♣ 7♥ · high card")
    assert len(CARD.findall(evening.table.text)) == 6
    assert "already" in (await evening.tap(evening.bo, "Show")).text


async def test_cards_shown_just_before_the_next_hand_ends_reach_the_group_under_theirs(evening):
    await evening.deal(2, HIGH, LOW)
    await bluff(evening)
    first = evening.cards_of(evening.mei)
    await evening.shows("Hand 2", seconds=20)
    await evening.mei.tap(first, "Show").answered()
    await evening.bo.tap(evening.table, "Fold").answered()
    table = await evening.shows("🏆")
    assert "Hand 1: Mei showed A♦ J♣ 7♥" in table.text
    assert "🏅 Mei" not in table.text


@pytest.mark.parametrize("how", ["button", "private", "/show"])
async def test_a_bluff_in_the_final_hand_can_be_shown_and_counts(evening, how):
    mei = evening.mei
    await evening.deal(2, HIGH, LOW)
    await evening.say(mei, "/close")
    await bluff(evening)
    farewell = await evening.shows("The table is closed")
    assert "Bluff king" not in (await evening.shows("Scorecard", seconds=20)).text
    await evening.wait(30)
    if how == "/show":
        await evening.say(mei, how)
    else:
        await evening.tap(mei, "Show", farewell if how == "button" else evening.cards_of(mei))
    await evening.wait(10)
    assert "A♦ J♣ 7♥" in farewell.text
    (card,) = [message for message in evening.group.messages if "Scorecard" in message.text]
    assert "Bluff king Mei" in card.text


@pytest.mark.parametrize("in_private", [False, True])
async def test_a_typed_show_means_the_final_hand_while_the_new_table_has_none(evening, in_private):
    await evening.deal(2, HIGH, LOW)
    await evening.say(evening.mei, "/close")
    await evening.play("Look", "Fold")
    farewell = await evening.shows("The table is closed")
    await evening.seat(2)
    await evening.say(evening.bo, "/show", evening.bo.private if in_private else None)
    await evening.wait(10)
    assert "8♣ 6♦ 3♣" in farewell.text


async def test_the_final_hand_can_be_shown_beside_a_new_table_but_only_for_a_minute(evening):
    await evening.deal(2, HIGH, LOW)
    await evening.say(evening.mei, "/close")
    await evening.play("Look", "Fold")
    farewell = await evening.shows("The table is closed")
    await evening.say(evening.dan, "/newtable")
    await evening.start()
    await evening.tap(evening.bo, "Show", farewell)
    assert "8♣ 6♦ 3♣" in farewell.text
    assert "host Dan" in evening.table.text
    show = farewell.button("Show").data
    await evening.wait(61)
    assert not farewell.buttons
    assert "too late" in (await evening.mei.tap_data(farewell, show).answered()).text
