"""/settings, and languages."""

from storage import rooms


async def press(evening, panel, label, sign):
    """Tap the − or + beside a choice."""
    less, _, more = next(row for row in panel.keyboard if len(row) == 3 and label in row[1].text)
    answer = await evening.mei.tap_data(panel, (more if sign == "+" else less).data).answered()
    await evening.wait(4)
    return answer.text


async def test_choices_apply_from_the_next_hand_and_are_remembered(evening):
    await evening.deal(2)
    panel = await evening.ask(evening.mei, "/settings")
    assert await press(evening, panel, "Ante", "+") == "Ante 20, from the next hand."
    await press(evening, panel, "Turn", "-")
    await evening.tap(evening.mei, "Bonus", panel)
    assert {"Ante 20", "Cap 400", "Turn 30 s", "⬜ Bonus"} <= {b.text for b in panel.buttons}
    assert "ante 10" in evening.board.text
    await evening.play("Fold")
    await evening.shows("Hand 2 · ante 20")
    await evening.play("Fold")

    await evening.say(evening.mei, "/close")
    await evening.start()
    await evening.say(evening.bo, "/newtable")
    await evening.shows(
        "Ante 20 · 10 rounds · 30 s a turn\nBets up to 200 blind, 400 seen\nno bonus\nBuy-in 2,000"
    )
    await evening.tap(evening.bo, "Done", panel)
    assert panel.deleted


async def test_every_rule_can_be_changed(evening):
    await evening.seat(0)
    panel = await evening.ask(evening.mei, "/settings")
    for label in ("Cap", "Rounds", "⚔", "Blind"):
        await press(evening, panel, label, "+")
    await evening.tap(evening.mei, "A23", panel)
    (room,) = await evening.read(rooms.every)
    rules = room.table.setup.rules
    assert (rules.cap, rules.bet_limit, rules.compare_from, rules.blind_rounds) == (500, 15, 2, 1)
    assert rules.a23
    assert "no further" in await press(evening, panel, "Rotate", "-")
    assert "before looking" in (await evening.tap(evening.bo, "Blind", panel)).text

    await evening.tap(evening.mei, "Standard rules", panel)
    await evening.shows("Ante 10 · 10 rounds · 45 s a turn\nBets up to 100 blind, 200 seen\nBuy-in")


async def test_the_house_game_is_one_tap(evening):
    await evening.seat(3)
    await evening.tap(evening.mei, "Settings")
    await evening.tap(evening.mei, "House game", await evening.shows("They are remembered"))
    rules = (await evening.ask(evening.bo, "/rules")).text
    assert "before you may look: 1" in rules
    assert "Compares start in round 3" in rules
    evening.deck.arrange("9s 9h 2d", "As 2h 3c", "8c 6d 3h")
    await evening.tap(evening.mei, "Deal")
    assert "starts blind" in (await evening.tap(evening.bo, "Look")).text
    assert not any("⚔" in button.text for button in evening.board.buttons)
    await evening.play("Bet")
    assert "A♠ 3♣ 2♥ · straight" in (await evening.tap(evening.bo, "Look")).text


async def test_taking_turns_sends_the_longest_seated_to_the_back_of_the_list(evening):
    await evening.seat(7)
    await press(evening, await evening.ask(evening.mei, "/settings"), "Rotate", "+")
    await evening.tap(evening.mei, "Deal")
    await evening.play(*["Fold"] * 5)
    assert "Waiting: Wu" in evening.board.text
    await evening.shows("Hand 2")
    await evening.play(*["Fold"] * 5)
    assert "Waiting: Mei" in evening.board.text
    assert evening.board.mentions == [evening.people[6].id]


async def test_a_group_starts_in_the_language_of_whoever_opens_its_first_table(evening):
    evening.bo.language = "zh-hant"
    await evening.say(evening.bo, "/newtable")
    assert "單注封頂" in evening.board.text
    assert evening.telegram.commands[f"chat {evening.group.id}", ""][0]["description"] == "開一桌"
    await evening.say(evening.bo, "/close")
    await evening.say(evening.mei, "/newtable")
    assert "單注封頂" in evening.board.text


async def test_one_tap_changes_the_language_of_everything_about_a_table(evening):
    await evening.seat(2)
    await evening.tap(evening.bo, "简体中文")
    await evening.tap(evening.mei, "发牌")
    assert "锅底" in evening.board.text
    await evening.shows("轮到你了", evening.bo.private)
    assert "还没轮到你" in (await evening.tap(evening.mei, "下注")).text
    assert "金币" in (await evening.ask(evening.bo, "/balance", evening.bo.private)).text
    assert evening.telegram.commands[f"chat {evening.group.id}", ""][0]["description"] == "开一桌"
    refused = await evening.bo.tap_data(evening.board, "language:en:table").answered()
    assert "房主" in refused.text


async def test_the_greeting_offers_the_language(evening):
    evening.bo.add_bot(evening.group)
    greeting = await evening.shows("Open a table")
    await evening.tap(evening.dan, "繁體中文", greeting)
    await evening.tap(evening.dan, "開一桌", greeting)
    assert "單注封頂" in evening.board.text


async def test_a_language_that_someone_in_charge_chose_stays(evening):
    await evening.say(evening.bo, "/newtable")
    await evening.tap(evening.dan, "繁體中文")
    await evening.tap(evening.bo, "简体中文")
    await evening.say(evening.bo, "/close")
    await evening.start()
    await evening.say(evening.chen, "/newtable")
    assert "房主" in (await evening.tap(evening.dan, "English")).text
    assert "单注封顶" in evening.board.text
    await evening.tap(evening.mei, "English")
    assert "Ante 10" in evening.board.text
