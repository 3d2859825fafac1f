"""The host's powers, who stands in for an absent host, and the table's one last hand."""

import pytest

from tests.evening import table_in
from tests.play.test_settings import labels, press, turn_to


async def open_for(evening, host, *seated):
    """A table whose host is no admin."""
    await evening.say(host, "/newtable")
    for person in seated:
        await evening.say(person, "/join")


async def fold_to(evening, number):
    while f"Hand {number} " not in evening.table.text:
        await evening.play("Fold")
        await evening.shows("▶", seconds=20)


async def scorecard(evening):
    await evening.say(evening.mei, "/close")
    if evening.table:
        await evening.play("Fold")
    return (await evening.shows("Scorecard", seconds=30)).text


async def last_hand(evening):
    return (await evening.room()).table.last_hand


async def test_once_play_has_begun_the_longest_seated_stands_in_for_a_host_with_no_seat(evening):
    _, bo, dan, chen, *_ = evening.people
    await open_for(evening, bo, dan, chen)
    assert "Only the host (Bo) and" in (await evening.ask(dan, "/last")).text
    await evening.tap(dan, "Deal")
    assert "host Bo, Dan" in evening.table.text
    assert "Only the host (Bo, Dan) and" in (await evening.ask(chen, "/last")).text
    assert "after hand 3" in (await evening.ask(dan, "/last")).text
    assert "after hand 2" in (await evening.ask(bo, "/last 2")).text
    assert "no longer the host" in (await evening.ask(bo, "/leave")).text
    assert "Only the host (Dan) and" in (await evening.ask(bo, "/close")).text


async def test_a_stand_in_serves_only_while_the_host_sits_out_and_cannot_kick_them(evening):
    _, bo, dan, chen, *_ = evening.people
    await open_for(evening, bo, bo, dan, chen)
    await evening.tap(dan, "Deal")
    await evening.say(bo, "/sitout")
    assert "after hand 3" in (await evening.ask(dan, "/last")).text
    assert "Only the group's admins" in (await evening.ask(dan, "/kick Bo")).text
    await evening.say(bo, "/back")
    assert "Only the host (Bo) and" in (await evening.ask(dan, "/last")).text


async def test_the_role_passes_over_someone_who_sits_out(evening):
    _, bo, dan, chen, *_ = evening.people
    await open_for(evening, bo, bo, dan, chen)
    await evening.say(dan, "/sitout")
    await evening.say(bo, "/leave")
    assert "host Chen" in evening.table.text
    assert "Only the host (Chen)" in (await evening.tap(dan, "Host")).text


async def test_the_hosts_menu_ends_the_night_sets_a_match_and_kicks(evening):
    _, bo, dan, chen, *_ = evening.people
    await evening.start(next_hand_seconds=300)
    await open_for(evening, bo, bo, dan, chen)
    await evening.tap(bo, "Deal")
    await evening.play("Fold", "Fold")
    menu = await evening.menu(bo, "Host")
    for label in ("End after", "3 more hands", "Match", "Kick", "Settings"):
        assert "Only the host (Bo)" in (await evening.tap(dan, label, menu)).text
    await evening.tap(bo, "3 more hands", menu)
    assert "Hand 1 of 4" in evening.table.text

    menu = await evening.menu(bo, "Host")
    await evening.tap(bo, "Match", menu)
    assert "Match of 4" in labels(menu)
    menu = await evening.menu(bo, "Host")
    await evening.tap(bo, "Kick", menu)
    assert labels(menu) == {"Dan", "Chen", "Done"}
    await evening.tap(bo, "Chen", menu)
    await evening.shows("Kicked from the table: Chen")

    menu = await evening.menu(bo, "Host")
    await evening.tap(dan, "Deal")
    await evening.shows("Hand 2")
    assert "Tap again" in (await evening.tap(bo, "End after this hand", menu)).text
    assert not (await evening.room()).table.closing
    await evening.tap(bo, "End after this hand", menu)
    await evening.play("Fold")
    await evening.shows("The table is closed")


async def test_a_buy_in_can_be_changed_before_the_deal_and_the_host_stays(evening):
    await open_for(evening, evening.bo, evening.dan, evening.bo)
    await evening.tap(evening.bo, "Buy in 200", await evening.menu(evening.bo, "More"))
    await evening.say(evening.dan, "/leave")
    await evening.say(evening.dan, "/join 300")
    assert "host Bo" in evening.table.text
    await evening.tap(evening.bo, "Deal")
    card = await scorecard(evening)
    assert "Bo · +10 · buy-in 200" in card
    assert "Dan · −10 · buy-in 300" in card


@pytest.mark.parametrize("leaves", [False, True])
async def test_chips_that_never_played_are_not_counted(evening, leaves):
    await evening.deal(2)
    await evening.say(evening.bo, "/rebuy 9000")
    if leaves:
        await evening.say(evening.bo, "/leave")
        await evening.say(evening.mei, "/close")
    card = (await evening.shows("Scorecard")).text if leaves else await scorecard(evening)
    assert "Bo · −10 · buy-in 1,000" in card
    assert await evening.coins(evening.bo) == 9_990


async def test_the_host_is_not_offered_for_a_kick_and_cannot_kick_themselves(evening):
    await open_for(evening, evening.bo, *evening.people[1:4])
    assert labels(await evening.ask(evening.bo, "/kick")) == {"Dan", "Chen"}
    assert "cannot kick yourself" in (await evening.ask(evening.bo, "/kick Bo")).text


async def test_leaving_first_is_no_way_round_a_kick(evening):
    await open_for(evening, evening.bo, evening.dan)
    left = await evening.say(evening.dan, "/leave")
    await evening.say(evening.bo, "/kick", reply_to=left)
    assert "You were kicked" in (await evening.tap(evening.dan, "Join")).text


async def test_being_forgotten_is_no_way_round_a_kick_and_privacy_says_so(evening):
    dan = evening.dan
    await open_for(evening, evening.bo, dan)
    await evening.say(evening.bo, "/kick Dan")
    await evening.tap(dan, "Forget me", await evening.ask(dan, "/forgetme"))
    await evening.start()
    assert "You were kicked" in (await evening.tap(dan, "Join")).text
    assert "so that the kick holds" in (await evening.ask(dan, "/privacy", dan.private)).text
    await evening.say(evening.bo, "/unkick")
    assert "You are in" in (await evening.tap(dan, "Join")).text


async def test_a_kicked_computer_is_leaving_and_the_next_has_a_score_of_its_own(evening):
    await evening.seat(2)
    await evening.say(evening.mei, "/addbot")
    await evening.tap(evening.mei, "Deal")
    assert "when this hand ends" in (await evening.ask(evening.mei, "/kick Panda")).text
    await evening.shows("🤖 Panda · 990 · blind · leaving")
    assert "Left the table" not in evening.table.text
    for person in (evening.bo, evening.mei):
        await evening.say(person, "/fold")
        await evening.say(person, "/fold")
    await evening.shows("🏆")
    await evening.say(evening.mei, "/addbot")
    table = (await evening.room()).table
    assert table.seats[-1].player not in table.gains
    assert "🤖 Tiger · 1,000" in evening.table.text


async def test_whoever_may_seat_a_computer_may_remove_it(evening):
    await evening.start(next_hand_seconds=300)
    await evening.deal(2)
    await evening.play("Fold")
    menu = await evening.menu(evening.bo, "More")
    await evening.tap(evening.bo, "🤖 easy", menu)
    assert "unranked" in evening.table.text
    assert "no seat" in (await evening.tap(evening.dan, "− 🤖 Panda", menu)).text
    await evening.tap(evening.bo, "− 🤖 Panda", menu)
    assert "unranked" not in evening.table.text


async def test_the_panel_and_the_table_show_one_last_hand(evening):
    await evening.deal(2)
    panel = await evening.ask(evening.mei, "/settings")
    await turn_to(evening, panel, "Table")
    for _ in range(3):
        await press(evening, panel, "Match", "+")
    await fold_to(evening, 2)
    await evening.say(evening.mei, "/last 3")
    for sign, last in (("+", 5), ("+", 10), ("-", 5)):
        await press(evening, panel, "Match", sign)
        assert f"Match of {last}" in labels(panel)
        await evening.shows(f"Hand 2 of {last} ")


async def test_down_and_up_again_in_a_match_gives_the_same_last_hand(evening):
    await evening.deal(2)
    panel = await evening.ask(evening.mei, "/settings")
    await turn_to(evening, panel, "Table")
    for _ in range(2):
        await press(evening, panel, "Match", "+")
    await fold_to(evening, 7)
    for sign in "-+":
        await press(evening, panel, "Match", sign)
    assert await last_hand(evening) == 10


@pytest.mark.parametrize(("typed", "next_time"), [("/last off", None), ("/last 2", 5)])
async def test_only_a_match_from_the_settings_is_remembered(evening, typed, next_time):
    await evening.seat(2)
    await evening.set_up("more:match_hands")
    for text in (typed, "/close", "/newtable"):
        await evening.say(evening.mei, text)
    assert await last_hand(evening) == next_time


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("/last hand", "This is the last hand"),
        ("/last 1 more", "This is the last hand"),
        ("/last 2 more hands", "2 hands left"),
        ("/pause for 30 minutes", "It goes on in 30 min"),
        ("/pause 30 min for dinner", "It goes on in 30 min"),
        ("/暂停 吃饭20分钟", "It goes on in 20 min"),
    ],
)
async def test_an_end_or_a_pause_in_plain_words_is_understood(evening, typed, told):
    await evening.deal(2)
    await evening.say(evening.mei, typed)
    assert told in evening.table.text


async def test_a_rule_that_changes_in_a_hand_is_told_as_next_and_named_at_the_deal(evening):
    await evening.deal(2)
    await evening.set_up("choose:straight_over_flush:1")
    now, _, later = (await evening.ask(evening.bo, "/rules")).text.partition("From the next hand")
    assert "Straight beats flush" in later
    assert now.index("Flush,") < now.index("Straight,")
    await evening.play("Fold")
    assert "New: ✅ Straight beats flush" in (await evening.shows("Hand 2", seconds=20)).text


async def test_in_private_a_command_means_the_table_at_which_one_sits(evening):
    bo = evening.bo
    await evening.deal(3, command="/newtable 20")
    assert "At the table in Friday night" in (await evening.ask(bo, "/rules", bo.private)).text
    await evening.say(bo, "/pause", bo.private)
    assert "Bo has paused" in evening.table.text
    await evening.say(bo, "/resume", bo.private)
    assert "paused" not in evening.table.text
    await evening.say(bo, "/leave", bo.private)
    assert "Leaving: Bo" in evening.table.text


async def test_a_tables_own_ante_does_not_become_the_groups(evening):
    await evening.seat(0, "/newtable 500")
    await evening.set_up("choose:pictures:0")
    for text in ("/close", "/newtable"):
        await evening.say(evening.mei, text)
    setup = (await evening.room()).table.setup
    assert (setup.rules.ante, setup.pictures) == (10, False)


@pytest.mark.parametrize("label", ["More", "Host", "3 more hands"])
async def test_a_menu_that_comes_or_goes_under_a_finger_takes_no_second_tap(evening, label):
    mei = evening.mei
    await evening.start(next_hand_seconds=300)
    await evening.deal(2)
    await evening.play("Fold")
    message = await evening.menu(mei, "Host") if label == "3 more hands" else evening.table
    await evening.wait(20)
    await mei.tap(message, label).answered()
    await evening.wait(1.2)
    before = (await evening.room()).table
    slid = {"More": "Buy in 200", "Host": "End after", "3 more hands": "Show"}[label]
    newest = next(message for message in evening.group.newest_first() if message.keyboard)
    assert "double tap" in (await mei.tap(newest, slid).answered()).text
    assert (await evening.room()).table == before


async def test_a_second_buy_in_from_the_menu_asks_first(evening):
    await evening.deal(2)
    await evening.play("Fold")
    menu, stacks = await evening.menu(evening.bo, "More"), []
    await evening.say(evening.mei, "/pause")
    for _ in range(3):
        await evening.tap(evening.bo, "2,000", menu)
        stacks.append((await evening.room()).table.seats[1].stack)
    assert stacks == [2_990, 2_990, 4_990]


async def test_a_buy_in_from_an_empty_wallet_is_refused_for_that_reason(evening):
    await evening.deal(2, buy_in="10000")
    await evening.play("Fold")
    menu = await evening.menu(evening.bo, "More")
    assert "holds 0 coins" in (await evening.tap(evening.bo, "200", menu)).text


async def test_a_practice_table_with_no_rival_says_how_to_get_one(evening):
    bo = evening.bo
    await evening.say(bo, "/practice", bo.private)
    await evening.wait(8)
    await evening.say(bo, "/fold", bo.private)
    while (await evening.room()).table.running:
        await evening.wait(0.5)
    for _ in range(2):
        await evening.wait(1)
        await evening.tap(bo, "More", table_in(bo.private))
        await evening.tap(bo, "−", bo.private.messages[-1])
    await evening.wait(20)
    assert "Tap More to add a computer player" in table_in(bo.private).text


async def test_a_private_chat_that_is_opened_while_away_from_the_table_gets_the_cards(evening):
    noor = evening.telegram.person("Noor", started=False)
    noor.join(evening.group)
    evening.people.append(noor)
    await evening.seat(2)
    await evening.say(noor, "/join")
    await evening.tap(evening.mei, "Deal")
    await evening.say(noor, "/leave")
    await evening.play("Fold")
    await evening.say(noor, "/start learn", noor.private)
    await evening.say(noor, "/join")
    await evening.shows("Hand 2", seconds=30)
    await evening.wait(20)
    assert any("hand 2" in message.text for message in noor.private.messages)
