"""Computer players at a group's table, and the practice table."""

from tests.evening import name_to_act, table_in


async def play_until_hands(evening, person, chat, count):
    """The person compares on each turn, until `count` hands are finished."""
    while len(await evening.hands()) < count:
        table = table_in(chat)
        if name_to_act(table) == person.name:
            person.tap(table, "⚔" if any("⚔" in b.text for b in table.buttons) else "Fold")
        await evening.wait(4)


async def test_one_friend_can_play_at_once_and_it_counts_for_no_ranking(evening):
    await evening.seat(1)
    await evening.say(evening.mei, "/addbot easy")
    toast = (
        await evening.tap(evening.mei, "🤖 strong", await evening.menu(evening.mei, "More"))
    ).text
    assert toast == "🤖 Tiger has sat down. Hands with a computer player are not ranked."
    assert "🤖 Panda · 1,000 · easy\n🤖 Tiger · 1,000 · strong" in evening.table.text
    await evening.tap(evening.mei, "Deal")
    await play_until_hands(evening, evening.mei, evening.group, 3)
    assert [seat["user"] for seat in (await evening.hands())[0]["seats"]] == [
        evening.mei.id,
        None,
        None,
    ]
    assert "Nobody is ranked" in (await evening.ask(evening.mei, "/top")).text


async def test_a_double_tap_seats_one_and_kick_removes_it(evening):
    await evening.seat(1)
    menu = await evening.menu(evening.mei, "More")
    await evening.wait(2)
    first = menu.button("🤖 easy").data
    for seconds in (0.1, 1):
        evening.mei.tap_data(menu, first)
        await evening.wait(seconds)
    assert "out of date" in (await evening.mei.tap_data(menu, first).answered()).text
    assert "no seat" in (await evening.tap(evening.bo, "🤖 easy", menu)).text
    await evening.say(evening.mei, "/kick panda")
    assert "Seats 1/6" in evening.table.text


async def test_a_computer_player_gives_its_seat_to_a_person(evening):
    await evening.seat(5)
    await evening.say(evening.mei, "/addbot")
    assert "seats are taken" in (await evening.ask(evening.mei, "/addbot")).text
    await evening.tap(evening.people[5], "Join")
    await evening.shows("Yan · 1,000")
    assert "Panda · " not in evening.table.text
    assert "Left the table: 🤖 Panda" in evening.table.text


async def test_computer_players_finish_a_hand_after_a_crash_but_never_play_on_alone(evening):
    await evening.seat(1)
    for text in ("/addbot", "/addbot", "/addbot"):
        await evening.say(evening.mei, text)
    evening.mei.say(evening.group, "/deal")
    evening.mei.say(evening.group, "/leave")
    await evening.wait(0.3)
    await evening.crash()
    assert await evening.hands() == []
    await evening.start()
    await evening.wait(10 * 60)
    assert len(await evening.hands()) == 1


async def test_a_practice_table_has_a_wallet_of_its_own(evening):
    bo = evening.bo
    await evening.say(bo, "/daily")
    await evening.tap(bo, "practice hand", await evening.ask(bo, "/start", bo.private))
    assert evening.cards_of(bo).photo
    await play_until_hands(evening, bo, bo.private, 2)
    await evening.say(bo, "/leave", bo.private)
    await evening.shows("The table is closed", bo.private, seconds=60)
    net = sum(hand["result"]["net"][0] for hand in await evening.hands())
    assert (await evening.ask(bo, "/balance", bo.private)).text == (
        f"Practice\nWallet: {10_000 + net:,} coins\n\nFriday night\nWallet: 11,000 coins"
    )


async def test_a_practice_table_closes_behind_an_owner_who_wandered_off(evening):
    await evening.say(evening.bo, "/practice", evening.bo.private)
    farewell = await evening.shows("The table is closed", evening.bo.private, seconds=31 * 60)
    await evening.tap(evening.bo, "practice hand", farewell)
    assert table_in(evening.bo.private)
