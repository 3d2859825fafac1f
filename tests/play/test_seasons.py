"""Seasons, rivals and records, as /top, /stats and a scorecard show them."""

import pytest

from bot.club.records import top_screens
from tests.databases import run_sql
from tests.play.releases.samples import upgrade_from
from tests.play.test_schedule import told
from tests.play.test_weekly_game import live_through
from tests.virtual_time import now

FLUSH, HIGH, LOW = "Ks 9s 2s", "Ad Jc 7h", "8c 6d 3h"
FEBRUARY = 1_801_440_000


async def game(evening, *moves, cards=(FLUSH, HIGH, LOW), command="/newtable"):
    """One hand at a table of its own, and its scorecard. Bo acts first."""
    await evening.deal(len(cards), *cards, command=command)
    await evening.play(*moves)
    await evening.say(evening.mei, "/close")
    await evening.wait(15)
    return told(evening.group, "Scorecard")[-1]


async def top(evening, person, rest=""):
    await evening.wait(4)
    return (await evening.ask(person, f"/top {rest}")).text


async def test_a_high_ante_weighs_no_more_and_a_scorecard_says_who_moved(evening):
    first = await game(evening, "Fold", "Bet", "Fold", command="/newtable 100")
    assert first.text.endswith("🏆 Season Jan 2027\n🥇 Dan · +2\n🥈 Mei · −1\n🥈 Bo · −1")
    second = await game(evening, "· Dan", "· Bo")
    assert second.text.endswith("🥇 Mei · +2 · ↑1\n🥈 Dan · +1 · ↓1\n🥉 Bo · −3 · ↓1")
    assert "🥇 Mei · +2 · 2 hands\n🥈 Dan · +1 · 2 hands 👈" in await top(evening, evening.dan)
    assert "Jan 2027\n\n🥇 Mei · +2" in await top(evening, evening.dan, "month")
    assert "Dec 2026\n\nNobody" in await top(evening, evening.dan, "上个月")
    assert "Today\n\n🥇 Dan · +190" in await top(evening, evening.bo, "today")
    assert "Which ranking?" in await top(evening, evening.bo, "yesteryear")
    assert "Chen has no place" in await top(evening, evening.chen)


async def test_everyone_finds_their_place_and_a_leaver_drops_out_until_they_return(
    evening, monkeypatch
):
    monkeypatch.setattr(top_screens, "TOP_PLACES", 1)
    monkeypatch.setattr(top_screens, "PLACES_A_PAGE", 2)
    await game(evening, "· Dan", "· Bo")
    page = await evening.ask(evening.bo, "/top")
    assert "🥇 Mei · +3 · 1 hand\n…\n🥉 Bo · −2 · 1 hand 👈" in page.text
    for label, shown in (("Whole list", "🥈 Dan · −1 · 1 hand 👈"), ("Next", "🥉 Bo")):
        await evening.wait(2)
        await evening.tap(evening.dan, label, page)
        assert shown in page.text
    evening.mei.leave(evening.group)
    for view in ("", "week", "all"):
        assert "🥇 Dan" in await top(evening, evening.dan, view)
    evening.mei.join(evening.group)
    assert "🥇 Mei" in await top(evening, evening.dan)


async def test_stats_name_rivals_for_whoever_is_meant_and_the_records_say_who_and_when(evening):
    await game(evening, "· Dan", "· Bo")
    said = await evening.say(evening.bo, "hello")
    for command, options in (("/stats bo", {}), ("/stats", {"reply_to": said}), ("/战绩@bo", {})):
        command = command.replace("@", " @")
        text = (await evening.ask(evening.chen, command, **options)).text
        assert text.startswith("📊 Bo")
        assert "Nemesis: Mei · compares won 0, lost 1\n🎯 Favourite opponent: Dan" in text
    assert "no player by that name" in (await evening.ask(evening.dan, "/stats Zed")).text
    assert (await top(evening, evening.dan, "records")).split("\n\n")[1:5] == [
        "💰 Biggest pot: 50\nMei · Jan 15, 2027",
        "✨ Best hand shown: K♠ 9♠ 2♠ · flush\nMei · Jan 15, 2027",
        "🔥 Most wins in a row: 1\nMei · Jan 15, 2027",
        "🌙 Best game: +3 points\nMei · Jan 15, 2027",
    ]
    await evening.wait(60)
    await evening.tap(evening.mei, "Forget me", await evening.ask(evening.mei, "/forgetme"))
    assert "Mei" not in await top(evening, evening.dan, "records")
    assert "Nemesis" not in (await evening.ask(evening.bo, "/stats")).text


async def test_two_of_one_name_have_one_label_each_everywhere(evening):
    for person in (evening.dan, evening.bo):
        person.name = "Alex"
        await evening.say(person, "/daily")
    await evening.deal(3)
    for person, label in ((evening.bo, "Bet"), (evening.dan, "Fold"), (evening.mei, "Fold")):
        await evening.tap(person, label)
    assert "🏆 Alex (2) wins" in evening.table.text
    await evening.say(evening.mei, "/close")
    assert "Alex (2) · +20" in (await evening.shows("Scorecard")).text
    assert "🥇 Alex (2)" in await top(evening, evening.mei)
    assert (await evening.ask(evening.mei, "/stats Alex (2)")).text.startswith("📊 Alex (2)")
    which = await evening.ask(evening.chen, "/stats alex")
    await evening.tap(evening.chen, "Alex (2)", which)
    assert "Net: +20" in told(evening.group, "📊")[-1].text


async def test_a_season_keeps_its_end_and_leaves_one_silent_card_and_a_title(evening):
    await game(evening, "· Dan", "· Bo")
    await evening.say(evening.bo, "/schedule America/New_York")
    evening.mei.leave(evening.group)
    await evening.wait(1)
    await live_through(evening, FEBRUARY)
    (card,) = told(evening.group, "is over")
    assert card.photo
    assert "Champion: Dan\n\n🟡 1. Dan · −1" in card.text
    sent = next(call for call in evening.telegram.calls if call.message is card)
    assert sent.params["disable_notification"]
    evening.mei.join(evening.group)
    assert "👑 Champion: Jan 2027" in (await evening.ask(evening.dan, "/stats")).text
    assert "Season Feb 2027\nUntil Feb 28, 2027 23:59 UTC−5" in await top(evening, evening.dan)
    page = await evening.ask(evening.bo, "/top seasons")
    assert "Jan 2027 · 👑 Dan" in page.text
    await evening.tap(evening.bo, "Jan 2027", page)
    assert "Ended Jan 31" in page.text


async def test_only_an_admin_ends_a_season_early_and_a_new_one_starts(evening):
    mei = evening.mei
    await game(evening, "· Dan", "· Bo")
    await evening.say(evening.bo, "/newtable")
    assert "Only an admin" in (await evening.ask(evening.bo, "/top end")).text
    await evening.say(evening.bo, "/close")
    page = await evening.ask(mei, "/top seasons")
    for answer in ("Tap again", "has ended", "nothing to end"):
        assert answer in (await evening.tap(mei, "End this season", page)).text
    await evening.shows("Champion: Mei")
    card = await game(evening, "Fold", "Bet", "Fold")
    assert "Season Jan 2027 (2)\n🥇 Dan · +2" in card.text
    assert "🥇 Mei · +2 · 2 hands" in await top(evening, mei, "2027-01")
    assert "has ended" in (await evening.ask(mei, "/top end")).text
    await evening.shows("Champion: Dan")
    await evening.settled()
    await live_through(evening, FEBRUARY)
    assert len(told(evening.group, "is over")) == 2


async def test_a_season_ends_after_its_latest_hand_though_the_clock_was_put_back(evening):
    evening.clock_error = 3 * 3600
    await evening.deal(3, FLUSH, HIGH, LOW)
    await evening.play("Fold", "Fold")
    evening.clock_error = 0
    await evening.shows("Hand 2", seconds=30)
    await evening.play("Fold", "Fold")
    assert "has ended" in (await evening.ask(evening.mei, "/top end")).text
    assert await evening.problems() == []


async def test_a_season_that_gets_a_hand_after_its_card_ends_again_with_a_true_one(evening):
    evening.clock_error = 3600
    await game(evening, "· Dan", "· Bo")
    await evening.say(evening.mei, "/top end")
    await evening.shows("Champion: Mei")
    evening.clock_error = 0
    for _ in range(2):
        await game(evening, "Fold", "Bet", "Fold")
    await evening.wait(3700)
    cards = told(evening.group, "is over")
    assert len(cards) == 2
    assert "Champion: Dan" in cards[-1].text
    assert await evening.problems() == []


@pytest.mark.parametrize(("release", "points"), [("1.0.0", "+15"), ("1.1.0", "+42")])
@pytest.mark.parametrize("is_same_month", [True, False])
async def test_an_earlier_releases_hands_count_but_no_earlier_month_is_announced(
    evening, release, points, is_same_month
):
    if not is_same_month:
        await evening.stop()
        await evening.wait(FEBRUARY + 60 - now())
    await upgrade_from(release, evening)
    await evening.wait(5)
    assert await run_sql(evening.database_url, "SELECT * FROM backlog") == []
    assert f"🥇 Mei · {points}" in await top(evening, evening.bo, "2027-01")
    assert "K♠ K♥ K♦ · three of a kind\nMei" in await top(evening, evening.bo, "records")
    has_compared = "Favourite opponent" in (await evening.ask(evening.mei, "/stats")).text
    assert has_compared == (release == "1.0.0")
    await live_through(evening, FEBRUARY + 3600)
    assert len(told(evening.group, "is over")) == is_same_month


async def test_top_and_stats_each_say_what_they_count(evening):
    await game(evening, "· Dan", "· Bo")
    await evening.seat(1)
    await evening.say(evening.mei, "/addbot easy")
    await evening.tap(evening.mei, "Deal")
    await evening.say(evening.mei, "/leave")
    await evening.wait(10)
    text = (await evening.ask(evening.mei, "/stats")).text
    assert "Hands: 2" in text
    assert "as in /top: +30 in 1 hand" in text
    assert "computer player do not count" in await top(evening, evening.mei, "all")


async def test_a_clean_sweep_is_announced_with_the_real_count(evening):
    await evening.deal(5, LOW, FLUSH, HIGH, "9c 6h 2d", "Tc 7d 4h")
    await evening.play("· Dan", "Bet", "Call", "Call", "· Chen", "Call", "Call")
    await evening.play("Look", "· Lin", "Call")
    await evening.play("· Mei")
    await evening.shows("won 4 compares")


@pytest.mark.parametrize("ending", ["close_topic", "delete_topic"])
async def test_a_seasons_card_reaches_a_forum_whose_topic_is_no_more(evening, ending):
    forum = evening.new_group(forum=True)
    topic = forum.open_topic("Tonight")
    typed = ("/newtable", "/join"), ("/join", "/deal", "/fold"), ("/close",)
    for person, texts in zip((evening.mei, evening.bo, evening.mei), typed, strict=True):
        for text in texts:
            await evening.say(person, text, forum, topic=topic)
    await evening.wait(90)
    getattr(forum, ending)(topic)
    await live_through(evening, FEBRUARY)
    assert [card.topic for card in told(forum, "Champion: Mei")] == [None]
