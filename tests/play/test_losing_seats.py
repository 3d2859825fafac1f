"""Nobody is dropped in silence: held seats, the host's role, kicks and empty tables."""

import pytest

PAIR, HIGH = "9s 9h 2d", "Ad Jc 7s"


async def three_seats_and_chen_waiting(evening, **options):
    await evening.seat(3, **options)
    for _ in range(3):
        await evening.mei.tap_data(evening.table, "less:seats").answered()
    await evening.say(evening.chen, "/join")
    await evening.shows("Waiting: Chen")


async def test_a_time_out_holds_the_seat_through_the_next_hand_and_its_loss_is_told(evening):
    await three_seats_and_chen_waiting(evening)
    await evening.tap(evening.mei, "Deal")
    table = await evening.shows("Held until hand 2 ends: Bo", seconds=60)
    assert "Out of time: Bo · tap Join" in table.text
    await evening.shows("your seat is held until hand 2 ends", evening.bo.private)
    await evening.play("Fold")
    await evening.shows("Hand 2", seconds=20)
    assert "Waiting: Chen" in evening.table.text
    await evening.play("Fold")

    told = "Bo sat out, and made room for someone waiting. To return, tap Join."
    assert told in evening.table.text
    assert not (await evening.shows("A seat is free", evening.chen.private)).silent
    assert not (await evening.shows("your seat went to someone waiting", evening.bo.private)).silent
    await evening.start()
    await evening.shows("Hand 3", seconds=30)
    assert told in evening.table.text
    for _ in range(2):
        await evening.tap(evening.bo, "Join")
    assert told not in evening.table.text


async def test_coming_back_within_the_next_hand_keeps_the_seat(evening):
    await three_seats_and_chen_waiting(evening)
    await evening.tap(evening.mei, "Deal")
    await evening.shows("Out of time: Bo", seconds=60)
    await evening.play("Fold")
    await evening.shows("Hand 2", seconds=20)
    await evening.tap(evening.bo, "Join")
    await evening.play("Fold")
    await evening.shows("Bo · 980 · blind", seconds=20)


async def test_going_broke_holds_the_seat_through_the_next_hand(evening):
    await three_seats_and_chen_waiting(evening, buy_in=200)
    evening.deck.arrange(PAIR, HIGH, "8c 6d 3h")
    await evening.tap(evening.mei, "Deal")
    await evening.play("Raise 50", "Fold", "Call", "⚔")
    assert "Held until hand 2 ends: Bo" in evening.table.text
    assert evening.table.button("Rebuy")
    await evening.shows("Hand 2", seconds=20)
    await evening.play("Fold")
    assert "Bo ran short of chips, and made room for someone waiting" in evening.table.text
    await evening.shows("You had too few chips", evening.bo.private)


async def test_a_held_seat_does_not_keep_a_table_from_playing(evening):
    await three_seats_and_chen_waiting(evening)
    await evening.tap(evening.mei, "Deal")
    await evening.shows("Held for one minute: Bo, Dan", seconds=100)
    await evening.shows("Chen · 990", seconds=80)


async def test_someone_who_sits_out_too_long_is_told_in_the_group_and_in_private(evening):
    await evening.seat(2)
    await evening.say(evening.bo, "/sitout")
    table = await evening.shows("Bo sat out for ten minutes, and left", seconds=610)
    assert table.mentions == []
    assert not (await evening.shows("To return, tap Join in the group", evening.bo.private)).silent


@pytest.mark.parametrize("how", ["leaves", "leaves the group", "is kicked"])
async def test_the_hosts_role_passes_to_the_longest_seated_person(evening, how):
    await evening.say(evening.bo, "/newtable")
    for person, text in ((evening.bo, "/join"), (evening.bo, "/addbot"), (evening.dan, "/join")):
        await evening.say(person, text)
    await evening.say(evening.chen, "/join")
    if how == "leaves the group":
        evening.bo.leave(evening.group)
    else:
        await evening.say(
            *((evening.bo, "/leave") if how == "leaves" else (evening.mei, "/kick Bo"))
        )
    await evening.shows("Dan is the host now")
    assert "Only the host" in (await evening.ask(evening.chen, "/close")).text
    assert "closed" in (await evening.ask(evening.dan, "/close")).text


@pytest.mark.parametrize("how", ["leaves the group", "is forgotten"])
async def test_a_host_who_never_sat_down_is_followed_by_the_first_who_does(evening, how):
    await evening.say(evening.bo, "/newtable")
    if how == "is forgotten":
        await evening.tap(evening.bo, "Forget me", await evening.ask(evening.bo, "/forgetme"))
    else:
        evening.bo.leave(evening.group)
    await evening.say(evening.dan, "/join")
    assert "host Dan" in evening.table.text


@pytest.mark.parametrize("command", ["/close", "/newtable"])
async def test_anyone_may_close_or_replace_a_table_that_is_empty_for_two_minutes(evening, command):
    await evening.seat(1)
    await evening.wait(200)
    await evening.say(evening.mei, "/leave")
    await evening.wait(100)
    first = (await evening.room()).id
    await evening.say(evening.dan, command)
    assert not (await evening.room()).table.closed
    await evening.shows("anyone may close this table", seconds=30)
    await evening.say(evening.dan, command)
    await evening.shows("The table is closed")
    assert evening.table is None if command == "/close" else (await evening.room()).id > first


@pytest.mark.parametrize("undo", ["button", "/unkick", "/解禁 Dan"])
async def test_a_kick_is_announced_and_lasts_until_it_is_undone(evening, undo):
    await evening.seat(3)
    notice = await evening.ask(evening.mei, "/kick Dan")
    await evening.shows("Kicked from the table: Dan")
    await evening.shows("You were kicked from the table", evening.dan.private)
    await evening.start()
    assert "You were kicked" in (await evening.tap(evening.dan, "Join")).text
    assert "Only the host" in (await evening.tap(evening.dan, "Undo", notice)).text
    if undo == "button":
        await evening.tap(evening.mei, "Undo", notice)
    else:
        await evening.say(evening.mei, undo)
    assert "You are in" in (await evening.tap(evening.dan, "Join")).text
    assert "Kicked" not in evening.table.text


async def test_a_kick_that_is_undone_within_the_hand_costs_no_seat(evening):
    await evening.deal(2)
    await evening.say(evening.mei, "/kick Bo")
    await evening.say(evening.mei, "/unkick")
    await evening.play("Fold")
    await evening.shows("Bo · 980 · blind", seconds=20)


async def test_a_kick_ends_with_its_table(evening):
    await evening.seat(2)
    for text in ("/kick Bo", "/close", "/newtable"):
        await evening.say(evening.mei, text)
    assert "You are in" in (await evening.tap(evening.bo, "Join")).text


async def test_coming_and_going_keep_a_table_open_and_its_closing_says_why(evening):
    await evening.say(evening.mei, "/newtable")
    await evening.wait(29 * 60)
    await evening.say(evening.bo, "/join")
    await evening.wait(29 * 60)
    assert evening.table
    await evening.shows("Nobody was playing", seconds=120)
    await evening.shows("Nobody was playing", evening.bo.private)


async def test_seating_a_computer_player_says_that_such_hands_are_not_ranked(evening):
    await evening.seat(1)
    await evening.say(evening.mei, "/addbot")
    assert "unranked" in evening.table.text
