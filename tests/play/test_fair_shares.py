"""Busy tables, strangers and floods leave everyone else their share."""

import asyncio

import pytest
from sqlalchemy import text

from bot.practice.actions import MAX_PRACTICE_TABLES
from bot.table.actions.tables import MAX_TABLES_OF_HOST
from tests.evening import name_to_act, table_in


async def play_fast(evening, chat, topic=None, seconds=3):
    """Whoever's turn it is calls, as soon as the pace and the table allow."""
    while True:
        await asyncio.sleep(seconds)
        table = table_in(chat, topic)
        person = next(person for person in evening.people if person.name == name_to_act(table))
        person.tap(table, "Call" if any("Call" in b.text for b in table.buttons) else "Bet")


@pytest.fixture
async def background():
    tasks = []
    yield lambda work: tasks.append(asyncio.create_task(work))
    for task in tasks:
        assert not task.done(), task.result()
        task.cancel()


async def test_a_balance_beside_a_fast_table_comes_soon_and_fresh(evening, background):
    await evening.deal(5)
    background(play_fast(evening, evening.group))
    await evening.wait(40)
    await evening.ask(evening.people[6], "/rules")
    qi = evening.people[7]
    await qi.tap(evening.table, "Join").answered()
    asked = qi.say(evening.group, "/balance")
    await evening.wait(1)
    qi.tap(evening.table, "Join")
    await evening.group.until(lambda: any(m.reply_to is asked for m in evening.group.messages), 19)
    assert "9,000" in next(m.text for m in evening.group.messages if m.reply_to is asked)


async def test_two_busy_topics_leave_room_for_a_third(evening, background):
    forum = evening.new_group(forum=True)
    *busy, third = topics = [forum.open_topic(name) for name in "ABC"]
    for topic in topics:
        await evening.say(evening.mei, "/newtable", forum, topic=topic)
    for topic in busy:
        for person in evening.people[:5]:
            person.say(forum, "/join", topic=topic)
        await evening.say(evening.mei, "/deal", forum, topic=topic)
    await evening.wait(20)
    for topic in busy:
        background(play_fast(evening, forum, topic))
    await evening.wait(40)
    evening.people[6].say(forum, "/join", topic=third)
    evening.people[7].say(forum, "/balance", topic=third)
    await evening.wait(20)
    assert "Seats 1/6" in table_in(forum, third).text
    assert any("Wallet" in message.text for message in forum.messages)


async def test_a_restart_between_hands_does_not_strand_a_table_in_a_busy_forum(evening, background):
    forum = evening.new_group(forum=True)
    *busy, third = topics = [forum.open_topic(name) for name in "ABC"]
    for topic in topics:
        await evening.say(evening.mei, "/newtable", forum, topic=topic)
        for person in evening.people[:5] if topic in busy else evening.people[5:7]:
            person.say(forum, "/join", topic=topic)
        await evening.say(evening.mei, "/deal", forum, topic=topic)
    for topic in busy:
        background(play_fast(evening, forum, topic))
    evening.people[5].say(forum, "/fold", topic=third)
    await evening.wait(1)
    await evening.start()
    await evening.wait(40)
    assert "Hand 2" in table_in(forum, third).text


async def test_strangers_practice_is_capped_and_a_group_goes_first(evening):
    await evening.seat(6)
    evening.set_latency(0.3)
    strangers = [evening.telegram.person("Someone") for _ in range(MAX_PRACTICE_TABLES + 10)]
    for stranger in strangers:
        stranger.say(stranger.private, "/practice")
    await evening.wait(1)
    evening.mei.tap(evening.table, "Deal")
    await evening.wait(3)
    assert all(evening.cards_of(person) for person in evening.people[:6])
    await evening.shows(f"{MAX_PRACTICE_TABLES} people are practising", strangers[-1].private)
    await evening.wait(10)
    assert sum(bool(table_in(s.private)) for s in strangers) == MAX_PRACTICE_TABLES


async def test_one_person_can_host_only_so_many_tables(evening):
    groups = [evening.new_group() for _ in range(MAX_TABLES_OF_HOST + 1)]
    for group in groups:
        evening.bo.say(group, "/newtable")
        await evening.wait(0.5)
    await evening.shows(f"You are hosting {MAX_TABLES_OF_HOST} tables", groups[-1])
    evening.dan.say(groups[-1], "/newtable")
    await evening.shows("Seats 0/6", groups[-1])


async def test_a_crowd_that_asks_for_help_does_not_delay_a_join(evening):
    await evening.seat(1)
    for _ in range(300):
        stranger = evening.telegram.person("Someone")
        stranger.say(stranger.private, "/help")
    await evening.wait(5)
    evening.bo.say(evening.group, "/join")
    await evening.shows("Seats 2/6", seconds=0.5)


async def test_an_onlooker_who_taps_without_pause_costs_nobody_a_toast(evening, background):
    async def pester():
        while True:
            evening.people[7].tap(evening.table, "Leave")
            await asyncio.sleep(1 / 8)

    await evening.seat(2)
    evening.set_latency(2)
    background(pester())
    await evening.wait(30)
    for _ in range(3):
        await evening.bo.tap(evening.table, "Join").answered()


async def test_one_members_backlog_of_commands_costs_few_commits(evening):
    await evening.seat(1)
    for _ in range(150):
        evening.bo.say(evening.group, "/leave")
        evening.bo.say(evening.group, "/join")
    await evening.shows("Seats 2/6")
    await evening.settled()
    assert await evening.read(lambda tx: tx.scalar(text("SELECT count(*) FROM updates"))) < 40
    assert len((await evening.room()).table.seats) == 2
