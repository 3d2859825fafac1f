"""Which table a command in the private chat means."""


async def test_it_means_the_table_at_which_the_sender_sits(evening):
    bo = evening.bo
    await evening.deal(3, command="/newtable 20")
    assert "20" in (await evening.ask(bo, "/rules", bo.private)).text
    assert "Friday night" in (await evening.ask(bo, "/pause", bo.private)).text
    assert (await evening.room()).table.pause
    await evening.say(bo, "/resume", bo.private)
    assert (await evening.room()).table.pause is None
    assert "Only the host" in (await evening.ask(bo, "/close", bo.private)).text
    await evening.say(bo, "/leave", bo.private)
    assert (await evening.room()).table.seats[1].leaving


async def test_of_two_tables_it_means_the_one_with_a_hand_and_otherwise_asks(evening):
    bo, work = evening.bo, evening.new_group("Work")
    for text in ("/newtable", "/join"):
        await evening.say(bo, text, work)
    await evening.seat(2)
    assert "more than one table" in (await evening.ask(bo, "/leave", bo.private)).text
    await evening.tap(evening.mei, "Deal")
    await evening.say(bo, "/fold", bo.private)
    assert len(await evening.hands()) == 1


async def test_it_means_the_practice_table_unless_a_group_waits_for_the_sender(evening):
    bo = evening.bo
    await evening.say(bo, "/practice", bo.private)
    await evening.deal(3)
    bo.say(bo.private, "/fold")
    await evening.shows("more than one table", bo.private)
    await evening.play("Bet")
    await evening.say(bo, "/leave", bo.private)
    assert not (await evening.room()).table.seats[1].leaving
    await evening.shows("You have left", bo.private)
