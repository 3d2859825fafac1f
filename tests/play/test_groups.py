"""What groups really do."""

import pytest

from tests.evening import CARD, table_in

PAIR, HIGH = "9s 9h 2d", "Ad Jc 7s"
_LEFT = (("old", "member"), ("new", "left"))


@pytest.mark.parametrize("announce", [("old", "new"), ("new", "old"), ("new",), ("old",), ()])
async def test_a_hand_goes_on_through_an_upgrade_to_a_supergroup(evening, announce):
    evening.group = evening.new_group(supergroup=False)
    await evening.deal(2, PAIR, HIGH)
    await evening.play("Fold")
    await evening.shows("Hand 2")
    await evening.tap(evening.mei, "Blind start", await evening.ask(evening.mei, "/settings"))
    old_table = evening.table
    evening.group.upgrade(announce)
    await evening.tap(evening.bo, "Bet", old_table)
    await evening.wait(4)

    assert evening.table.chat_id == evening.group.id
    await evening.play("Fold")
    assert await evening.coins(evening.bo) == 9_000
    history = await evening.ask(evening.bo, "/history")
    whole, *latest = (button.text for button in history.buttons)
    assert (whole, [label[:6] for label in latest]) == ("Jan 15 · 2 hands", ["Hand 2", "Hand 1"])
    assert "A-2-3 is the lowest" in (await evening.ask(evening.bo, "/rules")).text
    assert {hand["chat"] for hand in await evening.hands()} == {evening.group.id}


async def test_what_was_done_under_the_new_id_before_the_news_is_merged(evening):
    evening.group = evening.new_group(supergroup=False)
    await evening.deal(2)
    evening.group.upgrade(announce=())
    await evening.say(evening.bo, "/daily")
    await evening.say(evening.dan, "/newtable")
    await evening.say(evening.bo, "/join")
    evening.group.announce_upgrade("new")
    await evening.wait(8)

    assert "Hand 1" in evening.table.text
    await evening.play("Fold")
    assert await evening.coins(evening.bo) == 10_000  # One welcome, the daily coins, one buy-in.
    assert "Come back in" in (await evening.ask(evening.bo, "/daily")).text


async def test_two_topics_play_at_once_and_every_message_stays_in_its_topic(evening):
    forum = evening.new_group(forum=True)
    tables = {forum.open_topic(name): evening.people[i : i + 2] for i, name in ((0, "A"), (2, "B"))}
    for topic, (host, guest) in tables.items():
        for person, text in (
            (host, "/newtable"),
            (host, "/join"),
            (guest, "/join"),
            (host, "/deal"),
        ):
            await evening.say(person, text, forum, topic=topic)
    assert "no table here" in (await evening.ask(evening.mei, "/table", forum)).text
    await evening.wait(40 * 60)  # Nudges, time-outs and the closing all come from timers.

    sent = [call.message for call in evening.telegram.calls if call.method == "sendMessage"]
    for message in (m for m in sent if m and m.chat is forum and "no table" not in m.text):
        strangers = [p for topic, pair in tables.items() if topic != message.topic for p in pair]
        assert message.topic in tables
        assert not any(person.name in message.text for person in strangers)
    assert len(await evening.hands()) == 2


async def test_a_thread_of_replies_is_no_topic(evening):
    await evening.seat(1)
    await evening.say(evening.bo, "/join", reply_to=evening.table)
    assert "Seats 2/6" in evening.table.text


async def test_an_anonymous_admin_can_use_admin_commands(evening):
    await evening.say(evening.mei, "/newtable", sender="anonymous")
    await evening.tap(evening.bo, "Join")
    assert "Bo has left" in (await evening.ask(evening.mei, "/kick Bo", sender="anonymous")).text
    assert (
        "only the group's admins"
        in (await evening.ask(evening.dan, "/close", sender="channel")).text
    )
    assert "closed" in (await evening.ask(evening.mei, "/close", sender="anonymous")).text


@pytest.mark.parametrize("sender", ["anonymous", "channel", "auto_forward"])
async def test_a_made_up_sender_gets_no_seat_and_no_wallet(evening, sender):
    await evening.say(evening.mei, "/newtable")
    for text in ("/join", "/daily", "/balance"):
        assert "Join button" in (await evening.ask(evening.mei, text, sender=sender)).text
    assert "Seats 0/6" in evening.table.text
    assert "no wallet" in (await evening.ask(evening.mei, "/balance", evening.mei.private)).text


async def test_old_double_forged_and_onlookers_taps_get_only_a_toast(evening):
    await evening.start(turn_seconds=300)
    await evening.deal(2)
    table, bet = evening.table, evening.table.button("Bet").data
    first, second = (evening.bo.tap_data(table, bet) for _ in range(2))
    assert (await first.answered()).text == "You paid 5."
    assert (await second.answered()).text == ""
    await evening.shows("Your turn", evening.mei.private)
    text, calls = table.text, len(evening.telegram.calls)

    for person, data, toast in [
        (evening.mei, bet, "out of date"),
        (evening.bo, "call:1:1:1:0:5", "not your turn"),
        (evening.dan, "call:1:1:1:0:5", "not in this hand"),
        (evening.mei, "raise:1:1:1:9999:5", "over the bet limit"),
        (evening.mei, "raise:1:1:1:-5:5", "Add at least 5"),
        (evening.mei, "compare:1:1:1:0:5", "Choose another"),
        (evening.mei, "compare:1:1:1:-1:5", "Choose another"),
        (evening.mei, "allin:1:1:1:0:5", "All in is for when you cannot"),
        (evening.bo, "kick:1:1", "Only the host"),
        (evening.mei, "forget:2", "not yours"),
        (evening.bo, "more:ante", "Only the host"),
        *(
            (evening.mei, data, "out of date")
            for data in (
                *("x", "call", "call:1", "call:x:y:z:w", "join:2", "look:1:7", "deal:1:0"),
                *("more:__class__", "language:../en:table", f"hand:{10**30}", "practice"),
                *("computer:1:0:wise", "a_verb_from_a_later_release:1"),
            )
        ),
    ]:
        assert toast in (await person.tap_data(table, data).answered()).text, data
        await evening.wait(0.7)
    await evening.wait(4)
    assert table.text == text
    assert not any(call.content for call in list(evening.telegram.calls)[calls:])


async def test_a_tap_on_a_message_that_the_bot_cannot_see_still_counts(evening):
    await evening.deal(2)
    tap = evening.bo.tap_data(evening.table, evening.table.button("Bet").data, accessible=False)
    assert (await tap.answered()).text == "You paid 5."


async def test_a_player_who_blocks_the_bot_plays_on_and_gets_the_cards_on_coming_back(evening):
    evening.bo.block()
    await evening.deal(2, PAIR, HIGH)
    assert "A♦ J♣ 7♠" in (await evening.tap(evening.bo, "Look")).text
    await evening.play("Bet")
    evening.bo.follow("https://t.me/zhajinhua_bot?start=cards")
    await evening.shows("A♦ J♣ 7♠", evening.bo.private)


async def test_a_link_or_a_message_forwarded_out_of_the_group_seats_nobody(evening):
    await evening.deal(2, PAIR, HIGH)
    await evening.play("Look", "⚔")
    outsider = evening.telegram.person("Outsider")
    elsewhere = evening.telegram.group("Elsewhere", [outsider, evening.bo])
    outsider.follow("https://t.me/zhajinhua_bot?start=cards")
    await evening.wait(2)
    for person, chat in (
        (outsider, outsider.private),
        (outsider, elsewhere),
        (evening.bo, elsewhere),
    ):
        message = await evening.ask(person, "/help", chat)
        for data in ("join:1:1000", "refill:1:1000", "cards:1", "look:1:1", "hand:1"):
            await evening.wait(0.7)
            assert "out of date" in (await person.tap_data(message, data).answered()).text
        assert not any(CARD.search(message.text) for message in chat.messages)
    assert "Outsider" not in evening.table.text


async def test_any_name_stays_text_and_can_be_told_apart(evening):
    names = ["<b>&amp;</b>", "{ $name } {0}", "\u3164", "\u3164", "W" * 60, "W" * 59 + "x"]
    for person, name in zip(evening.people, names, strict=False):
        person.name = name
    await evening.deal(6)
    shown = ["<b>&amp;</b>", "{ $name } {0}", "Player", "Player (2)", *["W" * 11 + "…"] * 2]
    text = evening.table.text.replace("\u2060", "")
    assert all(f" {name} · {n} · 990" in text for name, n in zip(shown, "①②③④⑤⑥", strict=True))
    compares = {button.text for button in evening.table.buttons if "⚔" in button.text}
    assert compares == {f"⚔ 10 · {name}…" for name in ("①<b>&", "③Play", "④Play", "⑤WWWW", "⑥WWWW")}


async def test_a_deleted_table_comes_back(evening):
    await evening.deal(2)
    table = evening.table
    evening.group.delete(table)
    await evening.tap(evening.bo, "Bet", table)
    await evening.shows("Bo bet 5")
    evening.group.delete(evening.table)
    await evening.shows("Mei to play", seconds=20)


@pytest.mark.parametrize("notify", [True, False])
@pytest.mark.parametrize("how", ["muted", "topic closed"])
async def test_play_pauses_while_the_bot_cannot_write(evening, how, notify):
    forum = evening.new_group(forum=True)
    topic, mei, bo = forum.open_topic("Cards"), evening.mei, evening.bo
    for person, text in ((mei, "/newtable"), (mei, "/join"), (bo, "/join"), (mei, "/deal")):
        await evening.say(person, text, forum, topic=topic)
    forum.mute_bot(notify) if how == "muted" else forum.close_topic(topic, notify)
    await evening.wait(20 * 60)
    forum.unmute_bot(notify) if how == "muted" else forum.reopen_topic(topic, notify)
    await evening.wait(25)
    assert (await evening.tap(bo, "Bet", table_in(forum, topic))).text == "You paid 5."


@pytest.mark.parametrize(
    ("befall", "seconds"),
    [
        (lambda forum, topic: forum.remove_bot(), 2),
        (lambda forum, topic: forum.remove_bot(notify=False), 60),
        (lambda forum, topic: forum.dissolve(), 60),
        (lambda forum, topic: forum.delete_topic(topic), 60),
        (lambda forum, topic: forum.mute_bot(), 31 * 60),
    ],
    ids=["removed", "removed quietly", "group deleted", "topic deleted", "muted for long"],
)
async def test_a_hand_that_cannot_go_on_is_void_and_every_chip_goes_back(evening, befall, seconds):
    forum = evening.new_group(forum=True)
    topic, mei, bo = forum.open_topic("Cards"), evening.mei, evening.bo
    for person, text in ((mei, "/newtable"), (mei, "/join"), (bo, "/join"), (mei, "/deal")):
        await evening.say(person, text, forum, topic=topic)
    await evening.tap(bo, "Raise 100", table_in(forum, topic))
    befall(forum, topic)
    await evening.wait(seconds)
    for person in (mei, bo):
        assert "This hand is void" in evening.cards_of(person).text
        reply = await evening.ask(person, "/balance", person.private)
        assert reply.text.endswith("Wallet: 10,000 coins")
    assert await evening.hands() == []


async def test_a_player_who_leaves_the_group_leaves_the_table(evening):
    await evening.deal(3)
    evening.bo.leave(evening.group)
    await evening.shows("Leaving: Bo")


async def test_a_private_bot_tells_a_stranger_group_its_id_once(evening):
    stranger, outsider = evening.new_group("Strangers"), evening.telegram.person("Outsider")
    evening.group = evening.new_group(supergroup=False)
    allowed = {"allowed_chats": frozenset({evening.group.id})}
    await evening.start(**allowed)
    evening.bo.add_bot(stranger)
    await evening.say(evening.bo, "/newtable", stranger)
    await evening.start(**allowed)
    await evening.say(evening.bo, "/newtable", stranger)
    (told,) = (message for message in stranger.messages if not message.sender)
    assert str(stranger.id) in told.text
    assert "private" in (await evening.ask(outsider, "/practice", outsider.private)).text

    evening.group.upgrade()
    await evening.start(**allowed)
    await evening.seat(2)
    assert "Seats 2/6" in evening.table.text
    await evening.say(evening.bo, "/practice", evening.bo.private)
    assert table_in(evening.bo.private)


async def test_a_newcomer_never_takes_a_seated_players_name(evening):
    await evening.say(evening.dan, "/daily")  # So the bot has known Dan for longer.
    await evening.deal(2)
    evening.dan.name = "Bo"
    await evening.say(evening.dan, "/join 300")
    assert "▶ Bo · 990" in evening.table.text
    assert "In next hand: Bo (2)" in evening.table.text


async def test_one_topics_host_cannot_change_anothers_table(evening):
    forum = evening.new_group(forum=True)
    first, second = forum.open_topic("A"), forum.open_topic("B")
    await evening.say(evening.bo, "/newtable", forum, topic=first)
    await evening.say(evening.dan, "/newtable", forum, topic=second)
    panel = await evening.ask(evening.dan, "/settings", forum, topic=second)
    await evening.tap(evening.dan, "Blind start", panel)
    await evening.wait(8)
    assert "A23" in table_in(forum, second).text
    assert "A23" not in table_in(forum, first).text


async def test_coming_and_going_in_one_topic_slows_no_hand_in_another(evening):
    forum = evening.new_group(forum=True)
    topic, pest = forum.open_topic("Lobby"), evening.dan
    await evening.say(pest, "/newtable", forum, topic=topic)
    evening.group = forum
    await evening.deal(2)
    for label in ("Bet", "Call", "Call", "Call"):
        for restless in ("Join", "Leave") * 3 + ("Join",):
            pest.tap(table_in(forum, topic), restless)
            await evening.wait(0.6)
        person = evening.to_act
        person.tap(evening.table, label)
        await evening.wait(0.5)
        assert evening.to_act is not person


async def test_an_admin_bot_hears_of_a_leaver_and_of_a_mention_by_name(evening):
    await evening.deal(3)
    await evening.say(evening.mei, "hello")
    said = evening.telegram.last_update["message"]
    bo, dan = ({"id": p.id, "is_bot": False, "first_name": p.name} for p in evening.people[1:3])
    mention = {"type": "text_mention", "offset": 6, "length": 3, "user": dan}
    evening.telegram.push({"message": said | {"text": "/kick him", "entities": [mention]}})
    await evening.shows("Dan leaves the table")

    change = {key: said[key] for key in ("chat", "date")} | {"from": bo}
    change |= {f"{age}_chat_member": {"user": bo, "status": status} for age, status in _LEFT}
    evening.telegram.push({"chat_member": change})
    await evening.shows("Leaving: Bo")
