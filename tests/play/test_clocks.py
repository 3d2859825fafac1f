"""Turns that run out, seats that are given up, and tables that are left alone."""

from bot.sandbox import Fault
from tests.evening import prompt_of


async def test_a_slow_player_is_called_and_then_folds_and_sits_out(evening):
    await evening.deal(3)
    await evening.bo.private.until(lambda: (p := prompt_of(evening.bo)) and not p.silent, 16)
    assert (evening.table.mentions, evening.table.silent) == ([], True)
    await evening.wait(29)
    assert evening.to_act is evening.bo
    await evening.wait(2)
    assert "⌛ Out of time: Bo · tap Join" in evening.table.text

    await evening.play("Fold")
    await evening.shows("Hand 2")
    assert "Bo · tap Join" in evening.table.text
    await evening.tap(evening.bo, "I'm back", evening.cards_of(evening.bo))
    assert "In next hand: Bo" in evening.table.text


async def test_a_seat_that_sits_out_for_ten_minutes_is_given_up(evening):
    await evening.seat(2)
    await evening.say(evening.bo, "/sitout")
    await evening.wait(590)
    assert "Seats 2/6" in evening.table.text
    await evening.wait(10)
    assert "Seats 1/6" in evening.table.text
    assert await evening.coins(evening.bo) == 10_000


async def test_a_table_where_nothing_is_played_for_half_an_hour_closes(evening):
    await evening.seat(2)
    await evening.wait(29 * 60)
    assert evening.table
    await evening.shows("The table is closed", seconds=60)
    assert await evening.coins(evening.mei) == 10_000


async def test_the_clock_starts_when_the_turn_is_shown(evening):
    evening.dan.block()
    await evening.deal(3)
    evening.fail(Fault.too_many_requests(100), 1, chat=evening.group)
    await evening.play("Bet")
    await evening.shows("▶ Dan", seconds=100)
    await evening.wait(43)
    assert evening.to_act is evening.dan
    await evening.shows("Out of time: Dan")


async def test_nobody_is_timed_out_while_telegram_is_unreachable(evening):
    await evening.deal(2)
    evening.telegram.offline = True
    await evening.wait(600)
    evening.telegram.offline = False
    await evening.wait(20)
    assert (await evening.tap(evening.bo, "Bet")).text == "You paid 5."


async def test_a_result_is_shown_even_if_the_next_hand_is_wanted_at_once(evening):
    await evening.start(next_hand_seconds=0)
    await evening.deal(2)
    for _ in range(6):
        for person in (evening.mei, evening.bo):
            if any(button.text == "Fold" for button in evening.cards_of(person).buttons):
                person.tap(evening.cards_of(person), "Fold")
            person.say(evening.group, "/deal")
        await evening.wait(3)
    await evening.wait(8)
    shown = [call.content.text.plain for call in evening.telegram.calls if call.content]
    played = len(await evening.hands())
    assert played >= 2
    for number in range(1, played + 1):
        assert any(text.startswith(f"🃏 Hand {number} ") and "🏆" in text for text in shown)


async def test_a_tap_that_waits_behind_a_lost_poll_is_in_time(evening):
    await evening.deal(3)
    await evening.wait(24)
    evening.fail(Fault.timeout_before(), 1, "getUpdates")
    evening.chen.say(evening.group, "hello")  # It ends the running poll, and the next is lost.
    await evening.wait(1)
    evening.bo.tap(evening.table, "Bet")
    await evening.shows("Bo bet 5", seconds=30)


async def test_a_turn_that_the_group_was_not_shown_is_timed_again(evening):
    await evening.deal(3)
    evening.fail(Fault.too_many_requests(100), 1, chat=evening.group)
    await evening.play("Bet")
    await evening.shows("Dan to play · ⏳ 45 s left", seconds=100)
    await evening.wait(43)
    assert evening.to_act is evening.dan


async def test_switching_auto_call_on_and_off_wins_no_time(evening):
    await evening.deal(3)
    await evening.wait(34)
    for toast in ("is on", "is off"):
        assert toast in (await evening.bo.tap(evening.table, "Auto-call").answered()).text
        await evening.wait(1.1)
    await evening.shows("Out of time: Bo")
    await evening.shows("You are sitting out", evening.bo.private)
