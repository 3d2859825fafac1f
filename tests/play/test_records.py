"""Between games: /daily, /balance, /top, /stats, /history, /privacy and /forgetme."""

import json

from bot.pictures import winnings_chart
from tests.databases import run_sql, sqlite_only
from tests.evening import CARD

FLUSH, HIGH, LOW = "Ks 9s 2s", "Ad Jc 7h", "8c 6d 3h"


async def play_one_hand(evening):
    """Bo beats Dan in a compare and then loses one to Mei. Chen folds blind."""
    await evening.deal(4, FLUSH, HIGH, LOW, "Qd Qh 4c")
    await evening.play("Look", "· Dan", "Fold", "· Bo")
    await evening.say(evening.mei, "/close")


async def test_daily_coins_come_once_in_twenty_hours(evening):
    assert "now has 11,000" in (await evening.ask(evening.bo, "/daily")).text
    evening.clock_error = 19 * 3600
    assert "Come back in 1 h 0 min" in (await evening.ask(evening.bo, "/签到")).text
    evening.clock_error = 20 * 3600
    await evening.wait(5)
    assert "now has 12,000" in (await evening.ask(evening.bo, "/daily")).text


async def test_in_private_balance_lists_each_group(evening):
    await evening.seat(2)
    await evening.say(evening.bo, "/daily", evening.new_group("<Work> & play"))
    assert (await evening.ask(evening.bo, "/balance", evening.bo.private)).text == (
        "<Work> & play\nWallet: 11,000 coins\n\n"
        "Friday night\nWallet: 9,000 coins · at the table: 1,000 chips"
    )


async def test_top_ranks_by_winnings_for_the_week_and_for_all_time(evening):
    await play_one_hand(evening)
    await evening.say(evening.dan, "/daily")
    await evening.stop()
    await evening.wait(8 * 24 * 3600)
    await evening.start()
    await evening.deal(2)
    await evening.play("Bet", "Fold")
    page = await evening.ask(evening.dan, "/top")
    await evening.tap(evening.dan, "Last 7 days", page)
    assert "days\n\n🥇 Bo · +10 · 1 hand\n🥈 Mei · −10 · 1 hand\nDan has no place" in page.text
    await evening.wait(2)
    await evening.tap(evening.dan, "All time", page)
    assert page.text.startswith(
        "🏆 All time\n\n🥇 Mei · +40 · 2 hands\n🥈 Dan · −10 · 1 hand 👈\n"
        "🥈 Chen · −10 · 1 hand\n4. Bo · −20 · 2 hands\n\nChips won or lost."
    )


async def test_a_rebuy_that_waits_for_the_hand_is_on_its_way_and_not_in_the_wallet(evening):
    await evening.deal(2)
    await evening.say(evening.bo, "/rebuy 5000")
    text = (await evening.ask(evening.bo, "/balance")).text
    assert text.startswith("Wallet: 4,000 coins")
    assert text.endswith("on its way to the table after this hand: 5,000")


async def test_stats_come_with_a_chart(evening):
    assert "no hand" in (await evening.ask(evening.mei, "/stats")).text
    await play_one_hand(evening)
    stats = await evening.ask(evening.mei, "/stats")
    assert stats.photo
    assert stats.text == (
        "📊 Mei · Friday night\nNet: +50\nHands: 1\nWins: 1 (100%)\nBiggest pot: 70\n"
        "Played blind: 100%\nBest hand shown: K♠ 9♠ 2♠ · flush\nRefills: 0\n\n"
        "🏆 This season: +5 points, place 1 of 4\n"
        "🎯 Favourite opponent: Bo · compares won 1, lost 0\n\n"
        "📈 The chart: net chips, hand by hand.\n\n"
        "🏅 Achievements: 1 of 11\n"
        "• Shot in the Dark: won blind, challenging a player who had looked"
    )
    evening.group.forbid_photos()
    as_text = await evening.ask(evening.bo, "/stats")
    assert as_text.photo is None
    assert "Played blind: 0%\nBest hand shown: —" in as_text.text


async def test_the_chart_of_stats_follows_the_latest_hands(evening, monkeypatch):
    monkeypatch.setattr("bot.club.records.stats.CHART_HANDS", 2)
    await evening.deal(2, HIGH, LOW)
    for number, moves in enumerate((["Fold"], ["Bet", "Fold"], ["Bet", "Call", "Fold"]), 1):
        await evening.shows(f"Hand {number} · round")
        evening.deck.arrange(HIGH, LOW)
        await evening.play(*moves)
    assert [hand["result"]["net"][0] for hand in await evening.hands()] == [10, -10, -15]
    stats = await evening.ask(evening.mei, "/stats")
    assert stats.photo == winnings_chart([10, 0, -15], start=1)


async def test_in_private_stats_ask_which_group(evening):
    await play_one_hand(evening)
    evening.group = evening.new_group("Saturday")
    await play_one_hand(evening)
    question = await evening.ask(evening.bo, "/stats", evening.bo.private)
    await evening.tap(evening.bo, "Saturday", question)
    await evening.shows("📊 Bo · Saturday\nNet: −30", evening.bo.private)


async def test_history_shows_each_reader_only_what_they_may_see(evening):
    await play_one_hand(evening)
    for person, chat, hands in [
        (evening.bo, evening.group, ["K♠"]),
        (evening.bo, evening.bo.private, ["K♠", "A♦", "8♣"]),
        (evening.dan, evening.dan.private, ["K♠", "A♦", "8♣"]),
        (evening.mei, evening.mei.private, ["K♠", "A♦"]),
        (evening.chen, evening.chen.private, ["K♠"]),
    ]:
        page = await evening.ask(person, "/history", chat)
        await evening.tap(person, "Hand 1 · Mei won 70", page)
        assert "Bo looked\nBo ⚔ beat Dan, paying 20\nChen folded\nMei ⚔ beat Bo" in page.text
        assert CARD.findall(page.text)[::3] == hands
        await evening.tap(person, "History", page)
        assert "The latest hands" in page.text


async def test_privacy_says_what_is_stored_and_who_can_read_it(evening):
    text = (await evening.ask(evening.bo, "/privacy")).text
    assert all(fact in text for fact in ("Telegram id", "play money", "can read its database"))
    assert all(
        fact in text for fact in ("scores", "achievements", "/nextgame", "answer", "season", "zone")
    )


async def forget_bo(evening):
    bo = evening.bo
    bo.name, bo.username = "Bartholomew", "barty"
    await evening.say(bo, "/practice", bo.private)
    await evening.say(bo, "/leave", bo.private)
    await evening.deal(2, FLUSH, HIGH)
    await evening.tap(bo, "Fold")
    assert "still at a table" in (await evening.ask(bo, "/forgetme")).text
    await evening.tap(bo, "Leave")
    question = await evening.ask(bo, "/forgetme")
    assert "not yours" in (await evening.tap(evening.mei, "Forget me", question)).text
    assert "forgotten you" in (await evening.tap(bo, "Forget me", question)).text


async def test_forgetme_removes_a_person_everywhere_and_they_come_back_afresh(evening):
    await forget_bo(evening)
    await evening.shows("Left: Former player −10")
    assert "Barth" not in (await evening.ask(evening.mei, "/top")).text
    assert str(evening.bo.id) not in json.dumps(await evening.hands())
    for table in ("people", "groups", "rooms", "hands"):
        rows = str(await run_sql(evening.database_url, f"SELECT * FROM {table}"))
        assert not any(trace in rows for trace in ("Barth", "barty", str(evening.bo.id)))

    assert "nothing stored" in (await evening.ask(evening.bo, "/forgetme")).text
    await evening.tap(evening.bo, "Join")
    assert await evening.coins(evening.bo) == 9_000
    assert "no hand" in (await evening.ask(evening.bo, "/stats")).text


@sqlite_only
async def test_forgetme_leaves_no_trace_in_the_files(evening, tmp_path):
    await forget_bo(evening)
    stored = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"Mei" in stored
    for trace in (b"Barth", b"barty", b"%d" % evening.bo.id, evening.bo.id.to_bytes(6)):
        assert trace not in stored


async def test_forgetme_can_be_cancelled(evening):
    await evening.say(evening.bo, "/daily")
    question = await evening.ask(evening.bo, "/forgetme", evening.bo.private)
    await evening.tap(evening.bo, "Cancel", question)
    assert question.deleted
    assert await evening.coins(evening.bo) == 11_000


async def test_someone_who_only_chose_a_language_can_be_forgotten(evening):
    bo = evening.bo
    await evening.tap(bo, "简体中文", await evening.ask(bo, "/start", bo.private))
    question = await evening.ask(bo, "/forgetme", bo.private)
    await evening.tap(bo, question.buttons[0].text, question)
    assert await run_sql(evening.database_url, "SELECT chat_id FROM groups") == [(None,)]
