import pytest

from bot.core.answers import Declined
from bot.core.requests.amounts import parse_amounts, parse_minutes
from bot.core.requests.typed import parse_command


@pytest.mark.parametrize(
    ("typed", "name", "rest"),
    [
        ("/join", "join", ""),
        ("/JOIN@OurBot", "join", ""),
        ("  /join \n 500 ", "join", "500"),
        ("／ｊｏｉｎ＠ｏｕｒｂｏｔ　　５００", "join", "500"),
        ("/join\u00a0500\u200b", "join", "500"),
        ("/入座 1万", "join", "1万"),
        ("/簽到", "daily", ""),
        ("/入座2000", "join", "2000"),
        ("/入座两千块。", "join", "两千块"),
        ("/入座，500", "join", "500"),
        ("/开桌10 200", "newtable", "10 200"),
        ("/暂停半小时", "pause", "半小时"),
        ("/暂停十分钟", "pause", "十分钟"),
        ("/join500@ourbot", "join", "500"),
        ("/join2k", "join", "2k"),
        ("/join 500.", "join", "500"),
        ("/join .5k", "join", ".5k"),
        ("/join.", "join", ""),
        ("/join@ourbot!", "join", ""),
        ("/入座。", "join", ""),
        ("/排行榜！", "top", ""),
        ("/踢人小明", "kick", "小明"),
        ("/addbot easy.", "addbot", "easy"),
        *((other, None, "") for other in ("/joined", "/join_us", "/joink", "/kickoff")),
        *((other, None, "") for other in ("/历史上的今天", "/离开一下", "/history.txt")),
    ],
)
def test_a_command_is_read_as_it_was_meant(typed, name, rest):
    assert parse_command(typed, "ourbot")[:2] == (name, rest)


@pytest.mark.parametrize("typed", ["join", "a /join", "/join@otherbot", "/加入@otherbot", "/", ""])
def test_other_text_is_no_command_for_us(typed):
    assert parse_command(typed, "ourbot") is None


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        *((text, 1_000) for text in ("1000", "1,000", "1k", "1K", "1 k", "1千", "+1000", "0.1w")),
        *((text, 10_000) for text in ("1万", "1萬", "1W", "10,000", "10000.00")),
        ("1.234k", 1_234),
        ("1,000,000", 10**6),
        ("٥٠٠", 500),
        *(
            (text, 500)
            for text in ("五百", "5百", "500块", "伍佰元", "500 chips", "$500", "500个筹码")
        ),
        *((text, 2_000) for text in ("两千", "二千", "兩千塊", "2千金币")),
        *((text, 2_500) for text in ("2千5", "两千五", "2k5", "2千500")),
        *((text, 15_000) for text in ("1万5", "一萬五", "1w5", "1万5千", "1.5万")),
        ("一万", 10_000),
        ("一千零五", 1_005),
    ],
)
def test_an_amount_is_read_as_it_was_meant(typed, amount):
    assert parse_amounts(typed, 1) == [amount]


def test_two_amounts_may_have_a_comma_between_them():
    assert parse_amounts("10, 1k", 2) == parse_amounts("10 1,000", 2) == [10, 1_000]
    assert parse_amounts("十,一千", 2) == parse_amounts("10块、1千块", 2) == [10, 1_000]


@pytest.mark.parametrize(
    ("problem", "examples"),
    [
        ("not-positive", ["0", "-5", "0k", "零", "负五", "0.0"]),
        ("fractional", ["1.5", ".5", "0.001", "1.2345k", "五点五"]),
        ("ambiguous", ["1.000", "1 000", "1,5k", "10,00", "1.000.000", "1'000"]),
        ("too-large", ["1000000000001", "9" * 4000, "999999999万"]),
        ("unreadable", ["all", "1e3", "10²", "两三千", "1万15", "块", "0x10", "nan", "k", "1_000"]),
        ("too-many", ["100 200"]),
    ],
)
def test_a_bad_amount_is_told_what_is_wrong_with_it(problem, examples):
    for typed in examples:
        with pytest.raises(Declined, match=f"amount.{problem}"):
            parse_amounts(typed, 1)


@pytest.mark.parametrize(
    ("minutes", "examples"),
    [
        (10, ["10", "10m", "10 min", "10 Minutes", "十分钟", "10分", "十分鐘"]),
        (30, ["0.5h", "半小时", "半个小时", "半個鐘頭"]),
        (60, ["1h", "1 H", "1 hour", "一小时", "1个小时"]),
        (120, ["120", "2 hrs", "两小时"]),
        (None, ["", "dinner", "lunch", "bathroom", "等一下", "吃饭"]),
    ],
)
def test_a_time_is_read_in_minutes_and_a_remark_is_none(minutes, examples):
    assert {parse_minutes(typed, 120) for typed in examples} == {minutes}


@pytest.mark.parametrize(
    "typed", ["0", "-5", "121", "3h", "零", "三小时", "1h30", "back in 5", "an hour", "一个半小时"]
)
def test_a_time_that_cannot_be_kept_is_refused(typed):
    with pytest.raises(Declined, match=r"amount\.no-time"):
        parse_minutes(typed, 120)
