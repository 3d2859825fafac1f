"""The table says what matters by its buttons, and only what is so."""

import pytest

from bot.layout.phone import line_count
from tests.evening import CARD, prompt_of
from tests.play.test_taps import labels, twice
from tests.play.test_twelve_seats import invite

PAIR, HIGH, LOW = "9s 9h 2d", "Ad Jc 7s", "8c 6d 3h"
BOTTOM_ROW = ["Join", "Leave", "Cards", "⏱", "⏸", "❓"]


async def test_three_time_outs_share_a_line_and_the_turn_stands_last(evening):
    await evening.deal(6)
    table = await evening.shows("Lin to play", seconds=150)
    assert "⌛ Out of time: Bo, Dan, Chen" in table.text
    assert table.text.count("Chen") == 1
    assert table.text.endswith("Pot 60 · call 5 blind / 10 seen\nLin to play · ⏳ 45 s left")


async def test_auto_calls_that_a_raise_stops_share_a_line(evening):
    await evening.deal(6)
    for person in (evening.mei, *evening.people[2:6]):
        await evening.tap(person, "Auto-call")
    await evening.play("Raise 10")
    assert evening.table.text.count("🔁") == 1
    assert "A raise stopped auto-call: Mei" in evening.table.text
    assert line_count(evening.table.text) <= 14


async def test_three_achievements_are_one_piece_of_news_above_the_winner(evening):
    await evening.deal(2, "Ks Kh Kd", HIGH)
    await evening.play("Look", "Raise 200", "Call", "Call", "⚔")
    text = evening.table.text
    assert "🏅 Mei earns Blind Faith, Shot in the Dark, Leopard\n🏆 Mei wins 720" in text
    assert line_count(text) <= 10


async def test_a_crowd_with_the_widest_names_plays_on_through_a_time_out(evening):
    invite(evening, 21)
    for number, person in enumerate(evening.people):
        person.name = "𝓐" * 15 + chr(ord("𝓐") + number)
    await evening.seat(21)
    await evening.wait(90)
    await evening.tap(evening.mei, "More seats")
    await evening.tap(evening.mei, "Deal")
    table = await evening.shows("⌛", seconds=70)
    compares = [button.text for button in table.buttons if "⚔" in button.text]
    assert len(set(compares)) == 10
    assert "⚔ costs 10" in table.text
    assert line_count(table.text) <= 20
    assert not any("too long" in call.description for call in evening.telegram.calls)


async def test_the_bottom_row_stays_whoever_sits_out_or_waits_and_anyone_can_add_time(evening):
    evening.bo.started = False
    await evening.seat(6)
    await evening.say(evening.people[5], "/sitout")
    await evening.tap(evening.mei, "Deal")
    for person in evening.people[6:]:
        await evening.say(person, "/join")
    await evening.shows("Bo, it is your turn", seconds=20)
    assert "your turn" in (await evening.tap(evening.dan, "⏱")).text
    assert "45 s more" in (await evening.tap(evening.bo, "⏱")).text
    await evening.tap(evening.dan, "⏸")
    drawn = [c.content for c in evening.telegram.calls if c.content and c.chat_id < 0]
    rows = [[b.text for b in c.keyboard[-1]] for c in drawn if "Pot " in c.text.plain]
    assert len(rows) >= 4
    assert rows == [BOTTOM_ROW] * len(rows)


@pytest.mark.parametrize("seconds", [0.9, 1.5])
@pytest.mark.parametrize("latency", [0.1, 1])
async def test_the_spot_of_the_deciding_compare_shows_no_cards(evening, seconds, latency):
    await evening.deal(2, PAIR, HIGH)
    await evening.wait(8)
    evening.set_latency(latency)
    await twice(evening, evening.bo, evening.table, "⚔", seconds)
    assert (await evening.room()).table.last.hand.showed == set()


@pytest.mark.parametrize("seconds", [0.9, 1.5])
async def test_the_spot_of_a_prompts_call_makes_one_call(evening, seconds):
    await evening.deal(3)
    await twice(
        evening, evening.bo, await evening.shows("Your turn", evening.bo.private), "Bet", seconds
    )
    await evening.wait(2)
    running = (await evening.room()).table.running
    assert (running.auto_callers, running.hand.betting.pot) == (set(), 35)
    assert (
        "Tap again"
        in (await evening.tap(evening.bo, "Auto-call", evening.cards_of(evening.bo))).text
    )


async def test_no_private_message_shows_what_is_no_longer_so(evening):
    await evening.deal(3)
    await evening.shows("Your turn", evening.bo.private)
    await evening.tap(evening.dan, "Look")
    assert "Dan · 990 · seen" in prompt_of(evening.bo).text
    await evening.play("Raise 50")
    assert labels(evening.cards_of(evening.mei)) == [["👀 Look", "Auto-call", "Fold"]]


async def test_cards_tells_a_blind_player_that_the_old_ones_are_old(evening):
    await evening.deal(2, PAIR, HIGH)
    await evening.play("⚔")
    await evening.shows("Hand 2", seconds=20)
    told = (await evening.tap(evening.bo, "Cards")).text
    assert told.startswith(
        "You have not looked. Tap Look to see your cards.\nOld cards, of hand 1:"
    )


async def test_only_what_can_be_done_is_offered(evening):
    await evening.deal(2, buy_in=200)
    await evening.play("Raise 100", "Call")
    assert labels(evening.table)[:-1] == [["👀 Look", "All in 90", "Fold"]]
    assert "Pot 220 · all in 90, or fold" in evening.table.text

    evening.group = evening.new_group()
    await evening.deal(2)
    await evening.play("Bet", *["Call"] * 19)
    assert labels(evening.table)[:-1] == [["⚔ 10 · Mei"], ["👀 Look", "Last round", "Fold"]]
    assert "Pot 120 · ⚔ 10, or fold" in evening.table.text


async def test_whoever_taps_after_their_time_ran_out_is_told_the_way_back(evening):
    bo = evening.bo
    await evening.deal(3)
    old = evening.table.button("Bet").data
    table = await evening.shows("Out of time", seconds=60)
    answers = [await bo.tap_data(table, old).answered()]
    await evening.wait(2)
    answers.append(await evening.tap(bo, "Bet"))
    for answer in answers:
        assert answer.text.startswith("You ran out of time")
        assert "Tap Join" in answer.text
    assert "Welcome back" in (await evening.tap(bo, "Join")).text
    assert await evening.coins(bo) == 9_000


async def test_help_gives_each_their_next_step_and_this_tables_order(evening):
    mei, bo, dan, *_ = evening.people

    async def step(person):
        answer = await evening.tap(person, "❓")
        assert answer.alert
        return answer.text

    await evening.seat(1)
    assert (await step(bo)).startswith("Tap Join")
    assert (await step(mei)).startswith("It takes two")
    await evening.tap(bo, "Join")
    assert (await step(bo)).startswith("Tap Deal")
    await evening.tap(mei, "Deal")
    await evening.set_up("choose:straight_over_flush:1")
    assert (await step(bo)).startswith("Your turn. Tap Bet")
    assert (await step(mei)).startswith("Wait for the ▶")
    assert "> flush > straight > pair" in await step(dan)
    await evening.play("Fold")
    assert "> straight > flush > pair" in await step(dan)


async def test_hints_are_for_a_persons_first_three_hands_at_any_table(evening):
    hint = "Look shows your cards"
    await evening.deal(2)
    for number in range(1, 5):
        table = await evening.shows(f"Hand {number} ", seconds=20)
        assert (hint in table.text) == (number <= 3)
        await evening.play("Fold")
    await evening.say(evening.mei, "/close")
    await evening.deal(3)
    assert hint not in evening.table.text
    await evening.play("Bet")
    assert hint in evening.table.text


async def test_a_computer_player_that_goes_bust_is_said_to_have_new_chips(evening):
    await evening.seat(1, buy_in=5000)
    await evening.say(evening.mei, "/addbot easy")
    evening.deck.arrange("As Ah Ad", "Ks Kh Kd")
    await evening.tap(evening.mei, "Deal")
    while not await evening.hands():
        if "▶ Mei" in evening.table.text:
            moves = [b.text for b in evening.table.buttons if b.text.startswith(("Raise", "Call"))]
            await evening.tap(evening.mei, max(moves, key=len) if moves else "⚔")
        await evening.wait(2)
    assert (await evening.room()).table.seats[1].stack < 100
    table = await evening.shows("Hand 2", seconds=20)
    assert "The house gave new chips to 🤖 Panda" in table.text
    assert "bonus of 0" not in table.text
    assert not CARD.search(table.text)


async def test_a_latecomer_and_a_regular_choose_an_amount_by_button(evening):
    await evening.start(next_hand_seconds=60)
    await evening.deal(2)
    await evening.play("Fold")
    menu = await evening.menu(evening.dan, "More")
    assert "500 of your free coins" in (await evening.tap(evening.dan, "Buy in 500", menu)).text
    assert "now have 1,190" in (await evening.tap(evening.bo, "Buy in 200", menu)).text


async def test_someone_broke_is_refilled_for_the_amount_that_they_tapped(evening):
    await evening.deal(2, PAIR, HIGH, command="/newtable 250")
    await evening.play("Raise 2,500", *["Call"] * 5, "All in")
    menu = await evening.menu(evening.bo, "More")
    assert "5,000" in (await evening.tap(evening.bo, "Buy in 5,000", menu)).text
    await evening.tap(evening.bo, "Buy in 5,000", menu)
    assert "Bo · 5,000" in evening.table.text
