import pytest

from bot.locales import words
from bot.render.names import names_of
from storage.people import Person


def shown(*names):
    people = [Person(number, number, name, None) for number, name in enumerate(names, 1)]
    named = names_of(people, words("en"))
    return [named[person.id] for person in people]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("  Mei \n Lin ", "Mei Lin"),
        ("A name of seventeen", "A name of seven…"),
        ("\u202eevil", "evil"),
        ("🤖 Panda", "Panda"),
        ("▶ Bo", "Bo"),
        ("\u2800\u200d\u3164", "Player"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("שרה", "\u2068שרה\u2069"),
        ("/close", "/\u2060close"),
        ("@bo x.com", "@\u2060bo x.\u2060com"),
        ("J. R.", "J. R."),
    ],
)
def test_a_name_cannot_disturb_the_table(name, expected):
    assert shown(name) == [expected]


def test_names_that_look_alike_are_numbered():
    assert shown("Bo", "bo", "Ｂｏ", "Bo (2)") == ["Bo", "bo (2)", "Ｂｏ (3)", "Bo (2) (2)"]
