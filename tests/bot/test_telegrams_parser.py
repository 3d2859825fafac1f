"""Telegram's own parser reads the catalogues and names. The simulation's checker uses it too."""

from random import Random

import pytest

from bot.layout.names import names_of, title_of
from bot.locales import LANGUAGES, words
from storage.core.groups import Group
from storage.core.people import Person
from tests.bot.locales.test_catalogues import sentences
from tests.telegram_parser import HOSTILE_NAMES, HOSTILE_TITLE, faults_in, found_in

PIECES = [
    *"./@#$:-_ 。a中é٣1",
    "com",
    "tg",
    "://",
    "1.2.",
    "4111",
    "t.me",
    "USD",
    "close",
    "\u200d",
]


def as_shown(name):
    return names_of([Person(1, 1, name, None)], words("en"))[1]


@pytest.mark.parametrize(
    ("html", "fault"),
    [
        ("<b>Mei", "does not parse"),
        ("输入/join，入座", "/join cannot be tapped"),
        ("🃏 /join或 /help", "/join cannot be tapped"),
        ("🃏 1.2.3.4 wins", "1.2.3.4 becomes a link"),
        ("Type /nonsense", "/nonsense becomes a link"),
    ],
)
def test_the_check_finds_what_is_planted(html, fault):
    (found,) = faults_in(html)
    assert found.startswith(fault)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_parses_and_links_only_its_commands(language):
    faults = {}
    for key, variables in sentences(language):
        for name in map(as_shown, HOSTILE_NAMES):
            values = dict.fromkeys(variables, 1_000)
            values |= dict.fromkeys(variables & {"name", "names", "other", "title"}, name)
            if found := faults_in(words(language).html(key, **values)):
                faults[key] = found
    assert faults == {}


def test_no_name_or_title_becomes_a_link_whatever_stands_beside_it():
    rng, linked = Random(0), 0
    made_up = ["".join(rng.choices(PIECES, k=rng.randint(1, 9))) for _ in range(2_000)]
    for name in (*HOSTILE_NAMES, HOSTILE_TITLE, *made_up):
        title = title_of(Group(1, -1, None, name, None, {}, False), words("en"))
        for shown in (as_shown(name), title):
            assert found_in(f"{shown} 400 · 跟{shown}比牌，{shown}. {shown}") == [], name
        linked += bool(found_in(name))
    assert linked > 100
