"""The catalogues: each is whole, and they agree with each other and with the code."""

import ast
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as fluent
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

import bot
from bot.app import FEATURES
from bot.club.records.buttons import View
from bot.core.requests.amounts import MAX_AMOUNT
from bot.core.requests.typed import parse_command
from bot.layout.names import MAX_NAME
from bot.layout.screen import MAX_TOAST, length
from bot.locales import DEFAULT_LANGUAGE, FOLDER, LANGUAGES, language_for, words
from bot.practice.lesson.handlers import OTHER_MOVES
from bot.practice.lesson.script import STEPS
from bot.sandbox import limits
from bot.table.screens.rules import HOUSE_RULES
from engine.betting import Ending, Status
from engine.computer import Level, coach
from engine.evening.moments import Moment
from engine.evening.titles import Title
from engine.moves import Action
from engine.ranking import A23, Kind, Special
from engine.refusal import Reason
from engine.settings import Section
from engine.table.earned import Achievement
from engine.table.events import UNASKED_FOR, Closure, Departure
from engine.table.setup import CHOICES, PRESETS
from engine.table.state import AutoCallStop
from engine.upsets import Decider
from storage.club import games
from storage.club.records import Feat
from storage.core.people import Buzz

PACKAGE = Path(bot.__file__).parent
OUT = [status for status in Status if status is not Status.LIVE]
BY_NAME = {
    "refusal.{}": list(Reason),
    "kind.{}": [kind.name.lower() for kind in Kind],
    "level.{}": list(Level),
    "result.{}": list(Ending),
    "upset.{}": list(Decider),
    "buzz.{}": list(Buzz),
    "achievement-name.{}": list(Achievement),
    "special-in-short.{}": list(Special),
    "a23-in-short.{}": list(A23),
    "price.{}": [Action.CALL, Action.COMPARE, Action.ALL_IN],
    "you-are.{}": OUT,
    "move.{}": [Action.LOOK, Action.CALL, Action.RAISE, Action.FOLD],
    "move.{}-won": [Action.COMPARE, Action.ALL_IN],
    "move.{}-lost": [Action.COMPARE, Action.ALL_IN],
    "your-move.{}-won": [Action.COMPARE, Action.ALL_IN],
    "your-move.{}-lost": [Action.COMPARE, Action.ALL_IN],
    "auto-call-stopped.{}": list(AutoCallStop),
    "your-auto-call-stopped.{}": list(AutoCallStop),
    "lost-seat.{}": [*UNASKED_FOR, Departure.LEFT_GROUP],
    "you-lost-seat.{}": UNASKED_FOR,
    "closed-for.{}": [closure for closure in Closure if closure is not Closure.ASKED],
    "button.{}": list(Action),
    "review-made.{}": [action for action in Action if action is not Action.LOOK],
    "review-verdict.{}": list(coach.Verdict),
    "review-sign.{}": list(coach.Sign),
    "review-why.{}": [why.key for why in coach.Why],
    "review-tip.{}": list(coach.Tip),
    "choice.{}": list(CHOICES),
    "about.{}": list(CHOICES),
    "title.{}": list(Title),
    "moment.{}": list(Moment),
    "achievement.{}": list(Achievement),
    "section.{}": list(Section),
    "house-rule.{}": HOUSE_RULES,
    "rules-hands.{}": [kind.name.lower() for kind in Kind if kind is not Kind.SPECIAL],
    "rules-special.{}": list(Special),
    "rules-a23.{}": list(A23),
    "lesson.{}": [step.name for step in STEPS],
    "lesson-aside.{}": OTHER_MOVES,
    "preset.{}": list(PRESETS),
    "answers.{}": list(games.Answer),
    "answered.{}": list(games.Answer),
    "answer-button.{}": list(games.Answer),
    "game-over.{}": list(games.Stage)[list(games.Stage).index(games.Stage.BEGUN) :],
    "record.{}": list(Feat),
    "top-words.{}": list(View),
    "top-tab.{}": [view for view in View if view not in (View.MONTH, View.TODAY)],
    "top-heading.{}": [view for view in View if view not in (View.MONTH, View.SEASON)],
    "command-{}": list(FEATURES.commands),
    "command-{}.words": list(FEATURES.commands),
}
"""The keys that the code makes from a name, and the names."""
LONG_MESSAGES = {
    "help",
    "privacy",
    "rules-aim",
    "lesson.ante",
    "lesson.limits",
    "lesson.real-table",
    "stats",
    "welcome",
}
"""These are never a toast or a pop-up. Every other sentence must fit in one."""

each_language = pytest.mark.parametrize("language", LANGUAGES)


class Variables(Visitor):
    def __init__(self, pattern):
        self.names = set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.names.add(node.id.name)


@cache
def entries(language):
    return parse((FOLDER / f"{language}.ftl").read_text("utf-8")).body


def sentences(language):
    """Each `key` or `key.attribute` as often as it is defined, with its variables."""
    for entry in entries(language):
        if isinstance(entry, fluent.Message):
            if entry.value:
                yield entry.id.name, Variables(entry.value).names
            for attribute in entry.attributes:
                yield f"{entry.id.name}.{attribute.id.name}", Variables(attribute.value).names


def at_their_longest(language):
    """Each sentence, with the largest numbers and the widest names."""
    for key, variables in sentences(language):
        values = dict.fromkeys(variables, MAX_AMOUNT)
        values |= dict.fromkeys(variables & {"name", "other"}, "🐼" * MAX_NAME)
        yield key, words(language).text(key, **values)


@cache
def code():
    """Every node of the bot's source, but for the sandbox's."""
    files = (file for file in PACKAGE.rglob("*.py") if "sandbox" not in file.parts[-3:])
    return [node for file in files for node in ast.walk(ast.parse(file.read_text("utf-8")))]


def strings(nodes):
    return {n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)}


def keys_by_name():
    return {form.format(name) for form, names in BY_NAME.items() for name in names}


@each_language
def test_a_catalogue_has_no_junk_and_no_key_twice(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, fluent.Junk)] == []
    messages = [entry.id.name for entry in entries(language) if isinstance(entry, fluent.Message)]
    for keys in (messages, [key for key, _ in sentences(language)]):
        assert [key for key in keys if keys.count(key) > 1] == []


@each_language
def test_the_catalogues_have_the_same_keys_and_variables(language):
    assert dict(sentences(language)) == dict(sentences(DEFAULT_LANGUAGE))


@each_language
def test_the_catalogues_have_the_same_markup(language):
    """A tag in a toast would show as it is, and an unclosed one makes Telegram refuse a message."""

    def tags(language):
        return {key: re.findall("<[^<>]*>|[<>&]", text) for key, text in at_their_longest(language)}

    assert tags(language) == tags(DEFAULT_LANGUAGE)


def test_all_that_has_a_name_in_the_code_has_its_sentence():
    assert keys_by_name() - dict(sentences(DEFAULT_LANGUAGE)).keys() == set()


def test_every_key_that_the_code_spells_out_has_its_sentence():
    askers = {"text", "html", "answer", "Question", "Declined"}
    asked = [
        key
        for node in code()
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in askers
        for first in node.args[:1]
        for key in ([first.body, first.orelse] if isinstance(first, ast.IfExp) else [first])
    ]
    assert strings(asked)
    assert strings(asked) - dict(sentences(DEFAULT_LANGUAGE)).keys() == set()


def test_every_key_is_used():
    spelt = strings(code())
    # The two halves of a key like f"house-rule.{rule}" stand apart in the code.
    heads = {text for text in spelt if text.endswith(".")}
    keys = dict(sentences(DEFAULT_LANGUAGE)).keys()
    joined = {key for key in keys for head in heads if key.removeprefix(head) in spelt}
    used = spelt | joined | keys_by_name() | {f"button.{verb}" for verb in FEATURES.buttons}
    assert keys - used == set()


@each_language
def test_toasts_fit(language):
    too_long = {key for key, text in at_their_longest(language) if length(text) > MAX_TOAST}
    assert too_long <= LONG_MESSAGES


@each_language
def test_menu_lines_fit(language):
    for command in FEATURES.commands:
        line = words(language).text(f"command-{command}")
        assert length(line) <= limits.COMMAND_DESCRIPTION_LENGTH


@each_language
def test_every_computer_player_has_a_name(language):
    """A table that release 1.0 stored may have six."""
    assert len(set(words(language).text("computer-names").split())) == 6


def test_each_command_word_calls_its_own_command():
    assert set(words(DEFAULT_LANGUAGE).commands) == set(FEATURES.commands)
    for command in FEATURES.commands:
        theirs = [words(language).text(f"command-{command}.words") for language in LANGUAGES]
        for word in [command, *" ".join(theirs).split()]:
            assert parse_command(f"/{word}", "bot").name == command, word


def test_no_word_names_two_levels_and_no_code_two_languages():
    levels, languages = defaultdict(set), defaultdict(set)
    for language in LANGUAGES:
        for level in Level:
            levels[words(language).text(f"level.{level}")].add(level)
        for telegram_code in words(language).text("language.codes").split():
            languages[telegram_code].add(language)
    assert all(len(meanings) == 1 for meanings in (*levels.values(), *languages.values()))


@pytest.mark.parametrize(
    ("language", "telegram_codes"),
    [
        ("zh-Hans", ["zh", "zh-hans", "zh-CN", "zh-Hans-CN", "zh-hans-raw", "zh-SG"]),
        ("zh-Hant", ["zh-hant", "zh-TW", "zh-HK", "zh-MO", "zh-Hant-HK", "zh-hant-raw"]),
        ("en", ["en", "en-US", "en-gb", "tlh", "zha", "-", "", None]),
    ],
)
def test_a_user_gets_the_nearest_language(language, telegram_codes):
    assert {language_for(code) for code in telegram_codes} == {language}


def test_adding_a_language_is_adding_one_file(tmp_path):
    shutil.copytree(PACKAGE, tmp_path / "bot", ignore=shutil.ignore_patterns("__pycache__"))
    catalogue = (FOLDER / "en.ftl").read_text("utf-8")
    for english, esperanto in (
        ("language = English", "language = Esperanto"),
        (".codes = en", ".codes = eo"),
        ("New table", "Nova tablo"),
        (".words = join", ".words = sidi"),
    ):
        catalogue = catalogue.replace(english, esperanto)
    (tmp_path / "bot/locales/eo.ftl").write_text(catalogue, "utf-8")
    script = """
from bot.core.requests.typed import parse_command
from bot.locales import language_for, words
from bot.about.screens import greeting

for code in ("en", "eo-001"):
    print(ascii(greeting(words(language_for(code)), "").rows))
print(parse_command("/sidi", "bot").name)
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=tmp_path, text=True)
    english, esperanto, command = printed.splitlines()
    assert "Esperanto" in english
    assert "Nova tablo" in esperanto
    assert command == "join"
