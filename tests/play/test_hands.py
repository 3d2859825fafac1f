"""Whole hands, from /newtable to the payout."""

import pytest

from tests.evening import CARD

PAIR, HIGH, LOW = "9s 9h 2d", "Ad Jc 7s", "8c 6d 3h"


def labels(message):
    return [[button.text for button in row] for row in message.keyboard]


async def result_of(evening):
    (hand,) = await evening.hands()
    return hand["result"]


async def test_two_players_compare(evening):
    await evening.deal(2, PAIR, HIGH)
    await evening.play("Bet", "Look", "Raise 20")
    assert (await evening.tap(evening.bo, "⚔ 20 · Mei")).text == "⚔ You paid 20, and lost to Mei."

    assert "Mei wins 65, beating Bo\nMei · 9♠ 9♥ 2♦ · pair" in evening.table.text
    assert "Mei · 1,035 · +35\nBo · 965 · −35" in evening.table.text
    assert "A♦" not in evening.table.text
    assert "Bo · A♦ J♣ 7♠ · high card" in evening.cards_of(evening.mei).text
    assert (await result_of(evening))["net"] == [35, -35]


async def test_the_buttons_show_the_price_for_the_player_to_act(evening):
    await evening.deal(3)
    await evening.play("Raise 10", "Look")
    assert labels(evening.table) == [
        ["Raise 30", "Raise 40", "Raise 100", "Raise 200"],
        ["⚔ 40 · Mei", "⚔ 40 · Bo", "Auto-call ≤20"],
        ["👀 Look", "Call 20", "Fold"],
        ["Join", "Leave", "Cards", "⏱", "⏸", "❓"],
    ]
    assert "Pot 40 · call 10 blind / 20 seen" in evening.table.text
    assert "▶ Dan · 990 · seen" in evening.table.text


async def test_a_win_by_folds_shows_no_cards(evening):
    await evening.deal(3, PAIR, HIGH, LOW)
    await evening.play("Fold", "Fold")
    assert "Mei wins 30" in evening.table.text
    assert not CARD.search(evening.table.text)
    assert not CARD.search(evening.cards_of(evening.bo).text)  # He folded blind.
    assert "9♠ 9♥ 2♦" in evening.cards_of(evening.mei).text
    assert (await evening.tap(evening.bo, "Cards")).text == "There are no cards to show you yet."


@pytest.mark.parametrize(("held", "winner", "net"), [(PAIR, 1, [-110, 110]), (LOW, 0, [200, -200])])
async def test_all_in(evening, held, winner, net):
    await evening.say(evening.mei, "/newtable")
    await evening.say(evening.mei, "/join")
    await evening.say(evening.bo, "/join 200")
    evening.deck.arrange(HIGH, held)
    await evening.tap(evening.mei, "Deal")
    await evening.play("Raise 100", "Call", "All in 90")
    assert "after an all-in, beating" in evening.table.text
    result = await result_of(evening)
    assert (result["winner"], result["net"]) == (winner, net)


async def test_six_players_play_to_the_last_round_one_of_them_by_pop_up_alone(evening):
    shy = evening.people[5]
    shy.started = False
    await evening.deal(6, HIGH, LOW, "Kd Tc 4s", "Qd 8h 4c", "Jd 5h 2c", PAIR)
    looked = await evening.tap(shy, "Look")
    assert looked.alert
    assert looked.text.startswith("9♠ 9♥ 2♦ · pair\nBeats ")
    assert await evening.tap(shy, "Look") == looked

    await evening.play(*["Bet"] + ["Call"] * 59)
    assert "last round" in evening.table.text
    assert not any("Call " in b.text or "Raise" in b.text for b in evening.table.buttons)
    await evening.play("· Mei", "· Mei", "· Mei", "· Mei", "· Mei")
    assert "Yan wins" in evening.table.text
    assert "Get your cards in private" in evening.table.text
    assert "Mei: A♦ J♣ 7♠" in (await evening.tap(shy, "Cards")).text
    assert shy.private.messages == []


async def test_the_forced_showdown(evening):
    await evening.deal(4, LOW, PAIR, "Kd Tc 4s", HIGH)
    await evening.play(*["Bet"] + ["Call"] * 39, "· Dan", "· Mei")
    assert "Bo wins 260 in the showdown, beating Chen\nBo · 9♠ 9♥ 2♦" in evening.table.text
    assert (await result_of(evening))["sees"][3] == [0, 1, 3]


async def test_someone_who_left_pays_the_bonus(evening):
    await evening.deal(3, "Ks Kh Kd", HIGH, LOW)
    assert "Your chips come back when" in (await evening.ask(evening.dan, "/leave")).text
    await evening.wait(4)
    await evening.play("Fold")
    assert "Bonus for three of a kind: 50 from each, 100 in all" in evening.table.text
    assert "Left: Dan −60" in evening.table.text
    assert not CARD.search(evening.table.text)
    assert await evening.coins(evening.dan) == 9_940


async def test_a_hand_is_played_from_private_messages(evening):
    bo = evening.bo
    await evening.deal(2, PAIR, HIGH)
    cards, prompt = evening.cards_of(bo), await evening.shows("Your turn", bo.private)
    face_down = cards.photo
    assert not CARD.search(cards.text + prompt.text)
    assert prompt.silent

    await evening.tap(bo, "Look", cards)
    assert "A♦ J♣ 7♠ · high card\nBeats 69% of other hands" in cards.text
    assert cards.photo != face_down
    await evening.tap(bo, "Bet 10", prompt)
    assert prompt.deleted
    await evening.tap(evening.mei, "Fold", await evening.shows("Your turn", evening.mei.private))
    assert "You: +10" in cards.text


async def test_text_serves_where_photos_are_refused(evening):
    evening.bo.private.forbid_photos()
    await evening.deal(2, PAIR, HIGH)
    cards = evening.cards_of(evening.bo)
    await evening.tap(evening.bo, "Look", cards)
    assert cards.photo is None
    assert "A♦ J♣ 7♠" in cards.text


async def test_the_next_hand_follows_by_itself_and_the_winner_deals(evening):
    await evening.deal(3)
    await evening.play("Fold", "Bet", "Fold")
    result = evening.table
    await evening.wait(11)
    assert result.deleted
    assert evening.group.messages[-1] is evening.table
    assert evening.table.silent
    assert "Hand 2" in evening.table.text
    assert "Dan · 1,010 · blind · dealer" in evening.table.text
    assert "Last hand: Dan won 35" in evening.table.text


async def test_deal_starts_the_next_hand_sooner(evening):
    await evening.start(next_hand_seconds=100)
    await evening.deal(2)
    await evening.play("Fold")
    await evening.tap(evening.bo, "Deal")
    assert "Hand 2" in evening.table.text


async def test_fold_out_of_turn_and_leave_in_a_hand_ask_for_a_second_tap(evening):
    await evening.deal(4)
    for person, label, told in (
        (evening.dan, "Fold", "Out of this hand"),
        (evening.chen, "Leave", "Leaving"),
    ):
        assert f"Tap {label} again" in (await evening.tap(person, label)).text
        assert f"{person.name} · 990 · blind" in evening.table.text
        await evening.tap(person, label)
        assert f"{told}: {person.name}" in evening.table.text


async def test_auto_call_calls_until_the_stake_changes(evening):
    await evening.deal(3)
    assert "is on" in (await evening.tap(evening.dan, "Auto-call")).text
    assert evening.cards_of(evening.dan).button("Stop auto-call")
    await evening.play("Bet")
    await evening.shows("Dan called 5")
    await evening.play("Raise 10", "Call")
    await evening.wait(5)
    assert evening.to_act is evening.dan
    assert evening.cards_of(evening.dan).button("Auto-call").text == "Auto-call"


async def test_auto_call_stops_when_a_call_is_no_longer_possible(evening):
    await evening.deal(2)
    await evening.tap(evening.mei, "Auto-call")
    button = evening.table.button("Auto-call").data
    await evening.tap(evening.bo, "Auto-call")
    await evening.shows("last round", seconds=60)
    assert "Pot 120" in evening.table.text
    assert "No call is left for auto-call: Bo, Mei" in evening.table.text
    assert "cannot call" in (await evening.bo.tap_data(evening.table, button).answered()).text


async def test_auto_call_agrees_only_to_a_stake_that_was_on_show(evening):
    await evening.deal(3)
    cards = evening.cards_of(evening.mei)
    await evening.play("Raise 100")
    assert "A call costs 100" in (await evening.tap(evening.mei, "Auto-call", cards)).text
    assert "is on: 100 a turn" in (await evening.tap(evening.mei, "Auto-call", cards)).text
    stop = cards.button("Stop auto-call").data
    for _ in range(2):
        await evening.wait(1)
        assert "is off" in (await evening.mei.tap_data(cards, stop).answered()).text


async def test_a_double_tap_on_auto_call_leaves_it_on(evening):
    await evening.deal(3)
    evening.dan.tap(evening.table, "Auto-call")
    await evening.tap(evening.dan, "Auto-call")
    assert evening.cards_of(evening.dan).button("Stop auto-call")
