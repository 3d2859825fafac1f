"""Up to twelve at a table."""

from storage.tables import rooms
from tests.evening import name_to_act
from tests.pace import measure


def invite(evening, how_many):
    """More friends, until there are `how_many`."""
    for number in range(len(evening.people), how_many):
        evening.people.append(evening.telegram.person(f"Guest {number + 1}"))


def offers_more_seats(evening):
    return any("More seats" in button.text for button in evening.table.buttons)


async def table(evening):
    (room,) = await evening.read(rooms.every)
    return room.table


async def test_more_seats_seats_everyone_who_waits_from_the_next_hand(evening):
    await evening.start(next_hand_seconds=30)
    await evening.deal(6)
    for person in evening.people[6:]:
        await evening.say(person, "/join")
    assert not offers_more_seats(evening)
    await evening.play(*["Fold"] * 5)
    more = evening.table.button("More seats").data
    assert "Only the host" in (await evening.tap(evening.bo, "More seats")).text
    assert "8 seats" in (await evening.tap(evening.mei, "More seats")).text
    assert not offers_more_seats(evening)
    late = await evening.mei.tap_data(evening.table, more).answered()
    assert "Nobody is waiting" in late.text
    await evening.shows("Hand 2", seconds=30)
    assert len((await table(evening)).running.players) == 8


async def test_the_thirteenth_goes_on_waiting(evening):
    invite(evening, 13)
    await evening.seat(13)
    await evening.wait(60)
    await evening.tap(evening.mei, "More seats")
    await evening.shows("Seats 12/12")
    assert "Waiting: Guest 13" in evening.table.text
    assert not offers_more_seats(evening)


async def test_seats_cannot_go_below_those_seated(evening):
    await evening.seat(5)
    panel = await evening.ask(evening.mei, "/settings")
    answers = [await evening.mei.tap_data(panel, "less:seats").answered() for _ in range(2)]
    assert answers[0].text.startswith("Seats 5")
    assert answers[1].text.startswith("5 players are seated")
    await evening.say(evening.people[5], "/join")
    assert len((await table(evening)).waiting) == 1
    await evening.mei.tap_data(panel, "more:seats").answered()
    await evening.shows("Seats 6/6")


async def test_a_table_has_at_most_five_computer_players(evening):
    await evening.seat(0)
    menu = await evening.menu(evening.mei, "More")
    for _ in range(5):
        await evening.tap(evening.mei, "easy", menu)
    menu = await evening.menu(evening.mei, "More")
    assert not any("+ 🤖" in button.text for button in menu.buttons)
    assert "at most 5 computer" in (await evening.ask(evening.mei, "/addbot")).text


async def test_practice_fits_a_table_of_two_seats(evening):
    panel = await evening.ask(evening.bo, "/settings", evening.bo.private)
    for _ in range(4):
        await evening.bo.tap_data(panel, "less:seats").answered()
    await evening.say(evening.bo, "/practice", evening.bo.private)
    assert len((await table(evening)).running.players) == 2


async def test_twelve_play_a_whole_evening_at_the_pace_of_six(evening):
    invite(evening, 12)
    pace = await measure(evening, players=12)
    assert pace.moves_a_minute >= 16
    assert pace.longest_lag_seconds <= 4
    assert pace.group_calls_a_move <= 1
    for number, move in ((2, "compare:"), (3, "fold:")):
        for _ in range(11):
            person, table = evening.to_act, evening.table
            data = next(button.data for button in table.buttons if button.data.startswith(move))
            await person.tap_data(table, data).answered()
            await evening.group.until(lambda p=person: name_to_act(evening.table) != p.name)
        await evening.shows(f"Hand {number} ", seconds=30)
    await evening.say(evening.mei, "/close")
    await evening.play(*["Fold"] * 11)
    scorecard = await evening.shows("Scorecard", seconds=30)
    assert all(person.name in scorecard.text for person in evening.people)
    assert [len(hand["seats"]) for hand in await evening.hands()] == [12] * 3
    assert not any(call.status == 429 for call in evening.telegram.calls)
