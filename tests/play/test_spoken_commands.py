"""Commands as people say them, and as the buttons spell them."""

import re

import pytest

from bot.core.requests.typed import parse_command
from bot.locales import LANGUAGES, words

BUTTONS = {
    **{
        key: key
        for key in [
            "look",
            "bet",
            "call",
            "raise",
            "compare",
            "allin",
            "fold",
            "autocall",
            "manual",
        ]
    },
    **{key: key for key in ["join", "leave", "deal", "rebuy", "back", "show", "resume"]},
    "sit": "join",
    "buy": "join",
    "away": "sitout",
    "new": "newtable",
    "more_seats": "moreseats",
    "autocall-briefly": "autocall",
    "autocall-up-to": "autocall",
}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_label_of_each_button_for_a_move_or_a_seat_is_its_command(language):
    for key, command in BUTTONS.items():
        label = words(language).text(f"button.{key}", price=20, amount=1000, name="Bo")
        assert parse_command("/" + re.sub("^[👀🃏] ", "", label), "bot").name == command, label


@pytest.mark.parametrize(
    ("text", "name", "rest"),
    [
        ("/弃", "fold", ""),
        ("/不跟！", "fold", ""),
        ("/比老王", "compare", "老王"),
        ("/比分", "score", ""),
        ("/加到20", "raise", "20"),
        ("/加电脑", "addbot", ""),
        ("/暂停一下", "pause", ""),
        ("/最后三把取消", "last", "取消"),
        ("/取消约局", "schedule", "取消"),
        ("/取消 下次叫我", "nextgame", "取消"),
        ("/關閉最後三把", "last", "關閉"),
        ("/取消暂停", "resume", ""),
        ("/取消弃牌", None, ""),
        ("/All In", "allin", ""),
        ("/I’m back", "back", ""),
        ("/sit out", "sitout", ""),
        ("/raise to 40", "raise", "40"),
        ("/raise tomorrow", "raise", "tomorrow"),
        ("/new table 20", "newtable", "20"),
        ("/news", None, ""),
        ("/看看", None, ""),
    ],
)
def test_spoken_forms(text, name, rest):
    assert parse_command(text, "bot")[:2] == (name, rest)


async def moves(evening):
    history = (await evening.room()).table.running.hand.betting.history
    return [(played.move.action, played.price) for played in history]


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("/bet 50", ("raise", 50)),
        ("/下注 50", ("raise", 50)),
        ("/bet 5", ("call", 5)),
        ("/闷", ("call", 5)),
        ("/闷20", ("raise", 20)),
        ("/call 5", ("call", 5)),
        ("/比牌 和Dan", ("compare", 10)),
        ("/⚔ 10 · Dan", ("compare", 10)),
        ("/compare with mei", ("compare", 10)),
    ],
)
async def test_an_amount_or_a_name_counts(evening, text, move):
    await evening.deal(3)
    await evening.say(evening.bo, text)
    assert await moves(evening) == [move]


async def test_what_does_not_fit_pays_nothing_and_says_why(evening):
    await evening.deal(3)
    for text, answer in (
        ("/call 100", "costs 5, not 100"),
        ("/bet 3", "costs 5, not 3"),
        ("/bet 500", "From 10 to 100"),
        ("/compare Dan 40", "costs 10, not 40"),
        ("/autocall 50", "costs 5, not 50"),
        ("/fold Dan", "type just /fold"),
        ("/leave @dan", "type just /leave"),
    ):
        assert answer in (await evening.ask(evening.bo, text)).text
    assert await moves(evening) == []
    await evening.play("Look")
    assert "/call to pay 10" in (await evening.ask(evening.bo, "/闷")).text
    await evening.say(evening.bo, "/fold too weak")
    assert await moves(evening) == [("look", 0), ("fold", 0)]


async def test_auto_call_can_be_typed(evening):
    await evening.deal(3)
    for text, callers in (("/自动跟", {3}), ("/auto-call", {3}), ("/autocall off", set())):
        await evening.say(evening.dan, text)
        assert (await evening.room()).table.running.auto_callers == callers


async def test_an_unknown_chinese_command_gets_a_hint_only_from_someone_seated(evening):
    await evening.deal(2)
    before = len(evening.group.messages)
    await evening.say(evening.dan, "/过牌")
    await evening.say(evening.bo, "/weather")
    assert len(evening.group.messages) == before + 2
    assert "/fold" in (await evening.ask(evening.bo, "/过牌")).text


@pytest.mark.parametrize("text", ["/开局", "/开始"])
async def test_a_word_for_beginning_deals_where_a_table_is_open(evening, text):
    await evening.seat(2)
    await evening.say(evening.bo, text)
    assert (await evening.room()).table.running
