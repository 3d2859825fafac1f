"""/score, the scorecard of a closed table, and /history of evenings."""

from bot.sandbox import Fault
from storage.tables import rooms
from tests.evening import CARD

FLUSH, HIGH, LOW = "Ks 9s 2s", "Ad Jc 7h", "8c 6d 3h"


async def play_two_hands(evening):
    """Mei wins a compare in each, blind, and Dan folds twice."""
    await evening.deal(3, FLUSH, HIGH, LOW)
    evening.deck.arrange("9s 9h 2d", HIGH, LOW)
    await evening.play("Bet", "Fold", "⚔")
    await evening.shows("Hand 2")
    await evening.play("Raise", "Fold", "⚔")


async def close(evening):
    before = scorecards_in(evening.group)
    evening.mei.say(evening.group, "/close")
    await evening.group.until(lambda: scorecards_in(evening.group) != before, 30)
    return scorecards_in(evening.group)[-1]


async def short_evening(evening):
    await evening.deal(2)
    await evening.play("Fold")
    return await close(evening)


def scorecards_in(chat):
    return [message for message in chat.messages if message.text.startswith("🏁")]


def labels(message):
    return [button.text for button in message.buttons]


async def test_score_gives_the_standings_before_during_and_after_an_evening(evening):
    assert "no score" in (await evening.ask(evening.chen, "/score")).text
    await play_two_hands(evening)
    pop_up = await evening.tap(evening.chen, "Score")
    assert pop_up.text == "After 2 hands\n1. Mei +55\n2. Dan −20\n3. Bo −35"
    await evening.shows("Hand 3")
    for person, command, chat in [
        (evening.chen, "/战况", evening.group),
        (evening.bo, "/score", evening.bo.private),
    ]:
        text = (await evening.ask(person, command, chat)).text
        assert text.startswith("📊 Score so far · Friday night")
        assert "🥇 Mei · +55 · buy-in 1,000\n🥈 Dan · −20 · buy-in 1,000\n🥉 Bo · −35" in text
        assert "Big winner" not in text
    await evening.say(evening.mei, "/close")
    await evening.play("Fold", "Fold")
    await evening.shows("🏁")
    assert "3 hands" in (await evening.ask(evening.chen, "/score")).text


async def test_the_time_played_leaves_out_every_pause(evening):
    await evening.seat(2)
    await evening.say(evening.bo, "/pause 10")
    await evening.wait(600)
    await evening.tap(evening.mei, "Deal")
    await evening.say(evening.bo, "/pause 30")
    await evening.start()
    await evening.wait(1800)
    await evening.play("Bet")
    await evening.say(evening.mei, "/pause")
    await evening.wait(1200)
    await evening.tap(evening.mei, "Fold")
    await evening.wait(1200)
    assert "1 hand · 1 min" in (await close(evening)).text


async def test_closing_posts_a_scorecard_with_a_chart_and_earned_titles(evening):
    await play_two_hands(evening)
    evening.bo.say(evening.group, "/rebuy 500")
    card = await close(evening)
    heading, standings, highlights, titles, season = card.text.split("\n\n")
    assert card.photo
    assert heading.startswith("🏁 Scorecard · Friday night\n")
    assert heading.endswith(" UTC\n2 hands · 1 min")
    assert standings == (
        "🟡 1. Mei · +55 · buy-in 1,000\n🔵 2. Dan · −20 · buy-in 1,000\n"
        "🔴 3. Bo · −35 · buy-in 1,000"
    )
    assert highlights == (
        "💰 Biggest pot: 60 · Mei, in hand 2\n✨ Best hand shown: K♠ 9♠ 2♠ · flush · Mei"
    )
    assert titles == (
        "👑 Big winner Mei · up 55\n🙈 Blind king Mei · 2 pots won blind\n"
        "⚔ Compare king Mei · 2 compares won"
    )
    assert season == "🏆 Season Jan 2027\n🥇 Mei · +5.5\n🥈 Dan · −2\n🥉 Bo · −3.5"
    await evening.tap(evening.dan, "The hands", card)
    assert "Hand 2 · Mei won 60" in labels(evening.group.messages[-1])
    await evening.tap(evening.dan, "New table", card)
    await evening.shows("host Dan")
    assert card.photo
    assert not card.deleted


async def test_where_photos_are_refused_the_scorecard_is_text(evening):
    evening.group.forbid_photos()
    card = await short_evening(evening)
    assert card.photo is None
    assert "🥇 Mei · +10 · buy-in 1,000\n🥈 Bo · −10" in card.text
    assert any("Remind me" in label for label in labels(card))


async def test_a_table_without_a_hand_has_no_scorecard(evening):
    await evening.seat(2)
    await evening.say(evening.mei, "/close")
    await evening.wait(30)
    assert scorecards_in(evening.group) == []
    assert labels(await evening.shows("closed")) == ["🃏 New table"]


async def test_a_crash_before_the_scorecard_is_out_loses_nothing(evening):
    await play_two_hands(evening)
    evening.fail(Fault.too_many_requests(30), 1, "sendPhoto", evening.group)
    await evening.say(evening.mei, "/close")
    await evening.wait(10)
    await evening.crash()
    assert scorecards_in(evening.group) == []
    for _ in range(2):
        await evening.start()
        await evening.wait(60)
    (card,) = scorecards_in(evening.group)
    assert "Mei · +55" in card.text


async def test_a_scorecard_whose_date_is_refused_goes_in_plain_words(evening):
    evening.telegram.interceptor = lambda method, params: (
        Fault.bad_request() if 'format="dt"' in str(params) else None
    )
    assert "Mei · +10" in (await short_evening(evening)).text


async def test_a_scorecard_that_goes_out_as_the_bot_stops_is_not_sent_again(evening):
    evening.fail(Fault.late_answer(0.5), 1, "sendPhoto", evening.group)
    card = await short_evening(evening)
    await evening.start()
    await evening.wait(60)
    assert scorecards_in(evening.group) == [card] == evening.group.messages[-1:]
    assert await evening.read(rooms.every) == []


async def test_a_scorecard_whose_answer_is_lost_is_not_sent_again(evening):
    await play_two_hands(evening)
    evening.fail(Fault.timeout_after(), 1, "sendPhoto", evening.group)
    await evening.say(evening.mei, "/close")
    await evening.wait(180)
    await evening.start()
    await evening.wait(60)
    assert len(scorecards_in(evening.group)) == 1


async def test_a_scorecard_follows_its_group_through_an_upgrade(evening):
    evening.group = evening.new_group(supergroup=False)
    await play_two_hands(evening)
    evening.fail(Fault.too_many_requests(20), 1, "sendPhoto", evening.group)
    await evening.say(evening.mei, "/close")
    await evening.wait(8)
    evening.group.upgrade(())
    assert "Mei · +55" in (await evening.shows("🏁", seconds=90)).text


async def test_history_lists_evenings_with_date_and_place_and_opens_each(evening):
    await play_two_hands(evening)
    await close(evening)
    await evening.stop()
    await evening.wait(7 * 24 * 3600)
    await evening.start()
    friday, evening.group = evening.group, evening.new_group("Saturday")
    await short_evening(evening)

    page = await evening.ask(evening.bo, "/history", evening.bo.private)
    _, newer, older, _ = page.text.split("\n\n")
    assert newer.endswith(" UTC · Saturday\n1 hand · 👑 Mei +10 · you −10")
    assert older.endswith(" UTC · Friday night\n2 hands · 👑 Mei +55 · you −35")
    assert (newer[:12], older[:12]) == ("Jan 22, 2027", "Jan 15, 2027")
    assert labels(page) == [
        "Jan 22 · 1 hand",
        "Jan 15 · 2 hands",
        "Hand 1 · Mei won 20 · −10",
    ]
    await evening.tap(evening.bo, "Jan 15 · 2 hands", page)
    assert "👑 Big winner Mei" in page.text
    await evening.tap(evening.bo, "Chart", page)
    assert evening.bo.private.messages[-1].photo == scorecards_in(friday)[0].photo
    await evening.tap(evening.bo, "Hand 1", page)
    assert " UTC · Friday night\n" in page.text
    assert CARD.findall(page.text)[::3] == ["K♠", "A♦"]
    await evening.tap(evening.bo, "This game", page)
    assert page.text.startswith("🏁 Scorecard · Friday night")

    assert "Saturday" not in (await evening.ask(evening.chen, "/history", friday)).text
    assert "No hand" in (await evening.ask(evening.chen, "/history", evening.chen.private)).text


async def test_history_pages_reach_every_evening_and_every_hand(evening, monkeypatch):
    for module in ("bot.club.evenings.handlers", "bot.club.evenings.screens"):
        monkeypatch.setattr(f"{module}.EVENINGS_A_PAGE", 1)
        monkeypatch.setattr(f"{module}.HANDS_A_PAGE", 1)
    await play_two_hands(evening)
    await close(evening)
    await short_evening(evening)
    page = await evening.ask(evening.chen, "/history")
    for label, then in [
        ("Older", ["Jan 15 · 2 hands", "‹ Newest"]),
        ("2 hands", ["Hand 2 · Mei won 60", "Older ›"]),
        ("Older", ["Hand 1 · Mei won 45", "‹ Newer"]),
        ("Newer", ["Hand 2 · Mei won 60", "Older ›"]),
        ("History", ["Jan 15 · 1 hand", "Older ›"]),
    ]:
        await evening.tap(evening.chen, label, page)
        assert labels(page)[:2] == then


async def test_an_evening_opens_only_in_its_group_and_for_those_who_played(evening):
    await short_evening(evening)
    for chat in (evening.new_group("Work"), evening.chen.private):
        message = await evening.ask(evening.chen, "/history", chat)
        for data in ("evening:1:0", "hands:1", "chart:1", "hand:1", "evenings:9", "chart:x"):
            answer = await evening.chen.tap_data(message, data).answered()
            assert "out of date" in answer.text, data
            await evening.wait(4)


async def test_a_forgotten_player_has_no_name_on_past_scorecards(evening):
    await short_evening(evening)
    await evening.tap(evening.mei, "Forget me", await evening.ask(evening.mei, "/forgetme"))
    for command in ("/score", "/history"):
        text = (await evening.ask(evening.bo, command)).text
        assert "Former player" in text
        assert "Mei" not in text


async def test_evenings_from_both_sides_of_an_upgrade_end_up_in_one_history(evening):
    evening.group = evening.new_group(supergroup=False)
    await play_two_hands(evening)
    await close(evening)
    evening.group.upgrade(())
    evening.deck.arrange("Ks Kh Kd", LOW)
    await short_evening(evening)
    evening.group.announce_upgrade("new")
    await evening.wait(5)
    assert labels(await evening.ask(evening.bo, "/history"))[:2] == [
        "Jan 15 · 1 hand",
        "Jan 15 · 2 hands",
    ]
    stats = (await evening.ask(evening.mei, "/stats")).text
    assert "Hands: 3" in stats
    assert "Leopard" in stats


async def test_from_an_early_hand_the_way_back_lists_the_later_ones_too(evening):
    await play_two_hands(evening)
    page = await evening.ask(evening.chen, "/history")
    await evening.tap(evening.chen, "Hand 1", page)
    await evening.wait(2)
    await evening.tap(evening.chen, page.buttons[-1].text, page)
    assert [label[:6] for label in labels(page)[:2]] == ["Hand 2", "Hand 1"]
