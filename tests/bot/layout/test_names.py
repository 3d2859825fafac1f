import pytest

from bot.layout.names import names_of
from bot.locales import words
from storage.core.people import Person

WALES = "🏴" + "".join(chr(0xE0000 + ord(letter)) for letter in "gbwls\x7f")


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
        ("1.2.3.4", "1.\u20602.\u20603.\u20604"),
        ("tg://settings", "tg:/\u2060/\u2060settings"),
        ("Fourteen chars🇨🇳!", "Fourteen chars…"),
        ("王小明爱打炸金花的人", "王小明爱打炸金…"),
        ("علی\u200cرضا", "\u2068علی\u200cرضا\u2069"),
        (WALES, WALES),
        (WALES * 3, WALES * 2 + "…"),
        ("\u0301\ufe0f", "Player"),
    ],
)
def test_a_name_cannot_disturb_the_table(name, expected):
    assert shown(name) == [expected]


def test_names_that_look_alike_are_numbered():
    assert shown("Bo", "bo", "Ｂｏ", "Bo (2)") == ["Bo", "bo (2)", "Ｂｏ (3)", "Bo (2) (2)"]


@pytest.mark.parametrize("names", [["มิน", "มีน"], ["कुल", "कूल"], ["Le", "Lê"]])
def test_a_mark_that_can_be_seen_tells_two_names_apart(names):
    assert shown(*names) == names


@pytest.mark.parametrize("unseen", ["\ufe0f", "\u034f", "\u200c", "\u200d", "\U000e0041"])
def test_one_that_cannot_be_seen_does_not(unseen):
    assert shown("Bo", f"Bo{unseen}")[1].endswith(" (2)")
