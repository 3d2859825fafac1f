"""/settings, and languages."""

from engine import Ranking, Rules
from engine.table.setup import CHOICES, Setup
from storage.tables import rooms


async def press(evening, panel, label, sign):
    """Tap the − or + beside a choice."""
    less, _, more = next(row for row in panel.keyboard if len(row) == 3 and label in row[1].text)
    answer = await evening.mei.tap_data(panel, (more if sign == "+" else less).data).answered()
    await evening.wait(4)
    return answer.text


async def turn_to(evening, panel, section):
    await evening.tap(evening.mei, section, panel)


def labels(message):
    return {button.text for button in message.buttons}


async def test_choices_apply_from_the_next_hand_and_are_remembered(evening):
    await evening.deal(2)
    panel = await evening.ask(evening.mei, "/settings")
    assert await press(evening, panel, "Ante", "+") == "Ante 20, from the next hand."
    await press(evening, panel, "Turn", "-")
    assert {"Ante 20", "Turn 30 s"} <= labels(panel)
    await turn_to(evening, panel, "Hands")
    await evening.tap(evening.mei, "Bonus", panel)
    assert "⬜ Bonus" in labels(panel)
    await turn_to(evening, panel, "Betting")
    assert "Limit 400" in labels(panel)
    assert "Pot 20 · call 5 blind" in evening.table.text
    await evening.play("Fold")
    assert "Pot 40 · call 10 blind" in (await evening.shows("Hand 2")).text
    await evening.play("Fold")

    await evening.say(evening.mei, "/close")
    await evening.start()
    await evening.say(evening.bo, "/newtable")
    await evening.shows("20 chips a hand · 30 s a turn\nHouse rules: no bonus")
    assert evening.table.button("Join 2,000")
    await evening.tap(evening.bo, "Done", panel)
    assert panel.deleted


async def test_every_rule_can_be_changed(evening):
    await evening.seat(0)
    panel = await evening.ask(evening.mei, "/settings")
    await turn_to(evening, panel, "Betting")
    for label in ("Limit", "Rounds", "⚔", "Look"):
        await press(evening, panel, label, "+")
    await evening.tap(evening.mei, "1 call", panel)
    assert "before looking" in (await evening.tap(evening.bo, "No look", panel)).text
    await turn_to(evening, panel, "Hands")
    for label in ("A23 low", "A23 high", "Straight beats flush", "235: AAA", "Suits break ties"):
        await evening.tap(evening.mei, label, panel)
    assert {"A23 low", "✓ A23 high", "✓ 235: AAA", "✅ Suits break ties"} <= labels(panel)
    (room,) = await evening.read(rooms.every)
    rules = room.table.setup.rules
    assert (rules.cap, rules.bet_limit, rules.compare_from, rules.blind_rounds) == (500, 15, 2, 1)
    assert (rules.ranking, rules.compare_fee) == (Ranking("high", True, "aces", True), 1)
    differences = (
        "no bet over 500 · round limit 15 · "
        "compare from round 2 · no looking in the first round · A23 is the second-best straight · "
        "a straight beats a flush · 235 beats only AAA · suits break ties · "
        "a compare costs one call"
    )
    assert "House rules apply: see /rules" in evening.table.text
    await turn_to(evening, panel, "Table")
    assert "no further" in await press(evening, panel, "swap", "-")

    await turn_to(evening, panel, "Basics")
    assert differences in panel.text
    await evening.tap(evening.mei, "Standard rules", panel)
    await evening.shows("10 chips a hand · 45 s a turn\n\nSeats")


async def test_the_house_game_is_one_tap(evening):
    await evening.seat(3)
    await evening.tap(evening.mei, "Settings", await evening.menu(evening.mei, "Host"))
    await evening.tap(evening.mei, "Blind start", await evening.shows("They are remembered"))
    rules = (await evening.ask(evening.bo, "/rules")).text
    assert "only after your first turn" in rules
    assert "Compares start in round 3" in rules
    evening.deck.arrange("9s 9h 2d", "As 2h 3c", "8c 6d 3h")
    await evening.tap(evening.mei, "Deal")
    assert "bets blind first" in (await evening.tap(evening.bo, "Look")).text
    assert not any("⚔" in button.text for button in evening.table.buttons)
    await evening.play("Bet")
    assert "A♠ 3♣ 2♥ · straight" in (await evening.tap(evening.bo, "Look")).text


async def test_taking_turns_sends_the_longest_seated_to_the_back_of_the_list(evening):
    await evening.seat(7)
    panel = await evening.ask(evening.mei, "/settings")
    await turn_to(evening, panel, "Table")
    await press(evening, panel, "swap", "+")
    await evening.tap(evening.mei, "Deal")
    await evening.play(*["Fold"] * 5)
    assert "Waiting: Wu" in evening.table.text
    await evening.shows("Hand 2")
    await evening.play(*["Fold"] * 5)
    assert "Waiting: Mei" in evening.table.text
    assert not (await evening.shows("This table takes turns", evening.mei.private)).silent
    assert not (await evening.shows("A seat is free", evening.people[6].private)).silent
    assert "Mei had sat longest, and must now wait" in evening.table.text


async def test_a_group_starts_in_the_language_of_whoever_opens_its_first_table(evening):
    evening.bo.language = "zh-hant"
    await evening.say(evening.bo, "/newtable")
    assert "每步限時" in evening.table.text
    assert evening.telegram.commands[f"chat {evening.group.id}", ""][0]["description"] == "開一桌"
    await evening.say(evening.bo, "/close")
    await evening.say(evening.mei, "/newtable")
    assert "每步限時" in evening.table.text


async def test_one_tap_changes_the_language_of_everything_about_a_table(evening):
    await evening.seat(2)
    await evening.tap(evening.bo, "简体中文")
    await evening.tap(evening.mei, "发牌")
    assert "底池" in evening.table.text
    await evening.shows("轮到你了", evening.bo.private)
    assert "还没轮到你" in (await evening.tap(evening.mei, "下注")).text
    assert "金币" in (await evening.ask(evening.bo, "/balance", evening.bo.private)).text
    assert evening.telegram.commands[f"chat {evening.group.id}", ""][0]["description"] == "开一桌"
    refused = await evening.bo.tap_data(evening.table, "language:en:table").answered()
    assert "房主" in refused.text


async def test_the_greeting_offers_the_language(evening):
    evening.bo.add_bot(evening.group)
    greeting = await evening.shows("Open a table")
    await evening.tap(evening.dan, "繁體中文", greeting)
    await evening.tap(evening.dan, "開一桌", greeting)
    assert "每步限時" in evening.table.text


async def test_a_language_that_someone_in_charge_chose_stays(evening):
    await evening.say(evening.bo, "/newtable")
    await evening.tap(evening.dan, "繁體中文", await evening.menu(evening.dan, "More"))
    await evening.tap(evening.bo, "简体中文", await evening.menu(evening.bo, "更多"))
    await evening.say(evening.bo, "/close")
    await evening.start()
    await evening.say(evening.chen, "/newtable")
    assert "房主" in (await evening.tap(evening.dan, "English")).text
    assert "每步限时" in evening.table.text
    await evening.tap(evening.mei, "English")
    assert "10 chips a hand" in evening.table.text


async def test_the_first_page_is_short_and_every_setting_is_on_some_page(evening):
    panel = await evening.ask(evening.mei, "/settings")
    assert len(panel.buttons) <= 18
    offered = {button.data for button in panel.buttons}
    for section in ("Betting", "Hands", "Table"):
        await turn_to(evening, panel, section)
        offered |= {button.data for button in panel.buttons}
    assert {data.split(":")[1] for data in offered if ":" in data} >= set(CHOICES)


async def test_rules_gives_this_tables_order_of_hands_and_its_prices(evening):
    await evening.seat(0, "/newtable 20")
    usual = (await evening.ask(evening.bo, "/rules")).text
    assert usual.index("Flush,") < usual.index("Straight,")
    assert "twice the price of a call" in usual
    assert "10 blind, or 20 seen" in usual
    assert "2-3-5 200" in usual
    panel = await evening.ask(evening.mei, "/settings")
    for choice in ("straight_over_flush:1", "compare_fee:1", "special:2", "suit_ties:1", "a23:2"):
        await evening.mei.tap_data(panel, f"choose:{choice}").answered()
    ours = (await evening.ask(evening.bo, "/rules")).text
    assert ours.index("Straight,") < ours.index("Flush,")
    assert "pay the price of a call" in ours
    assert "the suit of the highest card decides" in ours
    assert "second only to Q-K-A" in ours
    assert "2-3-5 200" not in ours


async def test_only_what_was_chosen_is_changed_and_remembered(evening):
    await evening.seat(0, "/newtable 20")
    panel = await evening.ask(evening.mei, "/settings")
    for data in ["more:compare_from"] * 4 + ["less:bet_limit"] * 5 + ["more:bet_limit"] * 5:
        await evening.mei.tap_data(panel, data).answered()
    await evening.wait(8)
    assert {"Rounds 10", "⚔ from round 5"} <= labels(panel)
    await evening.say(evening.mei, "/close")
    await evening.start(turn_seconds=30)
    await evening.say(evening.mei, "/newtable")
    (room,) = await evening.read(rooms.every)
    assert room.table.setup == Setup(Rules(compare_from=5), turn_seconds=30)


async def test_the_host_is_told_before_a_higher_ante_makes_players_rebuy(evening):
    await evening.deal(3)
    panel = await evening.ask(evening.mei, "/settings")
    for ante in (20, 50):
        assert (await press(evening, panel, "Ante", "+")).startswith(f"Ante {ante},")
    for _ in range(2):  # A double tap confirms nothing.
        answer = await evening.mei.tap_data(panel, "more:ante").answered()
        assert "3 players have under 1,000 chips" in answer.text
    await evening.wait(4)
    assert "Ante 50" in labels(panel)
    assert (await press(evening, panel, "Ante", "+")).startswith("Ante 100,")


async def test_a_panel_can_be_closed_by_the_host_of_a_table_that_is_gone(evening):
    await evening.say(evening.bo, "/newtable")
    first, second = [await evening.ask(evening.bo, "/settings") for _ in range(2)]
    assert "Only the host" in (await evening.tap(evening.dan, "Done", first)).text
    await evening.say(evening.bo, "/close")
    await evening.tap(evening.bo, "Done", first)
    assert first.deleted
    await evening.say(evening.dan, "/newtable")
    await evening.tap(evening.bo, "Done", second)
    assert second.deleted


async def test_an_anonymous_admin_is_told_that_anonymity_is_the_cause(evening):
    evening.group.anonymous_admins.add(evening.mei.id)
    await evening.say(evening.bo, "/newtable")
    panel = await evening.ask(evening.mei, "/settings", sender="anonymous")
    assert "Remain Anonymous" in await press(evening, panel, "Ante", "+")
    await evening.tap(evening.mei, "Done", panel)
    assert panel.deleted
