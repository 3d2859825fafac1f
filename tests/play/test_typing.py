"""Commands and names, as people really type and change them."""

import pytest


async def kicked_by(evening, command, **options):
    """The names that leave the table, or the ones offered to choose from."""
    answer = await evening.ask(evening.mei, command, **options)
    await evening.wait(4)
    if answer.buttons:
        return [button.text for button in answer.buttons]
    return answer.text.partition(" has left")[0] if "has left" in answer.text else None


@pytest.mark.parametrize(
    ("typed", "stack"), [("/入座2000", "2,000"), ("/join500.", "500"), ("/入座 1千5块。", "1,500")]
)
async def test_an_amount_is_understood_however_it_is_typed(evening, typed, stack):
    await evening.say(evening.mei, "/开桌10")
    await evening.say(evening.bo, typed)
    assert f"Bo · {stack}" in evening.board.text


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
