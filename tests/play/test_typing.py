"""Commands and names, as people really type and change them."""

import pytest

from storage.core import people
from storage.db.database import Database


async def kicked_by(evening, command, **options):
    """The names that leave the table, or the ones offered to choose from."""
    answer = await evening.ask(evening.mei, command, **options)
    await evening.wait(4)
    if "has left" in answer.text:
        return answer.text.partition(" has left")[0]
    return [button.text for button in answer.buttons] or None


@pytest.mark.parametrize(
    ("typed", "stack"), [("/入座2000", "2,000"), ("/join500.", "500"), ("/入座 1千5块。", "1,500")]
)
async def test_an_amount_is_understood_however_it_is_typed(evening, typed, stack):
    await evening.say(evening.mei, "/开桌10")
    await evening.say(evening.bo, typed)
    assert f"Bo · {stack}" in evening.table.text


@pytest.mark.parametrize(
    ("command", "replied_to", "outcome"),
    [
        ("/kick Noor", None, "Noor Haddad 🎲"),
        ("/kick haddad, he is asleep", None, "Noor Haddad 🎲"),
        ("/kick @bo please", None, "Noor Haddad 🎲"),
        ("/踢人小明", None, "王小明"),
        ("/kick Dan", None, "Dan"),
        ("/kick Dani", None, "Daniel Faraway"),
        ("/kick away", "bo", "Noor Haddad 🎲"),
        ("/kick Dan", "bo", "Dan"),
        ("/kick Daniel is away", "bo", ["Noor Haddad 🎲", "Daniel Faraway"]),
        ("/kick @nobody", "bo", None),
        ("/kick @b", None, None),
        ("/kick no", None, None),
        ("/kick 🤖", None, None),
    ],
)
async def test_a_kick_finds_whom_it_meant_or_asks(evening, command, replied_to, outcome):
    evening.bo.name, evening.chen.name = "Noor Haddad 🎲", "王小明"
    evening.people[4].name = "Daniel Faraway"
    await evening.seat(5)
    said = replied_to and getattr(evening, replied_to).say(evening.group, "brb")
    assert await kicked_by(evening, command, reply_to=said) == outcome


async def test_an_unknown_command_is_answered_only_if_it_names_us(evening):
    for typed in ("/jion", "/jion@otherbot"):
        await evening.say(evening.bo, typed)
    assert all(message.sender for message in evening.group.messages)
    answer = await evening.ask(evening.bo, f"/jion@{evening.telegram.username}")
    assert "/help" in answer.text


async def test_any_update_refreshes_a_name(evening):
    await evening.seat(3)
    evening.bo.name, evening.dan.name = "Bobby", "Danny"
    await evening.say(evening.bo, "hello")
    await evening.tap(evening.dan, "Join")
    assert "Bobby · 1,000\nDanny · 1,000" in evening.table.text

    await evening.say(evening.mei, "/close")
    await evening.start()
    evening.bo.name = "Robert"
    await evening.say(evening.bo, "hello")
    assert (await evening.read(lambda tx: people.find(tx, evening.bo.id))).name == "Robert"


async def test_a_username_belongs_to_whoever_has_it_now(evening):
    await evening.seat(3)
    evening.bo.username, evening.dan.username = "Dan", "bo"
    await evening.say(evening.bo, "hello")
    assert await kicked_by(evening, "/kick @dan") == "Bo"


async def test_ordinary_chat_stores_no_stranger_and_costs_one_read_a_person(evening, monkeypatch):
    await evening.seat(1)
    await evening.wait(30)  # The id of the table's message is stored by then.
    used = []

    def counted(real):
        return lambda database, work: used.append(real.__name__) or real(database, work)

    monkeypatch.setattr(Database, "read", counted(Database.read))
    monkeypatch.setattr(Database, "write", counted(Database.write))
    elsewhere = evening.new_group()
    for person in (evening.mei, evening.bo) * 5:
        await evening.say(person, "hello", elsewhere)
    assert used == ["read"]
    assert await evening.read(lambda tx: people.find(tx, evening.bo.id)) is None
