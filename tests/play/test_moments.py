"""Show, the pictures of rare hands, and achievements."""

from bot.pictures import moment_picture
from bot.sandbox import Fault
from engine import parse_cards
from tests.databases import run_sql
from tests.evening import CARD

SPECIAL, KINGS, HIGH, LOW = "5s 3h 2d", "Ks Kh Kd", "Ad Jc 7h", "8c 6d 3c"
BLUFF = "🏅 Mei earns Poker Face"


def pictures_in(chat):
    return [message for message in chat.messages if message.photo]


def picture(pot, *hands):
    return moment_picture([parse_cards(cards) for cards in hands], pot)


async def bluff(evening):
    """Mei looks at nothing much, and bets Bo out of the hand."""
    await evening.play("Bet", "Look", "Call", "Fold")


async def test_show_opens_a_hand_to_the_group_and_is_kept_in_the_record(evening):
    await evening.deal(3, HIGH, LOW, "Qd Qh 4c")
    await evening.play("Look", "Fold", "Fold")
    result = evening.table
    assert CARD.findall(result.text) == []
    assert "not in hand 1" in (await evening.chen.tap(result, "Show").answered()).text
    assert "without looking" in (await evening.dan.tap(result, "Show").answered()).text
    assert "8♣ 6♦ 3♣" in (await evening.tap(evening.bo, "Show")).text
    assert CARD.findall(evening.table.text) == ["8♣", "6♦", "3♣"]
    assert "already" in (await evening.bo.tap_data(result, "show:1:1").answered()).text
    (record,) = await evening.hands()
    assert [seat.get("showed") for seat in record["seats"]] == [None, True, None]
    assert record["result"]["sees"] == [[0, 1], [1], [1]]
    page = await evening.ask(evening.chen, "/history")
    await evening.tap(evening.chen, "Hand 1", page)
    assert CARD.findall(page.text) == ["8♣", "6♦", "3♣"]


async def test_show_names_one_hand_and_works_until_the_next_one_ends(evening):
    mei, bo = evening.mei, evening.bo
    await evening.deal(2, HIGH, LOW)
    evening.deck.arrange("Qs Qh 4c", "Js Jh 4d")
    await evening.play("Look", "Bet", "Fold")
    await evening.wait(5)
    first = {person: evening.cards_of(person) for person in (mei, bo)}
    await evening.shows("Hand 2")
    await evening.tap(bo, "Look")
    await evening.wait(2)
    assert "being played" in (await bo.tap_data(evening.table, "show:1:2").answered()).text
    await evening.start()
    await evening.tap(bo, "Show", first[bo])
    assert CARD.findall((await evening.shows("Bo showed")).text) == ["8♣", "6♦", "3♣"]
    assert "Show" not in [button.text for button in first[bo].buttons]
    await evening.tap(mei, "Fold")
    assert "too late" in (await bo.tap_data(first[bo], "show:1:1").answered()).text
    assert [seat.get("showed") for seat in (await evening.hands())[1]["seats"]] == [None, None]


async def test_a_typed_show_never_opens_a_hand_whose_end_the_group_has_not_seen(evening):
    await evening.deal(2)
    await evening.play("Fold")
    await evening.shows("Hand 2")
    evening.fail(Fault.too_many_requests(10), 1, "editMessageText", evening.group)
    await evening.bo.tap(evening.table, "Fold").answered()
    evening.mei.say(evening.group, "/show")
    await evening.shows("too late to show hand 1", seconds=30)
    assert not any(seat.get("showed") for hand in await evening.hands() for seat in hand["seats"])


async def test_a_235_stays_as_a_picture_and_gains_the_kings_once_they_are_shown(evening):
    await evening.deal(2, SPECIAL, KINGS)
    await evening.play("⚔")
    moment = await evening.shows("A rare hand")
    assert moment.photo == picture(30, SPECIAL)
    assert CARD.findall(moment.text) == ["5♠", "3♥", "2♦"]
    await evening.say(evening.bo, "/亮牌")
    await evening.shows("Bo · K♠ K♥ K♦ · three of a kind")
    await evening.wait(20)
    assert pictures_in(evening.group) == [moment]
    assert moment.photo == picture(30, SPECIAL, KINGS)
    assert evening.group.messages[-1] is evening.table


async def test_a_picture_never_comes_before_the_table_has_shown_the_result(evening):
    await evening.deal(2, SPECIAL, KINGS)
    calls = len(evening.telegram.calls)
    await evening.bo.tap(evening.table, "⚔").answered()
    await evening.shows("A rare hand")
    sent = [call for call in list(evening.telegram.calls)[calls:] if call.content]
    told = [c.method for c in sent if c.message.chat is evening.group and "wins" in c.content.html]
    assert told == ["editMessageText", "sendPhoto"]


async def test_a_rare_hand_that_wins_by_folds_is_pictured_only_once_it_is_shown(evening):
    await evening.deal(2, KINGS, LOW)
    await evening.play("Fold")
    await evening.shows("Hand 2")
    await evening.wait(10)
    assert pictures_in(evening.group) == []
    await evening.say(evening.mei, "/show")
    assert (await evening.shows("A rare hand")).photo == picture(20, KINGS)
    await evening.wait(10)
    assert evening.group.messages[-1] is evening.table


async def test_at_most_one_hand_in_five_is_pictured_even_across_a_restart(evening):
    for _ in range(6):
        evening.deck.arrange(KINGS, LOW)
    await evening.deal(2)
    for number in range(1, 7):
        await evening.shows(f"Hand {number} · round", seconds=30)
        await evening.play("⚔")
        await evening.wait(5)
        if number == 2:
            await evening.start()
    headings = [message.text.partition("\n")[0] for message in pictures_in(evening.group)]
    assert headings == ["🌟 A rare hand (hand 1)", "🌟 A rare hand (hand 6)"]


async def test_the_biggest_pot_of_the_last_hand_is_pictured_before_the_scorecard(evening):
    await evening.deal(2, HIGH, LOW)
    await evening.say(evening.mei, "/close")
    await evening.play("Raise 100", "⚔")
    await evening.shows("🏁", seconds=30)
    moment, _ = pictures_in(evening.group)
    assert moment.text.startswith("💰 The biggest pot")
    assert moment.photo == picture(320, HIGH)


async def test_a_setting_switches_the_pictures_off(evening):
    await evening.deal(2, SPECIAL, KINGS)
    panel = await evening.ask(evening.mei, "/settings")
    await evening.tap(evening.mei, "Table", panel)
    await evening.tap(evening.mei, "Pictures", panel)
    await evening.play("⚔")
    await evening.wait(30)
    assert pictures_in(evening.group) == []


async def test_where_photos_are_refused_play_goes_on(evening):
    evening.group.forbid_photos()
    await evening.deal(2, SPECIAL, KINGS)
    await evening.play("⚔")
    assert (await evening.shows("A rare hand")).photo is None
    await evening.shows("Hand 2")


async def test_an_achievement_is_announced_once_and_listed_in_stats(evening):
    await evening.deal(2, HIGH, LOW)
    evening.deck.arrange(HIGH, LOW)
    await bluff(evening)
    assert BLUFF not in evening.table.text
    await evening.tap(evening.mei, "Show")
    assert BLUFF in evening.table.text
    await evening.start()
    assert BLUFF in evening.table.text
    assert BLUFF not in (await evening.shows("Hand 2", seconds=20)).text
    await bluff(evening)
    await evening.tap(evening.mei, "Show")
    assert "A♦ J♣ 7♥" in evening.table.text
    assert BLUFF not in evening.table.text
    stats = (await evening.ask(evening.mei, "/stats")).text
    assert "Achievements: 1 of 11\n• Poker Face: showed a winning bluff" in stats
    assert "Achievements: 0 of 11" in (await evening.ask(evening.bo, "/stats")).text


async def test_an_achievement_of_a_late_show_stands_on_the_running_hand(evening):
    await evening.deal(2, HIGH, LOW)
    await bluff(evening)
    await evening.shows("Hand 2")
    await evening.say(evening.mei, "/show")
    assert "Hand 2" in (await evening.shows("🏅 Hand 1: Mei earns Poker Face")).text


async def test_a_hand_with_a_computer_player_earns_nothing(evening):
    await evening.seat(2)
    await evening.say(evening.mei, "/addbot easy")
    evening.deck.arrange(KINGS, LOW, HIGH)
    await evening.tap(evening.mei, "Deal")
    await evening.play("Fold")
    while not await evening.hands():
        await evening.shows("▶ Mei")
        await evening.play("⚔")
    assert "🏅" not in (await evening.shows("Mei wins")).text
    assert "Achievements: 0 of" in (await evening.ask(evening.mei, "/stats")).text


async def test_forgetme_removes_achievements(evening):
    await evening.deal(2, KINGS, LOW)
    await evening.play("Fold")
    assert "🏅 Mei earns Leopard" in evening.table.text
    await evening.say(evening.mei, "/leave")
    await evening.tap(evening.mei, "Forget me", await evening.ask(evening.mei, "/forgetme"))
    assert await run_sql(evening.database_url, "SELECT * FROM achievements") == []


async def test_the_audit_misses_an_achievement_that_was_earned_and_finds_one_that_was_not(evening):
    await evening.deal(2, KINGS, LOW)
    await evening.play("⚔")
    await run_sql(evening.database_url, "UPDATE achievements SET person_id = 2")
    assert await evening.problems() == [
        "person 2 in group 1 holds trips, which no hand has earned",
        "person 1 in group 1 has earned trips, but does not hold it",
    ]
    await run_sql(evening.database_url, "UPDATE achievements SET person_id = 1")


async def test_someone_forgotten_earns_nothing_when_another_player_shows(evening):
    mei = evening.mei
    await evening.start(next_hand_seconds=600)
    await evening.deal(2, KINGS, LOW)
    await evening.play("Look", "⚔")
    await evening.say(mei, "/leave")
    await evening.tap(mei, "Forget me", await evening.ask(mei, "/forgetme"))
    await evening.tap(evening.bo, "Show")
    assert len((await evening.room()).table.last.announced) == 1
    assert await run_sql(evening.database_url, "SELECT * FROM achievements") == []
