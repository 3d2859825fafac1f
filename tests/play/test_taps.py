"""What you tap is what you get: prices, double taps, and a keyboard that stands still."""

import pytest

from bot.layout.labels import fits
from bot.layout.screen import Button
from bot.sandbox import Fault
from tests.evening import name_to_act, prompt_of, table_in

PAIR, HIGH = "9s 9h 2d", "Ad Jc 7s"


def labels(message):
    return [[button.text for button in row] for row in message.keyboard]


async def twice(evening, person, message, label, seconds):
    """Touch one spot twice, and give both answers."""
    rows, button = message.keyboard[::-1], message.button(label)
    height = next(height for height, row in enumerate(rows) if button in row)
    across = (rows[height].index(button) + 0.5) / len(rows[height])
    first = person.tap(message, label)
    await evening.wait(seconds)
    if message.deleted:
        message = next(m for m in message.chat.newest_first() if m.keyboard)
    row = message.keyboard[-1 - height]
    second = person.tap_data(message, row[int(across * len(row))].data)
    answers = await first.answered(), await second.answered()
    await evening.settled()
    return answers


@pytest.mark.parametrize(("label", "price"), [("Bet 5", 10), ("Raise 100", 200), ("⚔ 10", 20)])
async def test_a_price_from_before_a_look_asks_first(evening, label, price):
    await evening.deal(3)
    table, bo = evening.table, evening.bo
    blind = table.button(label).data
    await bo.tap(table, "Look").answered()
    asked = await bo.tap_data(table, blind).answered()
    assert asked.alert
    assert asked.text.startswith(f"That now costs {price}, since you have looked. Nothing was paid")
    assert (await evening.room()).table.running.hand.betting.pot == 30
    await evening.wait(1)
    assert f"You paid {price}" in (await bo.tap_data(table, blind).answered()).text


async def test_a_price_whose_pop_up_never_arrived_is_asked_again(evening):
    await evening.deal(2)
    table, blind = evening.table, evening.table.button("Bet").data
    await evening.tap(evening.bo, "Look")
    evening.fail(Fault(400, "Bad Request: query is too old"), 1, "answerCallbackQuery")
    evening.bo.tap_data(table, blind)
    await evening.wait(2)
    assert "That now costs 10" in (await evening.bo.tap_data(table, blind).answered()).text


@pytest.mark.parametrize("data", ["call:1:1:0:0", "raise:1:1:0:5", "auto:1:1:5", "join:1"])
async def test_a_button_that_carries_no_price_is_out_of_date(evening, data):
    await evening.deal(2)
    person = evening.dan if "join" in data else evening.bo
    assert "out of date" in (await person.tap_data(evening.table, data).answered()).text


async def test_a_look_stops_auto_call_and_says_so(evening):
    await evening.deal(3)
    await evening.play("Raise 50")
    await evening.tap(evening.mei, "Auto-call 50")
    assert "Mei · 990 · blind · 🔁 · dealer" in evening.table.text
    looked = await evening.tap(evening.mei, "Look", evening.cards_of(evening.mei))
    assert looked.alert
    assert "Auto-call has stopped" in looked.text
    await evening.play("Call")
    await evening.wait(5)
    assert "A look stopped auto-call: Mei" in evening.table.text
    assert evening.to_act is evening.mei


async def test_a_tap_to_stop_an_auto_call_that_has_stopped_does_not_start_it(evening):
    await evening.deal(3)
    await evening.tap(evening.mei, "Auto-call 5")
    await evening.play("Raise 100")
    assert "A raise stopped auto-call: Mei" in evening.table.text
    assert "the price went up" in evening.cards_of(evening.mei).text
    assert "has already stopped" in (await evening.tap(evening.mei, "Auto-call")).text
    assert "· 🔁" not in evening.table.text
    assert "is on: 100 a turn" in (await evening.tap(evening.mei, "Auto-call")).text


async def test_a_double_tap_on_look_in_a_prompt_makes_no_move(evening):
    await evening.deal(2)
    prompt = await evening.shows("Your turn", evening.bo.private)
    await twice(evening, evening.bo, prompt, "Look", 0.4)
    assert labels(prompt)[-1] == ["👀 Look", "Bet 10", "Fold"]
    assert "Pot 20" in evening.table.text


async def test_a_double_tap_on_a_prompts_call_does_not_reach_the_cards_above(evening):
    await evening.deal(2)
    prompt = await evening.shows("Your turn", evening.bo.private)
    await twice(evening, evening.bo, prompt, "Bet", 0.4)
    assert "· 🔁" not in evening.table.text


async def test_a_double_tap_on_the_deciding_compare_does_nothing_more(evening):
    await evening.deal(2)
    await evening.wait(8)
    await twice(evening, evening.bo, evening.table, "⚔", 0.4)
    table = (await evening.room()).table
    assert (table.deal_wanted, table.last.hand.showed, len(table.seats)) == (False, set(), 2)
    assert not table.seat(2).away


@pytest.mark.parametrize("latency", [0.1, 1.8])
@pytest.mark.parametrize("label", ["Leave", "Fold"])
async def test_a_double_tap_is_no_confirmation_however_slow_the_network(evening, label, latency):
    await evening.deal(3)
    evening.wire.latency_seconds = latency
    await evening.wait(8)
    first, second = await twice(evening, evening.dan, evening.table, label, 0.4)
    assert first == second
    assert "again" in second.text
    assert "Dan · 990 · blind" in evening.table.text
    await evening.wait(1)
    await evening.tap(evening.dan, label)
    await evening.shows("Dan folded")


async def test_a_move_that_was_meant_is_never_slowed(evening):
    await evening.deal(2)
    table, bo, mei = evening.table, evening.bo, evening.mei
    await bo.tap(table, "Look").answered()
    await evening.group.until(lambda: "Bet 10" in labels(table)[-2], 4)
    for turn, (person, price) in enumerate([(bo, 10), (mei, 5)] * 3):
        answer = await person.tap_data(table, f"call:1:1:{turn}:0:{price}").answered()
        assert answer.text == f"You paid {price}."


@pytest.mark.parametrize(("next_hand_seconds", "least"), [(10, 4), (2, 2)])
async def test_a_result_stays_up_whoever_taps_deal(evening, next_hand_seconds, least):
    await evening.start(next_hand_seconds=next_hand_seconds)
    await evening.deal(2)
    evening.bo.tap(evening.table, "Fold")
    result = await evening.shows("Mei wins")
    evening.mei.tap(result, "Deal")
    assert least <= (await evening.shows("Hand 2")).sent_at - result.edited_at < least + 3.5


async def test_look_call_and_fold_keep_their_spots_from_the_deal_to_the_end(evening):
    await evening.deal(6, command="/newtable 10 40")
    await evening.play("Look", "Raise 40", "⚔", "Fold")
    await evening.tap(evening.to_act, "Look", evening.cards_of(evening.to_act))
    while name_to_act(evening.table):
        await evening.play("Call" if "last round" not in evening.table.text else "⚔")
    drawn = [call.content for call in evening.telegram.calls if call.content]
    tables, prompts = ([c for c in drawn if c.text.plain.startswith(mark)] for mark in "🃏▶")
    assert prompts
    for content, place in [*((c, -2) for c in tables), *((c, -1) for c in prompts)]:
        if "Pot" in content.text.plain:
            look, middle, fold = (button.text for button in content.keyboard[place])
            assert (look, fold) == ("👀 Look", "Fold")
            assert middle.startswith(("Bet", "Call", "Last round"))
            assert len(content.keyboard) <= 5


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Alexandra Konstantinopolous", "⚔ 10 · Alexan…"),
        ("王小明爱打炸金花的人", "⚔ 10 · 王小明…"),
        ("Mike 2", "⚔ 10 · Mike 2"),
    ],
)
async def test_a_price_comes_before_a_name_and_is_whole(evening, name, label):
    evening.mei.name = name
    await evening.deal(6)
    assert label in labels(evening.table)[2]
    for row in evening.table.keyboard:
        assert fits([Button(button.text) for button in row])


async def test_names_that_begin_alike_are_told_apart_on_the_buttons(evening):
    evening.mei.name, evening.dan.name = "Alexandra Kim", "Alexandra Moss"
    await evening.deal(6)
    assert {"⚔ 10 · ①Alex…", "⚔ 10 · ③Alex…"} <= {button.text for button in evening.table.buttons}
    assert "Alexandra Kim · ①" in evening.table.text
    assert "Alexandra Moss · ③" in evening.table.text


async def test_the_lobby_offers_amounts_and_each_takes_at_most_what_it_says(evening):
    await evening.say(evening.mei, "/newtable 250")
    assert "250 chips a hand" in evening.table.text
    await evening.say(evening.mei, "/daily")
    assert (await evening.tap(evening.mei, "Join 10,000")).text.startswith("You are in: 10,000 of")
    menu = await evening.menu(evening.bo, "More")
    assert (await evening.tap(evening.bo, "Buy in 5,000", menu)).text.startswith(
        "You are in: 5,000 of"
    )


async def test_a_buy_in_from_before_the_ante_went_up_asks_first(evening):
    await evening.say(evening.mei, "/newtable 10")
    table = await evening.menu(evening.dan, "More")
    small = table.button("Buy in 200").data
    await evening.mei.tap_data(table, "more:ante").answered()
    assert "Tap again to buy in 2,000" in (await evening.bo.tap_data(table, small).answered()).text
    await evening.wait(1)
    assert "2,000 of your free coins" in (await evening.bo.tap_data(table, small).answered()).text


async def test_practice_offers_only_what_you_can_do_beside_your_cards_and_waits(evening):
    bo = evening.bo
    evening.deck.arrange(PAIR, "As Ah Ad", "Ks Kh Kd")
    await evening.say(bo, "/practice", bo.private)
    table = table_in(bo.private)
    assert name_to_act(table) == "🤖 Panda"
    assert labels(table) == [
        ["Auto-call 5"],
        ["👀 Look", "⏳ Wait", "Fold"],
        ["Leave", "Cards", "❓"],
    ]
    await evening.tap(bo, "Look", table)
    assert "9♠ 9♥ 2♦ · pair" in table.text
    await evening.wait(20 * 60)
    assert name_to_act(table_in(bo.private)) == "Bo"
    assert "⏳" not in table_in(bo.private).text


async def test_someone_who_taps_in_the_group_gets_a_silent_first_prompt_after_six_seconds(evening):
    await evening.deal(2)
    await evening.wait(8)
    evening.bo.tap(evening.table, "Bet")
    await evening.wait(5)
    evening.mei.tap(evening.table, "Look")
    await evening.wait(5.5)
    assert prompt_of(evening.mei) is None
    await evening.wait(1)
    assert prompt_of(evening.mei).silent


async def test_someone_who_plays_in_private_is_prompted_at_once_even_after_a_restart(evening):
    await evening.deal(2)
    await evening.tap(evening.mei, "Look", evening.cards_of(evening.mei))
    await evening.wait(2)
    await evening.start()
    evening.bo.tap(evening.table, "Bet")
    await evening.shows("Your turn", evening.mei.private, seconds=0.5)
